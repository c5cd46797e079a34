#pragma once

#include "app/battle/game.h"

// A roll that is still to be made, and its odds.
namespace muster::app {

Json roll_prompt(const Game& game);

// The odds of the look-up that a choice at the pending decision leads straight to; null if it leads to none.
Json odds_of_attack(const Game& game, battle::Choice choice);

}  // namespace muster::app
