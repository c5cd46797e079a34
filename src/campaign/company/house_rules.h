#pragma once

#include <string>

#include "campaign/frame/campaign.h"

namespace muster::campaign {

// Lays a JSON merge patch over a section's house rules, from now on; a null restores a default.
// Throws InputError if a value is not of its default's kind, or if the area finds that it cannot play the result.
void change_house_rules(Campaign& campaign, const std::string& section, const Json& patch);

// The company's own part of that check.
void check_company_rules(const Campaign& campaign, std::string_view section);

}  // namespace muster::campaign
