#pragma once

#include "battle/battle.h"

// Hidden units (ours).
namespace muster::battle {

// Rolls to spot each hidden unit that has a foe next to it and has not been searched for this round.
// Foes nearer than `amount` do not count: in a skirmish they have walked into it already.
extern const Procedure spotting;
extern const Procedure spot;

void reveal(Battle& battle, UnitId id);

// If the attacker is hidden, reveals it and leaves its target surprised for the round.
void spring_ambush(Battle& battle, UnitId attacker, UnitId target);

}  // namespace muster::battle
