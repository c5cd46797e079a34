#pragma once

#include <cstdint>
#include <optional>

#include "app/battle/game.h"
#include "store/battle/book.h"

// Going back to a roll that has been made, so that the referee can settle it otherwise.
namespace muster::app {

struct Rewind {
  Game game;  // waiting at the roll
  // What the last step becomes. Nothing if the roll was waiting before that step, which is then simply undone.
  std::optional<store::BattleStep> step;
};

// Whether the action means a roll of the last step: it is an "overrule", or it settles a roll that is not waiting.
bool looks_back(const Game& game, const Json& action);

// Plays the battle's last step again, as far as the roll that the action means. Throws InputError.
Rewind rewind_to_roll(const store::BattleBook& book, const store::BattleRecord& record, const Json& action);

}  // namespace muster::app
