#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/company/days.h"
#include "campaign/map/tokens.h"
#include "world/map/route.h"

namespace muster::campaign {

// What a march would take in fair weather, if the unknown turns out as guessed.
struct MarchPlan {
  world::Route route;
  std::vector<Hex> camps;  // where each day ends
  int unknown_hexes = 0;
  double rations = 0;
};

// Nothing if water cuts the way off.
std::optional<MarchPlan> plan_march(const Campaign& campaign, const Party& party, const std::vector<Hex>& stops,
                                    int foragers);

// Follows the stops of the party's token, day by day, until it arrives or something happens.
Advanced march(Campaign& campaign, Advance order);
// Stays in the hex, with the night's risks, and with foragers out if any.
Advanced camp(Campaign& campaign, Advance order, int foragers);

}  // namespace muster::campaign
