#pragma once

#include <optional>
#include <vector>

#include "battle/battle.h"

namespace muster::commander {

struct ExactProspect {
  battle::Choice choice;
  double win = 0;
  double loss = 0;  // in the measure of Prospect
  double enemy_loss = 0;
};

// Each choice's exact chance to win, if the deciding side goes on choosing best and all others follow standing orders.
// Nothing if the battle has pools, or too many positions: this is meant for duels.
std::optional<std::vector<ExactProspect>> solve_best_play(const battle::Battle& view);

}  // namespace muster::commander
