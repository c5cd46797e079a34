#pragma once

#include <optional>

#include "campaign/company/party.h"

namespace muster::campaign {

// How many more days the party can be fed if it stays where and as it is: by its rations, its civilians' work in each
// season to come, and the deals that it is keeping. Nothing if its food will never run out.
std::optional<int> days_of_food(const Campaign& campaign, const Party& party);

// The rations that those deals now bring it, less any that they cost, as a mean for each day.
double daily_supply(const Campaign& campaign, const Party& party);

}  // namespace muster::campaign
