#pragma once

#include "battle/battle.h"

namespace muster::battle::skirmish {

extern const Procedure shooting;
// One attack by `unit`, which picks its target only now.
extern const Procedure volley;

bool can_shoot_at(const Battle& battle, UnitId shooter, UnitId target);
// Mounted shooters can harass: ride in with half their move, shoot, and ride back with the rest (the halves are ours).
// Where the shot is taken from, which is no nearer than normal range.
ZoneId ride_in(const Battle& battle, UnitId shooter, UnitId target);
bool can_harass(const Battle& battle, UnitId shooter, UnitId target);

// Of the foes in range: one that it can hit, then the one that it was sent after, then one that no friend is fighting,
// then the nearest.
UnitId best_mark(const Battle& battle, UnitId shooter);

}  // namespace muster::battle::skirmish
