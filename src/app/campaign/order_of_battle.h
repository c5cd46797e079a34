#pragma once

#include <array>

#include "app/command.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/party.h"

// A party's soldiers, their allies and their enemy, written as a scenario.
namespace muster::app {

// How a unit on our side may begin a battle. Each is an option, and but for the first a unit's key in a scenario.
inline constexpr std::array<Parameter, 5> postures = {
    {{"holding", Takes::texts, "A unit on our side that stands its ground, as pikes do to form their line"},
     {"hidden", Takes::texts, "One that lies hidden"},
     {"cover", Takes::texts, "One that is in cover"},
     {"fortified", Takes::texts, "One that is behind walls"},
     {"flanking", Takes::texts, "One that comes from the side"}}};

struct OrderOfBattle {
  Json scenario;
  campaign::Engagement engagement;  // which of the scenario's units are who on the roster
};

// `request` is that of `engage`. Throws InputError.
OrderOfBattle drawn_up(const campaign::Campaign& campaign, const campaign::Party& party, const Json& request);

}  // namespace muster::app
