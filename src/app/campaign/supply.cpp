// Stores, trade, pay and morale.
#include <fmt/format.h>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/company/market.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

// What the commands on one store all begin with.
struct Goods {
  Party party;
  std::string store;
  double amount;

  Goods(const Campaign& campaign, const Json& arguments, bool may_be_zero = false)
      : party(chosen_party(campaign, arguments)),
        store(store_named(campaign, arguments["store"].get<std::string>())),
        amount(checked_amount(arguments["amount"], "the amount", may_be_zero)) {}

  std::string text() const { return amount_text(amount, store); }
};

Json supplied(Campaign& campaign, const Party& party, const std::string& text) {
  record_line(campaign, {.topic = "supply", .text = text, .party = party.id});
  return upkeep_reply(campaign, party.id);
}

Json add_stores(Campaign& campaign, const Json& arguments) {
  const Goods goods(campaign, arguments);
  change_store(campaign, goods.party.id, goods.store, goods.amount, arguments.value("reason", "added"));
  return supplied(campaign, goods.party, "Took in " + goods.text() + ending(arguments));
}

Json remove_stores(Campaign& campaign, const Json& arguments) {
  const Goods goods(campaign, arguments);
  change_store(campaign, goods.party.id, goods.store, -goods.amount, arguments.value("reason", "removed"));
  return supplied(campaign, goods.party, "Gave up " + goods.text() + ending(arguments));
}

Json set_stores(Campaign& campaign, const Json& arguments) {
  const Goods goods(campaign, arguments, true);
  change_store(campaign, goods.party.id, goods.store, goods.amount - goods.party.store(goods.store),
               arguments.value("reason", "recounted"));
  return supplied(campaign, goods.party, "Counted " + goods.text() + " in store" + ending(arguments));
}

Json trade(Campaign& campaign, const Json& arguments, bool buying) {
  const Goods goods(campaign, arguments);
  if (goods.store == coin_store) throw InputError("coin cannot be bought or sold", "Use: stores add coin N");
  std::optional<double> price = price_of(campaign, goods.party, goods.store);
  if (price && !buying) *price *= company_rule(campaign, "prices", "resale");
  if (arguments.contains("price")) price = arguments["price"].get<double>();
  if (!price && !arguments.contains("cost")) {
    throw InputError(fmt::format("the rules have no price for {}", goods.store),
                     "Give --price for each, or --cost for all.");
  }
  const double cost = checked_amount(arguments.value("cost", price.value_or(0) * goods.amount), "the cost", true);
  if (buying && goods.store == rations_store && !arguments.value("anyway", false)) {
    draw_on_market(campaign, goods.party, goods.store, goods.amount);
  }
  const std::string reason = fmt::format("{} {}", buying ? "bought" : "sold", goods.text());
  change_store(campaign, goods.party.id, coin_store, buying ? -cost : cost, reason);
  change_store(campaign, goods.party.id, goods.store, buying ? goods.amount : -goods.amount, reason);
  return supplied(
      campaign, goods.party,
      fmt::format("{} {}{} for {}.", buying ? "Bought" : "Sold", goods.text(),
                  goods.party.place.empty() ? "" : " at " + link_to(goods.party.place), amount_text(cost, coin_store)));
}

Json set_rations(Campaign& campaign, const Json& arguments) {
  Party party = chosen_party(campaign, arguments);
  const std::string share = fold(arguments["share"].get<std::string>());
  if (share != "half" && share != "full") throw unknown_word("share", share, {"half", "full"});
  party.half_rations = share == "half";
  put_party(campaign, party);
  return supplied(campaign, party, fmt::format("{} went on {} rations.", party.name, share));
}

