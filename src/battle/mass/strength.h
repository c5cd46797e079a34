#pragma once

#include "battle/setup.h"

// SP = T + L + Q.
namespace muster::battle::mass {

// The scale of a battle that states none, from its largest `count` (0 if no unit has one).
Scale fitting_scale(const ScaleRules& rules, int largest_count);

// T for so many creatures.
int troop_size(const ScaleRules& rules, Scale scale, int count);

// Q and L of a unit that comes from a skirmish's roster.
int roster_quality(const RosterRules& rules, const Unit& unit);
int roster_leadership(const RosterRules& rules, const Unit& unit);

}  // namespace muster::battle::mass
