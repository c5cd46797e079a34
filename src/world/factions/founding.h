#pragma once

#include <functional>

#include "world/factions/play.h"

namespace muster::world::factions {

inline constexpr int most_baronies = 6;  // that are generated in one duchy

// A faction of this rank with no name and no lands, and its ratings dealt out at random.
Faction& found_faction(Play& play, Rank rank);
// Gives it a seat, with as many hit points as it has itself, and the assets that its rank begins with.
void seat_faction(Play& play, Faction& faction, int place, bool with_assets);

enum class Settling { ducal_seat, baronial_seat, village };
// Finds or makes a place near a hex that no faction has, and returns its index in the realm.
using Surveyor = std::function<int(Hex near, Settling)>;

// Lays out duchies round a hex, clear of any factions that are there already, each with its baronies and with free
// villages to quarrel over. The new factions are unnamed.
void generate_duchies(Play& play, Hex centre, int duchies, int baronies, const Surveyor& place_near);

}  // namespace muster::world::factions
