#pragma once

#include "world/factions/play.h"

namespace muster::world::factions {

// A goal of this kind, with what it needs and what it earns worked out for the faction as it stands.
Goal goal_of_kind(const Realm& realm, const Faction& faction, const GoalKind& kind, int target, int place);
// One that suits its plight and its neighbours. It is left with none if no kind of goal is open to it.
void choose_goal(Play& play, Faction& faction);
// Earns the goal's experience, and raises whichever ratings that pays for.
void meet_goal(Play& play, Faction& faction);
// The last step of a faction's turn.
void check_goal(Play& play, Faction& faction, bool attacked);

}  // namespace muster::world::factions
