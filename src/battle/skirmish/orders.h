#pragma once

#include "battle/battle.h"

// Step 1: each unit is told to advance, hold or withdraw.
namespace muster::battle::skirmish {

extern const Procedure orders;
extern const Procedure unit_order;

}  // namespace muster::battle::skirmish
