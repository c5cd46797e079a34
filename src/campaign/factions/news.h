#pragma once

#include <string>
#include <vector>

#include "campaign/factions/wording.h"

// How what the factions do reaches the company and its annals.
namespace muster::campaign::politics {

// What came of one deed.
struct Tidings {
  std::vector<Told> told;
  std::string rumour;  // the id of its rumour; it is hidden for as long as that record lasts
};
void to_json(Json& json, const Tidings& tidings);
void from_json(const Json& json, Tidings& tidings);

// The party with soldiers that is nearest to a hex, or else the main one, and how far off it is.
struct Nearest {
  std::string party;
  int miles = 0;
};
class Whereabouts {
 public:
  explicit Whereabouts(const Campaign& campaign);
  Nearest nearest(const Rules& rules, Hex hex) const;

 private:
  std::vector<std::pair<std::string, Hex>> parties_;
};

// Tells of the events of one action of the player's, whether that is one deed or a year of them.
class Herald {
 public:
  // With `secret`, deeds become rumours on the road. Make it before anything happens that is to be hidden.
  Herald(Campaign& campaign, Affairs& affairs, bool secret);
  Tidings tell(const std::vector<Event>& events);

 private:
  Campaign& campaign_;
  Affairs& affairs_;
  Whereabouts whereabouts_;
  bool secret_;
  int day_;
  int turn_;
};

bool is_unheard(const Campaign& campaign, const Tidings& tidings);
// Those that are due by that day, the soonest first.
std::vector<Record> rumours_due(const Campaign& campaign, int day);
// Returns whether it was worth a line in the annals.
bool hear_rumour(Campaign& campaign, Affairs& affairs, const Record& rumour);

}  // namespace muster::campaign::politics
