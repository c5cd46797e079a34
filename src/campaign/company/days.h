#pragma once

#include <functional>
#include <string>
#include <vector>

#include "campaign/company/party.h"
#include "campaign/frame/hooks.h"
#include "world/calendar/calendar.h"

namespace muster::campaign {

// The player's calendar, or else the default one. Keep it if you have many dates to read.
world::Calendar calendar_of(const Campaign& campaign);
Json calendar_definition(const Campaign& campaign);
world::Date date_of(const Campaign& campaign, int day);
// The furthest day that any party has reached.
int world_day(const Campaign& campaign);
int next_pay_day(const Campaign& campaign, int today);

inline constexpr int longest_advance = 36'600;

struct Advance {
  std::string party = std::string(main_party);  // its id
  int days = 1;
  bool events = true;    // false: roll nothing
  bool push_on = false;  // go hungry or unpaid instead of stopping
  // What the party does each day, before the hooks and its meal.
  std::function<void(Campaign&, Day&)> doings;
};

struct Advanced {
  int days = 0;                    // that were lived
  std::vector<std::string> stops;  // why it stopped, in sentences
  bool short_of_supplies = false;  // it stopped before a day that push_on would get through
  double eaten = 0;
  double paid = 0;
};

// Lives a party's days, one by one. What happens goes into the annals, but the mere passing of days is the caller's
// to tell. Throws InputError for a number of days out of bounds.
Advanced advance(Campaign& campaign, const Advance& order);

}  // namespace muster::campaign
