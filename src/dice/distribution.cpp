#include "dice/distribution.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "dice/pool_odds.h"
#include "dice/roll.h"

namespace muster::dice {
namespace {

// Rounding lets the sum of the chances drift from 1 in long sums, so they are scaled back.
Distribution possible_totals(const Spread& spread) {
  long double mass = spread.dropped;
  for (const double chance : spread.chances) mass += chance;
  Distribution distribution{.error = spread.dropped};
  for (std::int64_t i = 0; i < spread.size(); ++i) {
    const auto chance = static_cast<double>(spread.chances[i] / mass);
    if (chance > 0) distribution.outcomes.push_back({spread.first + i, chance});
  }
  return distribution;
}

Spread spread_of(const Distribution& distribution, int sign, Effort& effort) {
  Spread spread{.dropped = distribution.error};
  const std::int64_t one_end = sign * distribution.outcomes.front().total;
  const std::int64_t other_end = sign * distribution.outcomes.back().total;
  spread.cover(std::min(one_end, other_end), std::max(one_end, other_end), effort);
  for (const Outcome& outcome : distribution.outcomes) {
    spread.chances[sign * outcome.total - spread.first] = outcome.chance;
  }
  return spread;
}

Distribution pair_by_pair(Operation operation, const Distribution& left, const Distribution& right, Effort& effort) {
  const std::size_t pairs = left.outcomes.size() * right.outcomes.size();
  effort.spend(static_cast<double>(pairs) * 250);
  if (pairs > 2 * widest_spread) throw TooMuchWork();
  std::vector<Outcome> all;
  all.reserve(pairs);
  for (const Outcome& first : left.outcomes) {
    for (const Outcome& second : right.outcomes) {
      all.push_back({calculate(operation, first.total, second.total), first.chance * second.chance});
    }
  }
  std::ranges::stable_sort(all, {}, &Outcome::total);
  Distribution result{.error = left.error + right.error};
  for (const Outcome& outcome : all) {
    if (!result.outcomes.empty() && result.outcomes.back().total == outcome.total) {
      result.outcomes.back().chance += outcome.chance;
    } else if (outcome.chance > 0) {
      result.outcomes.push_back(outcome);
    }
  }
  return result;
}

Distribution combined(Operation operation, const Distribution& left, const Distribution& right, Effort& effort) {
  const auto width = [](const Distribution& side) { return side.outcomes.back().total - side.outcomes.front().total; };
  const std::int64_t pairs = std::ssize(left.outcomes) * std::ssize(right.outcomes);
  const bool sums = operation == Operation::add || operation == Operation::subtract;
  if (!sums || width(left) + width(right) > std::min(20 * pairs, widest_spread - 1)) {
    return pair_by_pair(operation, left, right, effort);
  }
  effort.spend(40 * static_cast<double>(width(left) + width(right)));
  const int sign = operation == Operation::add ? 1 : -1;
  return possible_totals(sum_of(spread_of(left, 1, effort), spread_of(right, sign, effort), effort));
}

}  // namespace

double Distribution::mean() const {
  long double sum = 0;
  long double mass = 0;
  long double magnitude = 0;
  for (const Outcome& outcome : outcomes) {
    const long double share = static_cast<long double>(outcome.total) * outcome.chance;
    sum += share;
    magnitude += std::abs(share);
    mass += outcome.chance;
  }
  // Gains and losses that cancel leave only rounding.
  return std::abs(sum) < magnitude * 1e-15 ? 0 : static_cast<double>(sum / mass);
}

double Distribution::deviation() const {
  const double centre = mean();
  double variance = 0;
  for (const Outcome& outcome : outcomes) {
    const double distance = static_cast<double>(outcome.total) - centre;
    variance += distance * distance * outcome.chance;
  }
  return std::sqrt(variance);
}

std::optional<Distribution> exact_distribution(const Expression& expression, double work, const std::stop_token& stop) {
  Effort effort(work, stop);
  try {
    return evaluate<Distribution>(
        expression, [](std::int64_t number) { return Distribution{{{number, 1}}}; },
        [&](const Pool& pool) { return possible_totals(pool_odds(pool, effort)); },
        [&](Operation operation, const Distribution& left, const Distribution& right) {
          return combined(operation, left, right, effort);
        });
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
}

Distribution sampled_distribution(const Expression& expression, std::int64_t samples, std::uint64_t seed,
                                  const std::stop_token& stop, const std::function<void(double)>& progress) {
  const auto between_reports = static_cast<std::int64_t>(1 + 1e6 / (10 + expression.mean_throws));
  std::unordered_map<std::int64_t, std::int64_t> tally;
  Distribution distribution;
  std::int64_t& done = distribution.samples;
  do {
    Cup cup(Generator(seed, done));
    ++tally[roll(expression, cup).total];
    if (++done % between_reports == 0 && progress) progress(static_cast<double>(done) / static_cast<double>(samples));
  } while (done < samples && !stop.stop_requested());
  for (const auto& [total, times] : tally) {
    distribution.outcomes.push_back({total, static_cast<double>(times) / static_cast<double>(done)});
  }
  std::ranges::sort(distribution.outcomes, {}, &Outcome::total);
  distribution.error = std::min(1.0, 1.96 * 0.5 / std::sqrt(static_cast<double>(done)));
  return distribution;
}

}  // namespace muster::dice
