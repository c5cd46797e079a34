#pragma once

#include "battle/system.h"

// Mass battles by step reduction, after Solo Roleplaying Buddha's "Step Reduction for Solo Players".
//
// A unit is a track of strength points. Side by side, each unit moves, attacks or holds (orders.h). An attack is
// an exchange on the combat table (exchange.h); losses bring morale tests, which spread as panic (morale.h) unless a
// commander holds the line (command.h). Parameters: MassRules.
namespace muster::battle::mass {

extern const System system;

}  // namespace muster::battle::mass
