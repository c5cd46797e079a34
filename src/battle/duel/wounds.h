#pragma once

#include "battle/battle.h"

namespace muster::battle::duel {

inline constexpr int most_injuries = 99;

// `unit` shoots at `other`.
extern const Procedure shot;
// For `unit`, at `amount` more: from stances or, if `other` shot him, from the weapon.
extern const Procedure injury_check;
extern const Procedure death_roll;

// He gains an injury and is down. The caller asks for the verdict.
void strike_down(Battle& battle, UnitId id);
void roll_for_the_fallen(Battle& battle);

}  // namespace muster::battle::duel
