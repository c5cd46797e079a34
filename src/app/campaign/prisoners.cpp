// Those whom we hold, and ours whom the enemy holds.
#include <fmt/format.h>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/company/market.h"
#include "campaign/company/stores.h"
#include "campaign/company/talk.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

// Some or all of a unit of prisoners.
struct Captives {
  Unit unit;
  int count;

  Captives(const Campaign& campaign, const Json& arguments) : unit(find_unit(campaign, arguments.value("name", ""))) {
    if (unit.status != prisoner || unit.count == 0)
      throw InputError(fmt::format("we do not hold {} prisoner", unit.name));
    count = bounded(arguments, "count", unit.count, 1, unit.count);
  }
};

Json parleyed(Campaign& campaign, const Unit& unit, const std::string& text) {
  record_line(campaign, {.topic = "muster", .text = text, .party = unit.party});
  return upkeep_reply(campaign, unit.party);
}

Json free_prisoners(Campaign& campaign, const Json& arguments) {
  auto [unit, count] = Captives(campaign, arguments);
  lose(campaign, unit, count, "freed");
  std::string text = "Set free " + some_of(unit, count) + ending(arguments);
  const std::string to = arguments.contains("to") ? checked_name(arguments.value("to", ""), "place or faction") : "";
  const std::string message(trim(arguments.value("message", "")));
  if (!to.empty() || !message.empty()) {
    text += fmt::format(" They carried our word{}{}", to.empty() ? "" : " to " + link_to(to),
                        message.empty() ? "." : ": “" + sentence(message) + "”");
  }
  if (to.empty()) return parleyed(campaign, unit, text);
  spread_word(campaign, get_party(campaign, unit.party),
              {to, text, static_cast<int>(company_rule(campaign, "standing", "mercy"))});
  return upkeep_reply(campaign, unit.party);
}

Json ransom_prisoners(Campaign& campaign, const Json& arguments) {
  auto [unit, count] = Captives(campaign, arguments);
  const double usual = count * monthly_pay(campaign, unit.arms) * company_rule(campaign, "prices", "ransom");
  const double coin = checked_amount(arguments.value("coin", usual), "the ransom", true);
  lose(campaign, unit, count, "ransomed");
  change_store(campaign, unit.party, coin_store, coin, "ransom of " + unit.name);
  return parleyed(campaign, unit,
                  fmt::format("Ransomed {} for {}.", some_of(unit, count), amount_text(coin, coin_store)));
}

Json recruit_prisoners(Campaign& campaign, const Json& arguments) {
  auto [unit, count] = Captives(campaign, arguments);
  if (unit.named) {
    unit.status = soldier;
    put_unit(campaign, unit);
    return parleyed(campaign, unit, unit_mention(unit) + ", our prisoner, took our coin and joined us.");
  }
  const std::string name =
      arguments.value("into", free_unit_name(campaign, unit.name.substr(0, unit.name.rfind(" (prisoners)"))));
  Unit fresh = empty_copy(unit, checked_name(name, "unit"));
  fresh.status = soldier;
  Unit ranks = unit_named(campaign, name).value_or(fresh);
  if (ranks.named || ranks.status != soldier || ranks.party != unit.party) {
    throw InputError(fmt::format("{} is not a unit of soldiers in the same party", ranks.name));
  }
  move_people(campaign, unit, ranks, count);
  return parleyed(campaign, unit, fmt::format("Swore in {}, to serve in {}.", counted(count, "prisoner"), ranks.name));
}

Json recover_captives(Campaign& campaign, const Json& arguments) {
  Unit unit = find_unit(campaign, arguments.value("name", ""));
  if (unit.captured == 0) throw InputError(fmt::format("the enemy holds nobody of {}", unit.name));
  const int count = bounded(arguments, "count", unit.captured, 1, unit.captured);
  if (arguments.value("lost", false)) {
    end_captivity(campaign, unit, count, false);
    return parleyed(campaign, unit, fmt::format("Gave up hope for {}, in enemy hands.", some_of(unit, count)));
  }
  const double cost = checked_amount(arguments.value("cost", 0.0), "the cost", true);
  change_store(campaign, unit.party, coin_store, -cost, "ransom of " + unit.name);
  end_captivity(campaign, unit, count, true);
  return parleyed(campaign, unit,
                  fmt::format("Back from captivity{}: {}.", cost > 0 ? ", for " + amount_text(cost, coin_store) : "",
                              some_of(unit, count)));
}

}  // namespace

std::vector<Command> prisoners_commands() {
  const Parameter name{"name", Takes::text, "The prisoner, or their line on the roster", Given::position};
  const Parameter count{"count", Takes::integer, "How many (default: all)"};
  return {
      upkeep_action("prisoners free", "Let prisoners go, perhaps with a message",
                    {name,
                     count,
                     reason_parameter,
                     {"message", Takes::text, "What they are to say"},
                     {"to", Takes::text, "The place or faction that hears it, which may move our standing there"}},
                    free_prisoners),
      upkeep_action("prisoners ransom", "Sell prisoners back",
                    {name, count, {"coin", Takes::number, "The ransom in all (default: three months of their pay)"}},
                    ransom_prisoners),
      upkeep_action(
          "prisoners recruit", "Swear prisoners in as soldiers",
          {name,
           count,
           {"into", Takes::text, "The unit that they join, and whose arms they take (default: one of their own)"}},
          recruit_prisoners),
      upkeep_action("captives recover", "Bring back our people from the enemy's hands",
                    {{"name", Takes::text, "Their unit, or the person", Given::position},
                     count,
                     {"cost", Takes::number, "The ransom that we pay (default: none)"},
                     {"lost", Takes::flag, "They will never come back"}},
                    recover_captives),
  };
}

}  // namespace muster::app::company
