#pragma once

#include "app/battle/game.h"

namespace muster::app {

// All that a front shows of a game but its events; docs/play.md gives the keys.
Json view_of(const Game& game);

// What a list of battles shows.
Json summary_of(const Game& game);

}  // namespace muster::app
