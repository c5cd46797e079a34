#include "battle/ruleset.h"

#include <algorithm>

namespace muster::battle {

int CombatTable::row_of(int strength) const {
  const auto row = std::ranges::lower_bound(rows, strength, {}, &Row::highest_strength);
  return static_cast<int>(std::min(row, rows.end() - 1) - rows.begin());
}

int CombatTable::loss(int strength, int column) const {
  const Row& last = rows.back();
  const int remainder = strength % last.highest_strength;
  const long long full_rows = 1LL * (strength / last.highest_strength) * last.losses[column];
  constexpr long long more_than_any_unit = 1'000'000'000;
  return static_cast<int>(std::min(full_rows, more_than_any_unit)) +
         (remainder > 0 ? rows[row_of(remainder)].losses[column] : 0);
}

Band Ruleset::band(int strength, int start) const {
  if (strength <= 0) return Band::grey;
  if (strength >= green_above.least_above(start)) return Band::green;
  return strength >= yellow_above.least_above(start) ? Band::yellow : Band::red;
}

}  // namespace muster::battle
