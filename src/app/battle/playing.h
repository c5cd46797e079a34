#pragma once

#include "app/battle/game.h"

// The play driver: rolls each die, and asks the player, a commander or standing orders at each decision.
namespace muster::app {

// Plays on until the player is needed: for an order, for dice, or between rounds.
void play_until_asked(Game& game);

// Plays on without the player, whose sides follow standing orders, to the end of round `last_round`.
void play_through(Game& game, int last_round);

// Takes a choice at the pending decision.
void take_choice(Game& game, battle::Choice choice);

bool at_round_opening(const Game& game);
// Begins the next round, or ends the battle as a draw if nothing can change in it.
void open_round(Game& game);

}  // namespace muster::app
