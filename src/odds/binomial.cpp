#include "odds/binomial.h"

#include <algorithm>
#include <numeric>

namespace muster::odds {

// Outward from the mode, by plain arithmetic only, so that every machine gets the same bits.
Binomial::Binomial(int dice, int in_36) {
  constexpr double negligible = 1e-22;
  if (in_36 == 0 || in_36 == 36) {
    lowest = in_36 == 0 ? 0 : dice;
    chances = {1};
    return;
  }
  const double ratio = in_36 / (36.0 - in_36);
  const int mode = static_cast<int>((dice + 1LL) * in_36 / 36);
  lowest = mode;
  for (double weight = 1; lowest > 0 && weight > negligible; --lowest) {
    weight *= lowest / (ratio * (dice - lowest + 1));
    chances.push_back(weight);
  }
  std::ranges::reverse(chances);
  chances.push_back(1);
  for (int injuries = mode; injuries < dice && chances.back() > negligible; ++injuries) {
    chances.push_back(chances.back() * (ratio * (dice - injuries) / (injuries + 1)));
  }
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
}

}  // namespace muster::odds
