#pragma once

#include <functional>
#include <span>
#include <string>

#include "campaign/frame/campaign.h"
#include "world/map/chart.h"
#include "world/map/wilderness.h"

namespace muster {

// A hex is saved by its name.
void to_json(Json& json, const Hex& hex);
void from_json(const Json& json, Hex& hex);

}  // namespace muster

// The campaign's chart, saved a sheet to a record.
namespace muster::campaign {

// Where the company stands on a blank map.
inline constexpr Hex starting_hex{10, 10};

world::Wilderness wilderness_of(const Campaign& campaign);

// Whether anything has been charted. Until then the map shows the starting hex alone.
bool map_has_begun(const Campaign& campaign);
// Changes whenever the chart does.
std::string chart_revision(const Campaign& campaign);

world::Chart load_chart(const Campaign& campaign);
// Only the sheets that hold these hexes and their neighbours.
world::Chart load_chart_near(const Campaign& campaign, std::span<const Hex> hexes);
world::Ground ground_at(const Campaign& campaign, Hex hex);

// `edit` may change these hexes and their neighbours.
void edit_chart(Campaign& campaign, std::span<const Hex> hexes, const std::function<void(world::Chart&)>& edit);
void put_ground(Campaign& campaign, Hex hex, const world::Ground& ground);
// Lays another chart over the campaign's. Hexes that have been visited stay so.
void overlay_chart(Campaign& campaign, const world::Chart& other, world::Sight sight);

}  // namespace muster::campaign
