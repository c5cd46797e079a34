#pragma once

#include "battle/system.h"

// Skirmishes with dice pools, after Dice Goblin's wargaming-lite rules.
//
// A unit is a number of fighters with a die each. A round is orders (orders.h), shooting (shooting.h), movement
// (movement.h), then pike lines and melee (melee.h). Every attack is dice to hit and then saves (blows.h), and a
// unit at half strength tests its morale (morale.h). Parameters: SkirmishRules.
namespace muster::battle::skirmish {

extern const System system;

// A rider who has taken one of his two hits still counts.
inline int fighters(const Unit& unit, int strength) { return (strength + unit.type.hits - 1) / unit.type.hits; }

}  // namespace muster::battle::skirmish
