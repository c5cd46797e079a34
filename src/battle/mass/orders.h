#pragma once

#include "battle/battle.h"

// A round: side by side, each unit moves, attacks, holds or tries to rally.
namespace muster::battle::mass {

extern const Procedure turns;
extern const Procedure unit_turn;

// Whether `helper` could still add its SP to an attack that `attacker` makes on `target`.
bool can_join(const Battle& battle, UnitId helper, UnitId attacker, UnitId target);
// Spends the helper's action on that.
void commit_to_attack(Battle& battle, UnitId helper, UnitId target);

}  // namespace muster::battle::mass
