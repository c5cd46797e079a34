#pragma once

#include "battle/system.h"

// An attack, the defensive fire that answers it, and the tests that follow.
namespace muster::battle::mass {

extern const Procedure attack;
extern const Procedure defensive_fire;
// The owner of a joint attack shares out `amount` SP of return fire.
extern const Procedure share_loss;
extern const Procedure close_exchange;
// One unit's rout or test for what it has just lost.
extern const Procedure count_cost;

// Adds a friend's SP to the next attack on `target`.
void join_attack(Battle& battle, UnitId helper, UnitId target);
void fight_exchange(Battle& battle, UnitId attacker, UnitId target);
void fight_free_exchange(Battle& battle, const FreeAttack& declared);

void lose_outside_exchange(Battle& battle, UnitId id, int amount);
// A recoverable loss, which never takes a unit's last point and brings no test.
void lose_heart(Battle& battle, UnitId id, int amount);
// Gives back up to `amount` of the recoverable loss.
void recover(Battle& battle, UnitId id, int amount);

}  // namespace muster::battle::mass
