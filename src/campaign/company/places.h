#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/company/party.h"

namespace muster::campaign {

// Something that multiplies a holding's yield from a day on: a mill, an ally.
struct Improvement {
  std::string name;
  double factor = 1;
  int from = 0;
};

// What the company's books know of a place.
struct Settlement {
  std::string name;
  std::string size;      // a key of the rules' [market] tables, such as "village"; empty sets no limit on trade
  bool holding = false;  // the company's civilians work here
  std::vector<Improvement> improvements;
  int market_period = 0;  // what follows was taken in this period of the market's days
  double rations_sold = 0;
  double recruits_raised = 0;
};

void to_json(Json& json, const Improvement& improvement);
void from_json(const Json& json, Improvement& improvement);
void to_json(Json& json, const Settlement& settlement);
void from_json(const Json& json, Settlement& settlement);

// A place that the books do not know yet comes back with only its name.
Settlement get_settlement(const Campaign& campaign, std::string_view name);
std::vector<Settlement> all_settlements(const Campaign& campaign);
// Throws InputError for an unknown size.
void put_settlement(Campaign& campaign, Settlement settlement);

double yield_factor(const Settlement& settlement, int day);
// The rations that the party's civilians would make in a day at a holding with no improvements.
double plain_yield(const Campaign& campaign, const Party& party, bool winter);
// The rations that the party's civilians make on that day where it stands.
double daily_yield(const Campaign& campaign, const Party& party, int day);

// The company's standing with a place or faction, from -3 to +3, which adds to reaction rolls.
int standing_with(const Campaign& campaign, std::string_view name);
// Stays within bounds, and writes a line in the annals if the standing moved. Returns the new standing.
int move_standing(Campaign& campaign, std::string_view name, int change, std::string_view reason = {},
                  std::optional<int> day = {});

void rename_place(Campaign& campaign, const std::string& from, const std::string& to);

}  // namespace muster::campaign
