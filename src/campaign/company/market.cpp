#include "campaign/company/market.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "campaign/company/days.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"

namespace muster::campaign {
namespace {

// The party's place, restocked if a new period has begun.
Settlement market_at(const Campaign& campaign, const Party& party) {
  Settlement market = get_settlement(campaign, party.place);
  const int period = party.day / static_cast<int>(company_rule(campaign, "market", "every"));
  if (period > market.market_period) {
    market.market_period = period;
    market.rations_sold = market.recruits_raised = 0;
  }
  return market;
}

double& taken_from(Settlement& market, const std::string& goods) {
  return goods == rations_store ? market.rations_sold : market.recruits_raised;
}

}  // namespace

std::optional<double> price_of(const Campaign& campaign, const Party& party, const std::string& store) {
  if (store != rations_store) return {};
  return company_rule(campaign, "prices", date_of(campaign, party.day).winter() ? "winter_ration" : "ration");
}

double outfit_price(const Campaign& campaign, const Arms& arms, const Arms& held) {
  const Json& armor_prices = campaign.rules("company").at("prices").at("armor");
  const double armor = arms.armor == held.armor ? 0 : armor_prices.value(arms.armor, 0.0);
  return armor + (arms.mounted && !held.mounted ? company_rule(campaign, "prices", "mount") : 0);
}

double monthly_pay(const Campaign& campaign, const Arms& arms) {
  return pay_due(campaign, Unit{.count = 1, .arms = arms}.heads());
}

double hiring_price(const Campaign& campaign, const Unit& unit) {
  return (unit.status == soldier ? monthly_pay(campaign, unit.arms) : 0) + outfit_price(campaign, unit.arms);
}

std::optional<double> market_stock(const Campaign& campaign, const Party& party, const std::string& goods) {
  Settlement market = market_at(campaign, party);
  if (market.size.empty()) return {};
  const double stock = campaign.rules("company").at("market").at(goods).value(market.size, 0.0);
  return std::max(0.0, stock - taken_from(market, goods));
}

void draw_on_market(Campaign& campaign, const Party& party, const std::string& goods, double amount) {
  const std::optional<double> stock = market_stock(campaign, party, goods);
  if (!stock) return;
  Settlement market = market_at(campaign, party);
  if (amount > *stock) {
    throw InputError(
        fmt::format("{}, a {}, can spare only {} for now", market.name, market.size, amount_text(*stock, goods)),
        "Take fewer, come back later, or overrule it (--anyway).");
  }
  taken_from(market, goods) += amount;
  put_settlement(campaign, market);
}

}  // namespace muster::campaign
