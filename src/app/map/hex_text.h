#pragma once

#include <string>

#include "app/style.h"
#include "base/json.h"
#include "formats/map/scene.h"

// The map in the terminal.
namespace muster::app::maps {

// The hexes round `centre`, with what stands on each, as far as the scene lets them be seen.
Json neighbourhood(const formats::Scene& scene, Hex centre, int radius);
std::string draw_neighbourhood(const Json& neighbourhood, const Style& style);

}  // namespace muster::app::maps
