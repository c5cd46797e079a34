#pragma once

#include <optional>
#include <string>

#include "campaign/company/roster.h"

namespace muster::campaign {

// The coin that one of a store costs where the party stands. Only rations have a price.
std::optional<double> price_of(const Campaign& campaign, const Party& party, const std::string& store);
// What it costs to put one person in these arms, who has `held` already.
double outfit_price(const Campaign& campaign, const Arms& arms, const Arms& held = {});
// A month's pay for one person, and their outfit.
double hiring_price(const Campaign& campaign, const Unit& unit);
double monthly_pay(const Campaign& campaign, const Arms& arms);

// What the party's place can still spare of "rations" or "recruits"; nothing if it has no size, and so no limit.
std::optional<double> market_stock(const Campaign& campaign, const Party& party, const std::string& goods);
// Throws InputError if the place cannot spare so much.
void draw_on_market(Campaign& campaign, const Party& party, const std::string& goods, double amount);

}  // namespace muster::campaign
