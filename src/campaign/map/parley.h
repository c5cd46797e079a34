#pragma once

#include <string>

#include "campaign/map/encounters.h"

// Meetings that do not come to blows. Each of these throws InputError unless the party faces strangers whom it is not
// yet fighting.
namespace muster::campaign {

Encounter unfought_encounter(const Campaign& campaign, const Party& party);

// Rolls the strangers' reaction afresh: with the company's standing, and 1 for or against it at odds of two to one.
void talk_to_strangers(Campaign& campaign, const Party& party, int modifier);

// These end the meeting. `ending` closes its line in the annals.
// A force gives up its chase and stays where it is, and the company's standing with the strangers rises.
void make_peace(Campaign& campaign, const Party& party, const std::string& ending);
// A force gives up its chase and goes back the way that it came.
void see_strangers_off(Campaign& campaign, const Party& party, const std::string& ending);

}  // namespace muster::campaign
