#include "campaign/map/parley.h"

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "app/map/areas.h"
#include "base/text.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json hold_parley(Campaign& campaign, const Json& arguments) {
  constexpr int largest_modifier = 100;
  const Party party = chosen_party(campaign, arguments);
  talk_to_strangers(campaign, party, bounded(arguments, "modifier", 0, -largest_modifier, largest_modifier));
  return party_reply(campaign, party.id);
}

void enlist_strangers(Campaign& campaign, const Party& party, const std::string& ending) {
  const Encounter encounter = unfought_encounter(campaign, party);
  std::vector<std::string> joined;
  for (const Json& troops : encounter.units) {
    Unit unit{.name = free_unit_name(campaign, page_name(troops.value("name", encounter.name))),
              .party = party.id,
              .arms = company::chosen_arms(campaign, troops)};
    enrol(campaign, unit, troops.value("count", 1));
    joined.push_back(fmt::format("{} as {}", describe(unit, unit.count), unit.name));
  }
  forget_encounter(campaign, party.id);
  if (!encounter.force.empty()) remove_force(campaign, encounter.force);
  record_line(campaign, {.topic = "muster",
                         .text = fmt::format("{} joined us, with {}{}", encounter.name, listed(joined), ending),
                         .party = party.id});
}

Json settle_meeting(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const std::string outcome = fold(arguments.value("outcome", ""));
  const double cost = checked_amount(arguments.value("cost", 0.0), "the cost", true);
  change_store(campaign, party.id, coin_store, -cost, "paid to " + unfought_encounter(campaign, party).mention());
  const std::string ending = (cost > 0 ? ", for " + amount_text(cost, coin_store) : "") + company::ending(arguments);
  if (outcome == "peace") {
    make_peace(campaign, party, ending);
  } else if (outcome == "withdraw") {
    see_strangers_off(campaign, party, ending);
  } else if (outcome == "join") {
    enlist_strangers(campaign, party, ending);
  } else {
    throw unknown_word("outcome", outcome, {"peace", "withdraw", "join"});
  }
  return company::upkeep_reply(campaign, party.id);
}

}  // namespace

std::vector<Command> parley_commands() {
  return {campaign_action(
              "encounter talk", "Talk with the strangers, and roll their reaction afresh",
              {{"modifier", Takes::integer, "Add this to the roll, for a gift or a good case"}, party_parameter},
              hold_parley, show_with_party),
          company::upkeep_action("encounter settle", "End a meeting on terms, or as they withdraw or join us",
                                 {{"outcome", Takes::text, "peace, withdraw or join", Given::position},
                                  {"cost", Takes::number, "Coin that we pay them"},
                                  company::reason_parameter,
                                  party_parameter},
                                 settle_meeting)};
}

}  // namespace muster::app::maps
