#include "odds/spread.h"

#include <algorithm>
#include <numeric>

#include "odds/binomial.h"

namespace muster::odds {
namespace {

// Nearly all the time of a large solution. Clones keep the default build running on any x86-64.
#if defined(__x86_64__)
__attribute__((target_clones("avx512f", "avx2", "default")))
#endif
void add_scaled(double* __restrict to, const double* __restrict from, int count, double scale) {
#pragma omp simd
  for (int i = 0; i < count; ++i) to[i] += from[i] * scale;
}

// The part of a table that is kept: indices `first` to `last - 1`.
struct Kept {
  int first = 0;
  int last = 0;
};

// Narrows or widens `kept` until each tail outside it holds as much as it can of `tail`.
void fit(Kept& kept, const Losses& losses, double tail) {
  const int size = static_cast<int>(losses.chances.size());
  while (kept.first > 0 && losses.sum_before[kept.first] > tail) --kept.first;
  while (kept.last < size && losses.sum_from[kept.last] > tail) ++kept.last;
  while (kept.first < kept.last && losses.sum_before[kept.first + 1] <= tail) ++kept.first;
  while (kept.last > kept.first && losses.sum_from[kept.last - 1] <= tail) --kept.last;
}

Kept trimmed(const Losses& losses, double tail) {
  const auto first = std::ranges::upper_bound(losses.sum_before, tail) - losses.sum_before.begin() - 1;
  const auto last = std::ranges::lower_bound(losses.sum_from, tail, std::greater()) - losses.sum_from.begin();
  return {static_cast<int>(std::min(first, last)), static_cast<int>(last)};
}

double outside(const Losses& losses, Kept kept) { return losses.sum_before[kept.first] + losses.sum_from[kept.last]; }

// Outcomes before this index all leave a unit of that strength with nothing.
int first_survivable(const Losses& losses, int strength, Kept kept) {
  return std::clamp(losses.most - strength + 1, kept.first, kept.last);
}

void spread_along_row(Frontier& frontier, Cell start, const Losses& losses, Kept kept, double chance, bool without_none,
                      Spreading& totals) {
  totals.dropped += chance * outside(losses, kept);
  if (without_none) kept.last = std::max(kept.first, std::min(kept.last, losses.most));
  const int first = first_survivable(losses, start.inner, kept);
  if (first > kept.first) {
    *frontier.row({start.sheet, start.outer, 0}, 0) +=
        chance * (losses.sum_before[first] - losses.sum_before[kept.first]);
  }
  const int count = kept.last - first;
  if (count == 0) return;
  start.inner -= losses.most - first;
  add_scaled(frontier.row(start, start.inner + count - 1), &losses.chances[first], count, chance);
  totals.cells += count + 20;
}

}  // namespace

const Losses& LossTables::of(const battle::Throw& pool) {
  const auto [entry, is_new] = tables_.try_emplace(pool.dice * 64LL + pool.injury_chance());
  Losses& losses = entry->second;
  if (!is_new) return losses;
  const Binomial binomial(pool.dice, pool.injury_chance());
  const std::size_t size = binomial.chances.size();
  losses.most = binomial.lowest + static_cast<int>(size) - 1;
  losses.chances.assign(binomial.chances.rbegin(), binomial.chances.rend());
  losses.sum_before.resize(size + 1);
  losses.sum_from.resize(size + 1);
  std::partial_sum(losses.chances.begin(), losses.chances.end(), losses.sum_before.begin() + 1);
  std::partial_sum(losses.chances.rbegin(), losses.chances.rend(), losses.sum_from.rbegin() + 1);
  values_ += size;
  return losses;
}

void LossTables::forget_if_large() {
  constexpr std::size_t most_values = 2'000'000;
  if (values_ <= most_values) return;
  tables_.clear();
  values_ = 0;
}

void spread(Frontier& frontier, Cell start, const Losses& inner, const Losses* outer, double chance, double allowance,
            Spreading& totals) {
  if (outer == nullptr) {
    return spread_along_row(frontier, start, inner, trimmed(inner, allowance / (2 * chance)), chance, true, totals);
  }
  const Kept rows = trimmed(*outer, allowance / (4 * chance));
  totals.dropped += chance * outside(*outer, rows);
  const double row_tail = allowance / (4 * std::max(1, rows.last - rows.first));
  Kept kept = trimmed(inner, row_tail / chance);
  const auto spread_row = [&](int injuries, double row_chance) {
    fit(kept, inner, row_tail / row_chance);
    spread_along_row(frontier, {start.sheet, start.outer - injuries, start.inner}, inner, kept, row_chance,
                     injuries == 0, totals);
  };
  const int first = first_survivable(*outer, start.outer, rows);
  if (first > rows.first) spread_row(start.outer, chance * (outer->sum_before[first] - outer->sum_before[rows.first]));
  for (int index = first; index < rows.last; ++index) spread_row(outer->most - index, chance * outer->chances[index]);
}

}  // namespace muster::odds
