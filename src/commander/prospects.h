#pragma once

#include <cstdint>
#include <vector>

#include "battle/battle.h"

// What each choice at a decision is likely to lead to, found by playing on from it under standing orders.
namespace muster::commander {

// Sums over trials. Losses are SP or fighters, and a unit that leaves the field counts as lost whole.
struct Prospect {
  battle::Choice choice;
  std::int64_t trials = 0;
  std::int64_t work = 0;  // units times rolls
  double wins = 0;
  double defeats = 0;
  double loss = 0;
  double enemy_loss = 0;
  double rounds = 0;

  double mean(double sum) const { return trials == 0 ? 0 : sum / static_cast<double>(trials); }
};

struct Forces {
  double own = 0;
  double enemy = 0;
};
// What the deciding side's camp and its foes still have in the battle.
Forces forces_of(const battle::Battle& battle, int side);

// Plays `trials` more from each prospect's choice, for at most `rounds` new rounds. The nth trial of every choice
// draws the same dice, so that chance does not pass for a difference between them.
void try_out(const battle::Battle& view, std::vector<Prospect>& prospects, std::int64_t trials, int rounds,
             std::uint64_t seed);

// The choices worth weighing, the standing order first; of many, those whose foe or zone is nearest.
std::vector<Prospect> candidates(const battle::Battle& view, std::size_t most);

}  // namespace muster::commander
