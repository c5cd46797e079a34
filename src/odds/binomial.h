#pragma once

#include <vector>

namespace muster::odds {

// The injuries of a pool: hit dice and saves together are one binomial.
struct Binomial {
  int lowest = 0;
  std::vector<double> chances;  // from `lowest` up; the tails below 1e-22 are left out

  // `in_36` is each die's chance to injure.
  Binomial(int dice, int in_36);
};

}  // namespace muster::odds
