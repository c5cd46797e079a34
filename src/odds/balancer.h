#pragma once

#include <cstdint>
#include <functional>

#include "odds/odds.h"

namespace muster::odds {

struct Balance {
  int amount = 0;
  double win = 0;
  bool reached = false;  // if not, `amount` is the most there can be
};

// The least amount from 1 to `most` at which `side` has the `wanted` chance in the battle that `setup_with` makes.
Balance least_to_win(const std::function<battle::Setup(int amount)>& setup_with, int side, double wanted, int most,
                     std::uint64_t seed, const Watcher& watcher = {});

}  // namespace muster::odds
