#pragma once

#include <optional>
#include <string>

#include "campaign/factions/affairs.h"
#include "world/factions/founding.h"

// New factions, given names and places on the map.
namespace muster::campaign::politics {

// A place for a faction near a hex: one that the map has and nobody holds, or else a new one.
// With a name, it is always a new one.
int place_for(Campaign& campaign, Affairs& affairs, Hex near, Settling settling, const std::string& name);
// The name, checked. Throws InputError if the company or another faction has it.
std::string new_faction_name(const Campaign& campaign, const Realm& realm, std::string_view typed);
// Gives it and its ruler their pages in the annals.
void introduce_faction(Campaign& campaign, const Realm& realm, const Faction& faction);
// Lays out duchies and their baronies round a hex, and tells the annals.
void generate_factions(Campaign& campaign, Affairs& affairs, Hex centre, int duchies, int baronies);

}  // namespace muster::campaign::politics
