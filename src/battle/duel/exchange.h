#pragma once

#include "battle/battle.h"

namespace muster::battle::duel {

extern const Procedure pick_stance;
extern const Procedure roll_stance;
// The opposed roll of `unit` and `other`, who are in file order.
extern const Procedure clash;

void fight_exchange(Battle& battle, UnitId one, UnitId other);

// How many foes have picked each fighter this round.
std::vector<int> foes_upon_each(const Battle& battle);

}  // namespace muster::battle::duel
