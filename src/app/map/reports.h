#pragma once

#include "app/style.h"
#include "campaign/map/encounters.h"
#include "campaign/map/painting.h"

// What stands on the map, as replies give it.
namespace muster::app::maps {

Json party_report(const campaign::Campaign& campaign, const campaign::Party& party);
// Where such a party is, where it is bound, its food, and whom it faces.
std::string show_party_report(const Json& party, const Style& style);
Json force_report(const campaign::Campaign& campaign, const campaign::Force& force);
// {"frame"}, and "picture" if there is one.
Json painting_report(const campaign::Campaign& campaign);

}  // namespace muster::app::maps
