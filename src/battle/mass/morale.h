#pragma once

#include "battle/battle.h"

namespace muster::battle::mass {

extern const Procedure morale_test;
// The owner's choice after a failure: fall back, break formation or rout.
extern const Procedure failed_test;

void test_morale(Battle& battle, UnitId id, Cause cause);
void rout(Battle& battle, UnitId id);

// Q, or current SP, plus L.
int morale_of(const Battle& battle, UnitId id);
// Whether a commander makes it immune to fear and forced retreat.
bool is_held_steady(const Battle& battle, UnitId id);
// Whether any face would pass an ordinary test, as things stand.
bool can_pass_a_test(const Battle& battle, UnitId id);

}  // namespace muster::battle::mass
