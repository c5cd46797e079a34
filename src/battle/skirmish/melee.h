#pragma once

#include "battle/battle.h"
#include "battle/skirmish/blows.h"

// Steps 4 and 5: pike lines strike, then every other engaged unit.
namespace muster::battle::skirmish {

extern const Procedure pike_lines;
extern const Procedure melee;

// Whether it is a unit that would strike first at a charge, if it held.
bool could_form_pike_line(const Battle& battle, UnitId id);
void meet_with_pikes(Battle& battle, UnitId pikes, UnitId foe, Manner manner);

// Its present foe if still at hand; or else the first in its zone.
UnitId melee_target(const Battle& battle, UnitId id);

}  // namespace muster::battle::skirmish
