#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/map/atlas.h"
#include "world/map/layout.h"

// The named places of the map, each a page of the annals, and who holds them.
namespace muster::campaign {

inline constexpr std::size_t most_imported_places = 5'000;

struct MapPlace {
  std::string name;
  Hex hex;
  world::Site site = world::Site::landmark;
  std::string holder;  // a faction or anybody else; the company's holdings are in its own books
  // Where it is pinned on the painted map, as shares of its width and height. Its hex then follows from the grid.
  std::optional<world::Point> pin;
};

void to_json(Json& json, const MapPlace& place);
void from_json(const Json& json, MapPlace& place);

std::optional<MapPlace> find_map_place(const Campaign& campaign, std::string_view name);
// Throws InputError, naming the nearest, if there is none.
MapPlace map_place_named(const Campaign& campaign, std::string_view name);
std::vector<MapPlace> all_map_places(const Campaign& campaign);
// The greatest comes first.
std::vector<MapPlace> places_in(const Campaign& campaign, Hex hex);

// Adds a place or changes the one of that name. Unless it is pinned, its hex shows its symbol.
void put_map_place(Campaign& campaign, MapPlace place);
// Its page stays in the annals.
void remove_map_place(Campaign& campaign, const MapPlace& place);
void rename_map_place(Campaign& campaign, const std::string& from, const std::string& to);
// `name`, or "`name` 2" and so on if the map or the annals have it already.
std::string unused_place_name(const Campaign& campaign, const std::string& name);

// The hex that a player means by its number, a place, a party or a force. Throws InputError.
Hex hex_meant(const Campaign& campaign, std::string_view typed);
// For the annals: a link to the hex's place, or else "the forest at 0203".
std::string hex_phrase(const Campaign& campaign, Hex hex);
// The same as a whereabouts: "at [[Millbrook]]", "in the forest at 0203".
std::string where_phrase(const Campaign& campaign, Hex hex);

// Gives a hex to a holder outright; with no name, it goes back to whoever holds the nearest place.
void claim_hex(Campaign& campaign, Hex hex, const std::string& holder);
// The places as a map shows them: the company holds its holdings, and any that it guards and nobody else holds.
std::vector<MapPlace> with_holders(const Campaign& campaign, std::vector<MapPlace> places);
// Each holder's hexes: its places, the hexes beside them, and those that it claims.
std::map<std::string, std::vector<Hex>> held_hexes(const Campaign& campaign);

}  // namespace muster::campaign
