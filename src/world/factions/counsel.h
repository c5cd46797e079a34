#pragma once

#include <vector>

#include "world/factions/play.h"
#include "world/factions/survey.h"

namespace muster::world::factions {

// What the faction would do with so much Treasure: most often what serves its goal, or else what danger demands.
// It proposes none of the `refused` while it has anything else to propose.
Proposal propose(Play& play, const Survey& survey, const Faction& faction, int treasure,
                 const std::vector<Action>& refused = {});

}  // namespace muster::world::factions
