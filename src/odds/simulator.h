#pragma once

#include <cstdint>

#include "odds/odds.h"

namespace muster::odds {

// Sampling ends when the first of these is reached.
struct Plan {
  std::int64_t trials = 0;
  double half_width = 0;
  std::int64_t work = INT64_MAX;  // units times rolls
};

inline constexpr Plan glance_plan{2'400, 0.02, 1'500'000};
inline constexpr Plan usual_plan{40'000, 0.005, 400'000'000};

// Trial n always draws the same dice, so the result does not depend on `threads` (0 for all cores).
Odds simulate(const battle::Battle& battle, const Plan& plan, std::uint64_t seed, int threads,
              const Watcher& watcher = {});

}  // namespace muster::odds
