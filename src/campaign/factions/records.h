#pragma once

#include "base/json.h"
#include "world/factions/play.h"

// How the factions' own types are saved.
namespace muster::world::factions {

void to_json(Json& json, const Faction& faction);
void from_json(const Json& json, Faction& faction);
void to_json(Json& json, const Action& action);
void from_json(const Json& json, Action& action);
void to_json(Json& json, const Proposal& proposal);
void from_json(const Json& json, Proposal& proposal);
void to_json(Json& json, const Clash& clash);
void from_json(const Json& json, Clash& clash);

}  // namespace muster::world::factions
