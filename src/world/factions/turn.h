#pragma once

#include <vector>

#include "world/factions/play.h"

namespace muster::world::factions {

// One faction's part in a turn.
struct Move {
  int faction = nobody;
  int initiative = 0;
  Proposal proposal;
};

// Rolls the order of a month's turn, the highest first, and hears every living faction's proposal.
std::vector<Move> open_turn(Play& play);

// The faction earns, pays upkeep, acts and checks its goal. If those before it have made its action impossible it
// thinks again, `proposal` becomes what it did instead, and the result is false.
bool take_turn(Play& play, int faction, Proposal& proposal);

}  // namespace muster::world::factions
