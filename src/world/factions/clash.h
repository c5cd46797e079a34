#pragma once

#include "world/factions/play.h"

namespace muster::world::factions {

// Who wins every check of a clash, if a battle has settled that.
enum class Verdict { dice, attacker, defender };

// The asset that meets an attack here: the one with the heaviest counter. Null if only a base is left.
const Asset* defender_at(const Rules& rules, const Faction& faction, int place);
// Whether both sides are still there to fight it.
bool can_be_fought(const Realm& realm, const Clash& clash);
// Each asset attacks in turn. Under a verdict nothing is rolled, and the winner's damage dice count at their highest.
void fight(Play& play, const Clash& clash, Verdict verdict = Verdict::dice);
// Its holdings and vassals pass to its liege.
void collapse(Play& play, int faction);

}  // namespace muster::world::factions
