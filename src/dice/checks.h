#pragma once

#include "dice/expression.h"

namespace muster::dice {

// Refuses a roll that cannot end or is past a limit, and fills in the expression's warnings and mean_throws.
void check(Expression& expression);

}  // namespace muster::dice
