#pragma once

#include "app/battle/game.h"

// A game's position as JSON; docs/play.md gives the format.
namespace muster::app {

Json position_of(const Game& game);

// Throws InputError if the position does not fit the scenario.
Game game_at(Json scenario, const Json& position);

}  // namespace muster::app
