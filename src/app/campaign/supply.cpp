#include <fmt/format.h>

#include "app/campaign/areas.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

Json add_stores(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const std::string store = store_named(campaign, arguments["store"].get<std::string>());
  const double amount = checked_amount(arguments["amount"], "the amount");
  change_store(campaign, party.id, store, amount, "added");
  record_line(campaign,
              {.topic = "supply", .text = fmt::format("Took in {}.", amount_text(amount, store)), .party = party.id});
  return upkeep_reply(campaign, party.id);
}

}  // namespace

std::vector<Command> supply_commands() {
  return {campaign_action("stores add", "Add rations, coin or any other store",
                          {{"store", Takes::text, "rations, coin, or any name", Given::position},
                           {"amount", Takes::number, "How much", Given::position},
                           party_parameter},
                          add_stores, show_with_upkeep)};
}

}  // namespace muster::app::company
