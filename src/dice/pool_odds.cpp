// Each die first thrown starts a chain: some dice that explode, then one that does not. Rerolls come after, so a
// pool ends as two kinds of independent dice: `count` that ended a chain, and a random number that exploded.
#include "dice/pool_odds.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace muster::dice {
namespace {

template <class Wanted>
Spread values_where(const Pool& pool, Wanted wanted, Effort& effort) {
  effort.spend(pool.die.faces * (20.0 + static_cast<double>(pool.rerolls.size())));
  Spread values;
  values.cover(pool.value_of(pool.die.lowest()), pool.value_of(pool.die.highest()), effort);
  double faces = 0;
  for (int index = 0; index < pool.die.faces; ++index) {
    const std::int64_t value = pool.value_of(pool.die.face(index));
    if (!wanted(value)) continue;
    ++values.chances[value - values.first];
    ++faces;
  }
  for (double& chance : values.chances) chance /= std::max(faces, 1.0);
  return values;
}

// The final values of the dice that did, or did not, explode.
Spread final_values(const Pool& pool, bool exploded, Effort& effort) {
  Spread values = values_where(pool, [&](std::int64_t value) { return pool.explodes_on(value) == exploded; }, effort);
  if (pool.rerolls.empty()) return values;
  double rerolled = 0;
  for (std::int64_t i = 0; i < values.size(); ++i) {
    if (pool.rerolls_on(values.first + i)) rerolled += std::exchange(values.chances[i], 0);
  }
  const auto stands = [&](std::int64_t value) { return pool.rerolls_once || !pool.rerolls_on(value); };
  values.add(values_where(pool, stands, effort), rerolled, 0, effort);
  return values;
}

Spread scores_of(const Pool& pool, const Spread& values) {
  if (!pool.success) return values;
  Spread scores{0, {0, 0}};
  for (std::int64_t i = 0; i < values.size(); ++i) scores.chances[pool.score(values.first + i)] += values.chances[i];
  return scores;
}

// What one chain adds, when each die of it that explodes adds `exploded` and the last adds `last`.
Spread chain_of(const Spread& last, const Spread& exploded, double explosion, Effort& effort) {
  Spread chain;
  Spread so_far = last;
  double reached = 1;
  while (true) {
    chain.add(so_far, reached * (1 - explosion), 0, effort);
    reached *= explosion;
    if (reached < negligible) break;
    so_far = sum_of(so_far, exploded, effort);
  }
  chain.dropped += reached;
  return chain;
}

// Keeping and dropping. Values are dealt out in order from one end, so the dice dealt so far hold the ranks nearest
// that end, and a deal is over as soon as the last kept rank is filled.
class Deal {
 public:
  using Counts = std::array<std::int64_t, 2>;

  Deal(const Pool& pool, const std::array<Spread, 2>& kinds, Counts dice, Effort& effort)
      : dice_(dice), effort_(effort) {
    const std::int64_t all = dice[0] + dice[1];
    kept_ = pool.kept_ranks(all);
    if (kept_.high < kept_.low) {
      totals_ = Spread::certain(0);
      return;
    }
    const bool from_top = kept_.low > all - 1 - kept_.high;
    if (from_top) kept_ = {all - 1 - kept_.high, all - 1 - kept_.low};
    const std::array shares = {shares_of_rest(kinds[0], from_top), shares_of_rest(kinds[1], from_top)};
    open_[{0, 0}] = Spread::certain(0);
    const std::int64_t values = kinds[0].size();
    for (std::int64_t step = 0; step < values && !open_.empty(); ++step) {
      const std::int64_t index = from_top ? values - 1 - step : step;
      for (const int kind : {0, 1}) {
        if (shares[kind][index] > 0) deal_value(kind, pool.score(kinds[0].first + index), shares[kind][index]);
      }
    }
  }

  const Spread& totals() const { return totals_; }

 private:
  // For each value, its chance given that the die shows none of those dealt before it.
  std::vector<double> shares_of_rest(const Spread& kind, bool from_top) {
    effort_.spend(10 * static_cast<double>(kind.size()));
    std::vector<double> shares = kind.chances;
    long double rest = 0;
    for (std::int64_t step = 0; step < kind.size(); ++step) {
      double& share = shares[from_top ? step : kind.size() - 1 - step];
      rest += share;
      if (share > 0) share = static_cast<double>(share / rest);
    }
    return shares;
  }

  void deal_value(int kind, std::int64_t score, double share) {
    std::map<Counts, Spread> next;
    for (auto& [dealt, sums] : open_) {
      sums.trim_tails();
      totals_.dropped += std::exchange(sums.dropped, 0);
      const double mass = sums.mass();
      const Spread showing = binomial(dice_[kind] - dealt[kind], share, effort_);
      totals_.dropped += mass * showing.dropped;
      const std::int64_t rank = dealt[0] + dealt[1];
      const auto gain = [&](std::int64_t to) {
        return score * std::max<std::int64_t>(0, to - std::max(rank, kept_.low));
      };
      double finishing = 0;
      for (std::int64_t i = 0; i < showing.size(); ++i) {
        const std::int64_t count = showing.first + i;
        if (rank + count > kept_.high) {
          finishing += showing.chances[i];
        } else if (mass * showing.chances[i] < negligible) {
          totals_.dropped += mass * showing.chances[i];
        } else {
          Counts after = dealt;
          after[kind] += count;
          next[after].add(sums, showing.chances[i], gain(rank + count), effort_);
        }
      }
      if (finishing > 0) finish(sums, finishing, gain(kept_.high + 1));
    }
    open_ = std::move(next);
  }

  void finish(const Spread& sums, double weight, std::int64_t gain) {
    // Totals that fall value by value would move the whole row each time, so room is made well ahead.
    const std::int64_t low = sums.first + gain;
    if (!totals_.chances.empty() && low < totals_.first) totals_.cover(low - totals_.size() / 8, low, effort_);
    totals_.add(sums, weight, gain, effort_);
  }

  Counts dice_;
  Effort& effort_;
  Span kept_;  // ranks, counted from the end that is dealt first
  std::map<Counts, Spread> open_;
  Spread totals_;
};

}  // namespace

Spread pool_odds(const Pool& pool, Effort& effort) {
  if (pool.count == 0) return Spread::certain(0);
  // A pool whose every face explodes has been refused, which leaves the highest face or none.
  const double explosion = pool.explodes_on(pool.value_of(pool.die.highest())) ? 1.0 / pool.die.faces : 0;
  const std::array kinds = {final_values(pool, false, effort), final_values(pool, true, effort)};
  if (!pool.selects()) {
    const Spread chain = chain_of(scores_of(pool, kinds[0]), scores_of(pool, kinds[1]), explosion, effort);
    return sum_of_copies(chain, pool.count, effort);
  }
  const Spread explosions =
      sum_of_copies(chain_of(Spread::certain(0), Spread::certain(1), explosion, effort), pool.count, effort);
  Spread totals{.dropped = explosions.dropped};
  for (std::int64_t i = 0; i < explosions.size(); ++i) {
    if (explosions.chances[i] < negligible) {
      totals.dropped += explosions.chances[i];
    } else {
      const Deal deal(pool, kinds, {pool.count, explosions.first + i}, effort);
      totals.add(deal.totals(), explosions.chances[i], 0, effort);
    }
  }
  totals.trim_tails();
  return totals;
}

}  // namespace muster::dice
