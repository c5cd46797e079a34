#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/frame/hooks.h"
#include "campaign/map/tokens.h"

// Other forces on the map, which march by the company's rules but eat nothing.
namespace muster::campaign {

inline constexpr std::size_t most_forces = 200;
// As a force's quarry: whichever party is nearest each day.
inline constexpr std::string_view nearest_party = "*";

struct Force {
  std::string name;
  Json units;  // as in a scenario, without a side
  bool mounted = false;
  Token token;
  std::string quarry;   // a party's id, nearest_party, or empty
  std::string chasing;  // the id of the party that it last marched on
  std::string met;      // the id of the party that it stands with, and has already met
  int waits_until = 0;  // the day after which it marches again

  int strength() const;
};

void to_json(Json& json, const Force& force);
void from_json(const Json& json, Force& force);

std::vector<Force> all_forces(const Campaign& campaign);
std::optional<Force> find_force(const Campaign& campaign, std::string_view name);
// Throws InputError, naming the nearest, if there is none.
Force force_named(const Campaign& campaign, std::string_view name);
void put_force(Campaign& campaign, Force force);
void remove_force(Campaign& campaign, std::string_view name);

// Starts an encounter, and stops the day, if a force that the party has not yet met was in its hex on that day.
bool meet_forces(Campaign& campaign, Day& day, int on_day);

void march_forces(Campaign& campaign, Day& day);
void pass_on_pursuit(Campaign& campaign, const std::string& party, const std::string& into);
void rename_force(Campaign& campaign, const std::string& from, const std::string& to);

}  // namespace muster::campaign
