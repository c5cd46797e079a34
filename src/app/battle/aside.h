#pragma once

#include "app/battle/game.h"

// Across scales: a duel between two leaders, or one mass exchange as a skirmish, played out of a battle.
namespace muster::app {

// The scenario for a "duel" or "zoom" action. Sets the game's `aside`, but for its "battle".
Json scenario_aside(Game& game, const Json& action);

// Applies the result of the finished aside: a fallen leader is lost, and fighters lost become SP in proportion.
void take_back(Game& game, const Game& aside);

}  // namespace muster::app
