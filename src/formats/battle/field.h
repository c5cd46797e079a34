#pragma once

#include <string_view>

#include "battle/setup.h"
#include "formats/document.h"

namespace muster::formats {

// Fills in the setup's field from a scenario whose kind, rules and sides are read. Returns where each camp starts.
std::vector<battle::ZoneId> read_field(const Node& scenario, battle::Setup& setup);

// By name, by hex, or by the label of a patch of hexes. Throws InputError.
battle::ZoneId find_zone(const battle::Field& field, std::string_view name);
// The same, where the label of a patch stands for any of its hexes.
battle::Destination destination_at(const battle::Field& field, std::string_view name);
// The same, for a zone that a unit can stand in.
battle::ZoneId find_passable_zone(const battle::Field& field, std::string_view name);

}  // namespace muster::formats
