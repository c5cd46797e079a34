#pragma once

#include <string>
#include <vector>

#include "app/battle/game.h"

// The pending roll in words and JSON, before it is made and after.
namespace muster::app {

struct ShownModifier {
  std::string name;
  int value = 0;
  bool on = true;
};
// The rules' modifiers for one throw, then the player's.
std::vector<ShownModifier> modifiers_of(const Game& game, int throw_index);

std::string roll_heading(const Game& game, const battle::Roll& roll);
Json roll_prompt(const Game& game);
// From the game's handfuls.
void report_roll(Game& game, const battle::Roll& roll, battle::Outcome outcome);

}  // namespace muster::app
