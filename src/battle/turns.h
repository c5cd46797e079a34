#pragma once

#include "battle/battle.h"

// Taking units out of turn, and what one side may know when it chooses.
namespace muster::battle {

// Whether the unit has yet to take its turn in the phase under way.
bool is_waiting(const Battle& battle, UnitId id);
// Gives a waiting unit its turn before whatever was next.
void call_up(Battle& battle, UnitId id);

// If the pending decision is a secret one that a side in `commanded` has yet to make too, puts that side's first,
// so that nothing said of the other's choice can give it away. Returns whether it did.
bool let_choose_first(Battle& battle, const std::vector<bool>& commanded);

// The battle at a decision as a side knows it: without its foes' hidden units, secret orders or stances.
// Foes whose orders are struck out have yet to be given them. The view has no log.
Battle view_of(const Battle& battle, int side);

}  // namespace muster::battle
