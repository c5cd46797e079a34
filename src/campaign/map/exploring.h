#pragma once

#include <optional>
#include <string>

#include "campaign/frame/hooks.h"
#include "campaign/map/atlas.h"

namespace muster::campaign {

// Shows a hex from its neighbour `from`, rolling its terrain if it has none.
world::Ground glimpse(Campaign& campaign, const world::Wilderness& rules, Hex hex, Hex from, world::NotedDice& dice);
// Glimpses each hex round this one. Returns how many were unknown.
int look_around(Campaign& campaign, const world::Wilderness& rules, Hex hex);

// Marks a hex as visited, and says what is to be found in it: what the map already has there, or else what is rolled.
world::Discovery visit(Campaign& campaign, const world::Wilderness& rules, Hex hex, bool rolls, world::NotedDice& dice);
// Puts the find on the map and in the annals, and stops the day.
void discover(Campaign& campaign, Day& day, Hex hex, world::Discovery found);

// The player's second thoughts on a hex. What is neither rolled again nor chosen is kept.
struct SecondLook {
  bool roll_terrain = false;
  bool roll_discovery = false;
  std::optional<world::Terrain> terrain;
  std::optional<world::Discovery> discovery;
};
void look_again(Campaign& campaign, const std::string& party, Hex hex, const SecondLook& look);

// A settlement or a holding, where nights are safe.
bool is_shelter(const Campaign& campaign, Hex hex);

}  // namespace muster::campaign
