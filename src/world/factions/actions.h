#pragma once

#include <string>

#include "world/factions/play.h"

namespace muster::world::factions {

// Why the faction cannot take the action with so much Treasure; empty if it can.
std::string objection(const Rules& rules, const Realm& realm, const Faction& faction, const Action& action,
                      int treasure);
// Leaves out of an attack or move whatever has since been lost, or can no longer be done.
void bring_up_to_date(const Rules& rules, const Realm& realm, const Faction& faction, Action& action);
// The hit points that it could repair: its own, and those of its bases and assets outside any contested place.
int harm(const Rules& rules, const Realm& realm, const Faction& faction);

// There must be no objection to the action.
void carry_out(Play& play, Faction& faction, const Action& action);

}  // namespace muster::world::factions
