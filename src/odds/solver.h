#pragma once

#include <cstdint>
#include <optional>

#include "odds/odds.h"

namespace muster::odds {

struct Limits {
  std::int64_t bytes = 0;    // held at once
  std::int64_t work = 0;     // in steps of about a nanosecond
  double error = 0;          // the most chance that may be dropped in all
  bool looks_ahead = false;  // gives up once it is on course for twice the bytes
};

inline constexpr Limits glance_limits{1'500'000, 15'000'000, 1e-6};
inline constexpr Limits quick_limits{24'000'000, 600'000'000, 1e-12};
inline constexpr Limits utmost_limits{500'000'000, INT64_MAX, 1e-12, true};

// Exact odds, or nothing if they pass a limit or the watcher stops them.
std::optional<Odds> solve(const battle::Battle& battle, const Limits& limits, const Watcher& watcher = {});

}  // namespace muster::odds
