#pragma once

#include "battle/system.h"

// Duels, on the frame of Luke Gearing's Violence., with Dice Goblin's stances.
//
// Each round the fighters pick their foes in order of initiative (duel.cpp). An exchange is two hidden stances and an
// opposed roll (exchange.h), whose loser checks for injury (wounds.h). Parameters: DuelRules.
namespace muster::battle::duel {

extern const System system;

}  // namespace muster::battle::duel
