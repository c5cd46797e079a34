#pragma once

#include <climits>

#include "battle/battle.h"
#include "odds/draws.h"

namespace muster::odds {

struct Playout {
  int rounds = 0;  // begun
  int rolls = 0;
};

// Plays on under standing orders until the battle ends, or until it would begin more than `most_rounds`.
// A stalemate ends it as a draw, in the first round in which nothing can change.
Playout play_out(battle::Battle& battle, Draws& draws, Bits& bits, int most_rounds = INT_MAX);

}  // namespace muster::odds
