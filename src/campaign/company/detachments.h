#pragma once

#include <map>
#include <string>
#include <vector>

#include "campaign/company/days.h"
#include "campaign/company/roster.h"

namespace muster::campaign {

// What passes from one party to another.
struct Draft {
  struct People {
    std::string unit;
    int count = 0;  // 0: all of it, with its captain
  };
  std::vector<People> people;
  std::map<std::string, double> stores;
};

// Makes a party on the same day as the one that it leaves. Unless the draft says how many rations and how much coin
// it takes, it takes its share by mouths and by pay.
Party detach(Campaign& campaign, const std::string& from, const std::string& name, const std::string& place,
             Draft draft);

// Throws InputError unless both parties stand on the same day.
void send(Campaign& campaign, const std::string& from, const std::string& to, const Draft& draft);

// The earlier party first lives the days between, as `living` says. If it is stopped short, they stay apart.
struct Rejoined {
  bool joined = false;
  std::string earlier;  // the id of the party that had days to live, if either did
  Advanced caught_up;
};
Rejoined rejoin(Campaign& campaign, const std::string& party, const std::string& into, Advance living);

// Moves a party to a named place, or into the wild if that is empty.
void place_party(Campaign& campaign, const std::string& party, const std::string& place);
// The name, checked. Throws InputError if another party has it.
std::string new_party_name(const Campaign& campaign, std::string_view name, std::string_view for_party = {});

}  // namespace muster::campaign
