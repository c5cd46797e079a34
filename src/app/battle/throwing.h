#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/battle/game.h"

// The pending roll, made die by die and a handful at a time, with the player's dice or Muster's.
namespace muster::app {

struct ShownModifier {
  std::string name;
  int value = 0;
  bool on = true;
};
// The rules' modifiers for one throw, then the player's.
std::vector<ShownModifier> modifiers_of(const Game& game, int throw_index);

// The pending roll with the player's adjustments.
battle::Roll adjusted_roll(const Game& game);
// The battle to work out odds from: with those adjustments, and with the dice that lie on the table.
battle::Battle battle_in_hand(const Game& game);

// On an injury check or a death roll, to pass is to roll low.
int outcome_of_a_pass(const battle::Roll& test);

// The next handful to be thrown.
struct Stage {
  enum class Counts { nothing, hits, saves, injuries };
  int throw_index = 0;
  int dice = 0;
  int sides = 0;
  Counts counts = Counts::nothing;
  int succeeds_on = 0;
};

// The stage that follows the first `thrown` handfuls; nothing if they complete the roll.
std::optional<Stage> stage_after(const Game& game, const battle::Roll& roll, std::size_t thrown);
std::optional<Stage> next_stage(const Game& game);

// Each of these resolves the roll if it completes it.
// Throws the next handful, from the typed faces while they last.
void throw_handful(Game& game);
void count_handful(Game& game, int successes);
// Settles a test, or a pool's hits, without dice.
void force_roll(Game& game, bool pass);
void skip_roll(Game& game);

}  // namespace muster::app
