#pragma once

#include "campaign/map/gazetteer.h"
#include "formats/map/scene.h"

namespace muster::app::maps {

// The places that the company knows of, or with `reveal` all of them.
std::vector<campaign::MapPlace> shown_places(const campaign::Campaign& campaign, bool reveal);
// The company's comes first. A holder keeps its colour for as long as no other wants it.
std::vector<formats::MapShade> shades_of(const campaign::Campaign& campaign);
// Tokens, names and holdings, over the campaign's `chart`.
formats::Scene scene_of(const campaign::Campaign& campaign, const world::Chart& chart, bool reveal);

}  // namespace muster::app::maps
