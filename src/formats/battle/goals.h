#pragma once

#include "battle/setup.h"
#include "formats/document.h"

namespace muster::formats {

// Fills in what the sides and units are after: goals, targets and objectives. The units are read already.
void read_aims(const Node& scenario, battle::Setup& setup);

// What follows "wins by": "holding Lindow for 2 rounds", "holding out to the end of round 6".
std::string describe_goal(const battle::Goal& goal, const battle::Setup& setup);
std::string destination_name(battle::Destination place, const battle::Field& field);

}  // namespace muster::formats
