#pragma once

#include "battle/battle.h"

namespace muster::battle::skirmish {

extern const Procedure shooting;
// One attack by `unit`, which picks its target only now.
extern const Procedure volley;

bool can_shoot_at(const Battle& battle, UnitId shooter, UnitId target);
// Of the foes in range: one that it can hit, then one that no friend is fighting, then the nearest.
UnitId best_mark(const Battle& battle, UnitId shooter);

}  // namespace muster::battle::skirmish
