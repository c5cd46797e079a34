#pragma once

#include <cstdint>
#include <vector>

#include "battle/battle.h"

// "It is a draw if nothing can change any more."
namespace muster::battle {

// The distinct outcomes of a roll other than pools, with their chances.
struct Branch {
  int outcome;
  double chance;
};
std::vector<Branch> branches(const Roll& roll);

// Whether no dice, and no choice of the sides marked in `commanded`, can ever again hurt a unit or take one off.
// The other sides follow standing orders. False if there are too many positions to be sure.
bool is_stalemate(const Battle& battle, const std::vector<bool>& commanded = {});

// Watches a battle, from one round's opening to the next, for a stalemate.
class StalemateWatch {
 public:
  // It looks after `patience` rounds without change, and ever more seldom after that.
  explicit StalemateWatch(int patience) : patience_(patience) {}

  // Call at each `round` decision.
  bool is_stuck(const Battle& battle, const std::vector<bool>& commanded = {});
  int idle_rounds() const { return idle_rounds_; }

 private:
  int patience_;
  int idle_rounds_ = 0;
  std::int64_t rank_ = -1;
};

}  // namespace muster::battle
