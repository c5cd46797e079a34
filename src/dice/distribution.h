#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "dice/expression.h"

namespace muster::dice {

struct Outcome {
  std::int64_t total = 0;
  double chance = 0;
};

struct Distribution {
  std::vector<Outcome> outcomes;  // in rising order, none impossible
  // Exact: the chance of all that was left out. Sampled: the 95% half-width of any chance read from it.
  double error = 0;
  std::int64_t samples = 0;  // 0 when exact

  double mean() const;
  double deviation() const;
};

// Allowances of work, in multiplications: about a third of a second, and about a second and a half.
inline constexpr double quick_work = 8e8;
inline constexpr double patient_work = 3e9;

// Nothing if it would take more than `work`, or is stopped. Throws InputError if the roll can divide by zero.
std::optional<Distribution> exact_distribution(const Expression& expression, double work = quick_work,
                                               const std::stop_token& stop = {});

// When stopped, it gives what it has.
Distribution sampled_distribution(const Expression& expression, std::int64_t samples, std::uint64_t seed,
                                  const std::stop_token& stop = {},
                                  const std::function<void(double share_done)>& progress = {});

}  // namespace muster::dice
