#include "world/factions/play.h"

#include <algorithm>
#include <numeric>

namespace muster::world::factions {

void enlist(Action& action, int place, int target, int number) {
  auto band =
      std::ranges::find_if(action.bands, [&](const Band& one) { return one.place == place && one.target == target; });
  if (band == action.bands.end()) band = action.bands.insert(band, {place, target});
  band->assets.push_back(number);
}

int draw_by_weight(const std::vector<int>& weights, dice::Generator& generator) {
  const std::uint64_t total = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
  if (total == 0) return -1;
  auto left = static_cast<std::int64_t>(generator.below(total));
  int index = 0;
  while ((left -= weights[index]) >= 0) ++index;
  return index;
}

}  // namespace muster::world::factions
