#include "odds/balancer.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace muster::odds {

Balance least_to_win(const std::function<battle::Setup(int amount)>& setup_with, int side, double wanted, int most,
                     std::uint64_t seed, const Watcher& watcher) {
  const auto chance = [&](int amount, Effort effort) {
    const battle::Setup setup = setup_with(amount);
    const Odds odds = best_odds(battle::Battle(setup), effort, seed, 0, {watcher.stop});
    return std::pair(odds.chances.wins[setup.sides[side].camp], odds.error);
  };
  std::map<int, double> closely_known;
  const auto close_look = [&](int amount) {
    const auto [known, is_new] = closely_known.try_emplace(amount);
    if (is_new) known->second = chance(amount, Effort::usual).first;
    return known->second;
  };
  const auto suffices = [&](int amount) {
    constexpr double rounding = 1e-10;
    const auto [win, error] = chance(amount, Effort::glance);
    if (std::abs(win - wanted) > 2 * error + rounding) return win > wanted;
    return watcher.stop.stop_requested() || close_look(amount) >= wanted - rounding;
  };

  int too_few = 0;
  int enough = 1;
  for (; !suffices(enough); enough = std::min(most, enough * 2)) {
    if (enough == most) return {most, close_look(most), false};
    too_few = enough;
  }
  while (enough - too_few > 1) {
    const int middle = (too_few + enough) / 2;
    (suffices(middle) ? enough : too_few) = middle;
  }
  // More is not always better: a stronger blow can shake a foe out of a fight that it would have lost.
  constexpr int dips_allowed = 4;
  for (int fewer = enough - 2; fewer >= std::max(1, enough - dips_allowed); --fewer) {
    if (suffices(fewer)) enough = fewer;
  }
  return {enough, close_look(enough), true};
}

}  // namespace muster::odds
