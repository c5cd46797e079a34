#pragma once

#include <vector>

#include "battle/battle.h"

// Leaders and commanders. A commander is known by his index in Setup::commanders.
namespace muster::battle::mass {

enum class Command { none, in_range, out_of_range, disputed };

int leadership_of(const Battle& battle, UnitId id);
int commanders_leadership(const Battle& battle, int commander);

// Nowhere if he is lost, or his unit is not on the field.
ZoneId commanders_place(const Battle& battle, int commander);
bool commands(const Battle& battle, int commander, UnitId id);
std::vector<UnitId> units_under(const Battle& battle, int commander);
Command command_over(const Battle& battle, UnitId id);

// How often a commander can still Inspire, and how often a unit can be, by its own leader and commanders in range.
int commanders_inspirations(const Battle& battle, int commander);
int inspirations_for(const Battle& battle, UnitId id);
// Spends one of those on the unit's next look-up, its own leader's first.
void inspire(Battle& battle, UnitId id);

void lose_leader(Battle& battle, UnitId id);
void lose_commander(Battle& battle, int commander);

}  // namespace muster::battle::mass
