#pragma once

#include "battle/battle.h"

// How one unit's fate shakes its neighbours.
namespace muster::battle::mass {

// A commander's choice to step into a panic, and his roll if he does. `amount` is the commander.
extern const Procedure step_in;
extern const Procedure stem_panic;
extern const Procedure spread_panic;
extern const Procedure close_chain;
// Friends near a destroyed unit test.
extern const Procedure mourning;

// Each friend near a unit that has routed or broken tests, unless it has been part of this chain already.
void start_panic(Battle& battle, UnitId source);

}  // namespace muster::battle::mass
