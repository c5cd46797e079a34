#pragma once

#include "dice/expression.h"
#include "dice/spread.h"

namespace muster::dice {

// The exact chances of one pool's totals. Throws TooMuchWork.
Spread pool_odds(const Pool& pool, Effort& effort);

}  // namespace muster::dice
