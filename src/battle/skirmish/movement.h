#pragma once

#include "battle/battle.h"

// Step 3. All move at once: those who withdraw go first, then the rest a step at a time until they meet a foe.
namespace muster::battle::skirmish {

extern const Procedure movement;
// Step number `amount`, from 0, of each unit that has so many moves.
extern const Procedure impulse;

}  // namespace muster::battle::skirmish