Json pay_arrears(Campaign& campaign, const Json& arguments) {
  Party party = chosen_party(campaign, arguments);
  if (party.arrears == 0)
    throw InputError(fmt::format("{} is owed nothing", party.name), "Pay day is kept as time advances.");
  const double amount = std::min(party.arrears, checked_amount(arguments.value("amount", party.arrears), "the amount"));
  party.arrears = rounded_amount(party.arrears - amount);
  put_party(campaign, party);
  if (arguments.value("forgive", false))
    return supplied(campaign, party, fmt::format("Wrote off {} of back pay.", amount_text(amount, coin_store)));
  change_store(campaign, party.id, coin_store, -amount, "back pay");
  return supplied(campaign, party, fmt::format("Made good {} of back pay.", amount_text(amount, coin_store)));
}

Json set_morale(Campaign& campaign, const Json& arguments) {
  Party party = chosen_party(campaign, arguments);
  party.morale = bounded(arguments, "morale", 0, 0, static_cast<int>(company_rule(campaign, "morale", "most")));
  put_party(campaign, party);
  return supplied(campaign, party, fmt::format("Morale stands at {}{}", party.morale, ending(arguments)));
}

Json stores_view(const Campaign& campaign, const Json& /*arguments*/) {
  Json reply = {{"names", store_names(campaign)}};
  for (const Party& party : all_parties(campaign)) {
    Json& json = reply["parties"].emplace_back(party_json(campaign, party));
    json["ration_price"] = price_of(campaign, party, rations_store).value_or(0);
    for (const char* goods : {"rations", "recruits"}) {
      const std::optional<double> stock = market_stock(campaign, party, goods);
      json["market"][goods] = stock ? amount_json(*stock) : Json();
    }
  }
  return reply;
}

std::string show_stores(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{""}};
  for (const Json& party : data["parties"]) rows[0].push_back(style(Ink::bold, party.value("name", "")));
  for (const Json& store : data["names"]) {
    rows.push_back({store.get<std::string>()});
    for (const Json& party : data["parties"])
      rows.back().push_back(amount_text(party["stores"].value(store.get<std::string>(), 0.0)));
  }
  std::string text = columns(rows);
  for (const Json& party : data["parties"]) {
    if (party["market"]["rations"].is_null()) continue;
    text += fmt::format("{} can spare {}, at {} coin each, and {}.\n", party.value("place", ""),
                        amount_text(party["market"]["rations"], rations_store), party.value("ration_price", 0.0),
                        amount_text(party["market"]["recruits"], "recruits"));
  }
  return text;
}

}  // namespace

std::vector<Command> supply_commands() {
  const Parameter store{"store", Takes::text, "rations, coin, or any name", Given::position};
  const Parameter amount{"amount", Takes::number, "How much", Given::position};
  const Parameter price{"price", Takes::number, "Coin for each (default: the rules' price for rations)"};
  const Parameter cost{"cost", Takes::number, "Coin for all of it"};
  const std::vector<Parameter> goods = {store, amount, reason_parameter, party_parameter};
  return {
      campaign_view("stores", "List each party's stores", {}, stores_view, show_stores),
      upkeep_action("stores add", "Add rations, coin or any other store", goods, add_stores),
      upkeep_action("stores remove", "Spend, lose or give away stores", goods, remove_stores),
      upkeep_action("stores set", "Say how much of a store there is", goods, set_stores),
      upkeep_action("buy", "Buy stores with coin", {store, amount, price, cost, anyway_parameter, party_parameter},
                    [](Campaign& campaign, const Json& arguments) { return trade(campaign, arguments, true); }),
      upkeep_action("sell", "Sell stores for coin", {store, amount, price, cost, party_parameter},
                    [](Campaign& campaign, const Json& arguments) { return trade(campaign, arguments, false); }),
      upkeep_action("rations", "Go on half or full rations",
                    {{"share", Takes::text, "half or full", Given::position}, party_parameter}, set_rations),
      upkeep_action("pay", "Make good the pay that was missed",
                    {{"amount", Takes::number, "How much (default: all)", Given::optional_position},
                     {"forgive", Takes::flag, "Write it off instead"},
                     party_parameter},
                    pay_arrears),
      upkeep_action("morale", "Set morale, by ruling",
                    {{"morale", Takes::integer, "From 0 to 10", Given::position}, reason_parameter, party_parameter},
                    set_morale),
  };
}

}  // namespace muster::app::company
