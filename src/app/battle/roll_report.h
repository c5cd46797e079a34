#pragma once

#include "app/battle/game.h"

namespace muster::app {

// Logs the roll that the game's handfuls have just completed.
void report_roll(Game& game, const battle::Roll& roll, battle::Outcome outcome);

}  // namespace muster::app
