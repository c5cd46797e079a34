#pragma once

#include "battle/battle.h"
#include "battle/stalemate.h"

namespace muster::odds {

// Follows standing orders to the next roll or the end, adding the rounds begun on the way to `rounds`.
// Rounds that go by without any roll can only be a stalemate, which ends the battle as a draw.
inline battle::Step follow_orders(battle::Battle& battle, int& rounds) {
  constexpr int patience = 4;
  battle::StalemateWatch watch(patience);
  int begun = 0;
  battle::Step step = battle.next();
  for (; step == battle::Step::decision; step = battle.next()) {
    if (battle.decision().question == battle::Question::round && ++begun > 1 && watch.is_stuck(battle)) {
      begun = 0;
      battle.end(-1);
    } else {
      battle.choose(battle.standing_order());
    }
  }
  rounds += begun;
  return step;
}

}  // namespace muster::odds
