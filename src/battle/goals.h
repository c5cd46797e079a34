#pragma once

#include "battle/battle.h"

// Winning by taking a place, or by holding out (ours).
namespace muster::battle {

// At the end of a round: ends the battle for the first goal that is met.
extern const Procedure judge_goals;

}  // namespace muster::battle
