#pragma once

#include "battle/battle.h"

// What heroes do, and chance checks. Only the player sets these going; standing orders never do.
namespace muster::battle {

extern const Procedure chance_check;
extern const Procedure infiltration;
extern const Procedure deed;
extern const Procedure deed_effect;

void check_chance(Battle& battle, int percent);

// Against the commander of that index or, if it is -1, against the unit's own leader.
void infiltrate(Battle& battle, int commander, UnitId unit, int percent);
void raise_banner(Battle& battle, UnitId id);
void call_down_power(Battle& battle, int hero_camp, ZoneId zone);
void attempt_deed(Battle& battle, int hero_side, UnitId target);

// What a unit has lost for good, in the measure of Unit::strength.
int lost_for_good(const Battle& battle, UnitId id);
// Brings back so many SP or fighters of that. A unit that was destroyed stands again where it fell (ours).
void raise_the_fallen(Battle& battle, UnitId id, int amount);

}  // namespace muster::battle
