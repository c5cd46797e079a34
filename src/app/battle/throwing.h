#pragma once

#include <optional>

#include "app/battle/game.h"

// The pending roll, made die by die and a handful at a time, with the player's dice or Muster's.
namespace muster::app {

// The pending roll with the player's adjustments.
battle::Roll adjusted_roll(const Game& game);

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
