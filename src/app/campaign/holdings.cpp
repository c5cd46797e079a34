// Settlements, holdings and standing.
#include <fmt/format.h>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/detachments.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"
#include "campaign/company/talk.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

Json settlements_view(const Campaign& campaign, const Json& /*arguments*/) {
  Json list = Json::array();
  const std::vector<Party> parties = all_parties(campaign);
  for (const Settlement& settlement : all_settlements(campaign)) {
    double yield = 0;
    Json present = Json::array();
    for (const Party& party : parties) {
      if (fold(party.place) != fold(settlement.name)) continue;
      present.push_back(party.name);
      yield += daily_yield(campaign, party, party.day + 1);
    }
    list.emplace_back(settlement)
        .update({{"standing", standing_with(campaign, settlement.name)},
                 {"parties", present},
                 {"daily_yield", amount_json(yield)},
                 {"factor", yield_factor(settlement, parties[0].day + 1)}});
  }
  return {{"settlements", list}};
}

std::string show_settlements(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& place : data["settlements"]) {
    std::string holding;
    if (place["holding"])
      holding = style(Ink::green, fmt::format("ours: {} a day", amount_text(place["daily_yield"], rations_store)));
    for (const Json& improvement : place["improvements"])
      holding += fmt::format(", {} ×{}", improvement.value("name", ""), improvement.value("factor", 1.0));
    rows.push_back({style(Ink::bold, place.value("name", "")), place.value("size", ""),
                    fmt::format("standing {:+}", place.value("standing", 0)), join(place["parties"], ", "), holding});
  }
  return rows.empty() ? "The books know no place yet. Name one: settlement set NAME --size village\n" : columns(rows);
}

Json set_settlement(Campaign& campaign, const Json& arguments) {
  Settlement place = get_settlement(campaign, arguments["name"].get<std::string>());
  place.size = fold(arguments.value("size", place.size));
  if (arguments.value("holding", false)) place.holding = true;
  if (arguments.value("lost", false)) place.holding = false;
  put_settlement(campaign, place);
  std::vector<std::string> facts;
  if (!place.size.empty()) facts.push_back("a " + place.size);
  if (place.holding || arguments.contains("lost"))
    facts.emplace_back(place.holding ? "a holding of ours" : "ours no longer");
  record_line(campaign,
              {"supply", fmt::format("{} is {}.", link_to(place.name), facts.empty() ? "known to us" : listed(facts))});
  return {{"settlement", place}};
}

Json work_holding(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  if (party.heads.civilians == 0) {
    throw InputError(fmt::format("{} has no civilians to work", party.name),
                     "Add some: recruit NAME --count N --status civilian");
  }
  Settlement place = get_settlement(campaign, arguments["name"].get<std::string>());
  place.holding = true;
  put_settlement(campaign, place);
  place_party(campaign, party.id, place.name);
  const double yield = daily_yield(campaign, get_party(campaign, party.id), party.day + 1);
  record_line(campaign,
              {.topic = "supply",
               .text = fmt::format("Put {} to work at {}, for {} a day.", counted(party.heads.workers, "civilian"),
                                   link_to(place.name), amount_text(yield, rations_store)),
               .party = party.id});
  return upkeep_reply(campaign, party.id);
}

Json improve_holding(Campaign& campaign, const Json& arguments) {
  constexpr double largest_factor = 100;
  const Party party = chosen_party(campaign, arguments);
  Settlement place = get_settlement(campaign, arguments["name"].get<std::string>());
  if (!place.holding)
    throw InputError(fmt::format("{} is not a holding of ours", place.name), "First: holding work NAME");
  const world::Calendar calendar = calendar_of(campaign);
  const Improvement improvement{checked_name(arguments.value("by", "improvement"), "improvement"), arguments["factor"],
                                calendar.parse(arguments.value("from", "tomorrow"), party.day)};
  place.improvements.push_back(improvement);
  if (!(improvement.factor > 0 && improvement.factor <= largest_factor) ||
      yield_factor(place, world::furthest_day) > largest_factor * largest_factor) {
    throw InputError("the factor must be above 0 and 100 at most, and all of a holding's together 10,000 at most");
  }
  put_settlement(campaign, place);
  change_store(campaign, party.id, coin_store, -checked_amount(arguments.value("cost", 0.0), "the cost", true),
               improvement.name + " at " + place.name);
  record_line(campaign, {.topic = "supply",
                         .text = fmt::format("{} will yield {} times as much from {}: {}", link_to(place.name),
                                             improvement.factor, calendar.date(improvement.from).text,
                                             sentence(improvement.name)),
                         .party = party.id});
  return upkeep_reply(campaign, party.id);
}

Json standings_view(const Campaign& campaign, const Json& /*arguments*/) {
  Json list = Json::array();
  for (const Record& record : campaign.scan("standing")) list.push_back(record.value);
  return {{"standings", list}, {"most", amount_json(company_rule(campaign, "standing", "most"))}};
}

std::string show_standings(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& one : data["standings"]) {
    const int standing = one["standing"];
    rows.push_back({style(standing < 0 ? Ink::red : Ink::green, fmt::format("{:+}", standing)), one.value("name", "")});
  }
  return rows.empty() ? "Nobody has an opinion of the company yet.\n" : columns(rows);
}

Json set_standing(Campaign& campaign, const Json& arguments) {
  const std::string name = arguments["name"];
  const auto most = static_cast<int>(company_rule(campaign, "standing", "most"));
  const int change = bounded(arguments, "standing", 0, -most, most) - standing_with(campaign, name);
  Json reply = {{"standing", move_standing(campaign, name, change, arguments.value("reason", ""))}};
  if (change == 0) reply["warnings"] = {"That is our standing there already, so nothing was changed."};
  return reply;
}

Json spread_rumour(Campaign& campaign, const Json& arguments) {
  constexpr int largest_modifier = 100;
  const std::string among = checked_name(arguments.value("among", ""), "place or faction");
  const std::string tale(trim(arguments.value("tale", "")));
  if (tale.empty()) throw InputError("a rumour needs some words");
  spread_word(campaign, chosen_party(campaign, arguments),
              {among, fmt::format("We put a rumour about, for the ears of {}: “{}”", link_to(among), sentence(tale)),
               bounded(arguments, "modifier", 0, -largest_modifier, largest_modifier)});
  return {{"standing", standing_with(campaign, among)}};
}

}  // namespace

std::vector<Command> holdings_commands() {
  const Parameter place{"name", Takes::text, "The place", Given::position};
  return {
      campaign_view("settlements", "List the places in the books, and what our holdings yield", {}, settlements_view,
                    show_settlements),
      campaign_action("settlement set", "Say how large a place is, and whether it is ours",
                      {place,
                       {"size", Takes::text, "hamlet, village, town or city, which limits what it can spare"},
                       {"holding", Takes::flag, "It is a holding of ours"},
                       {"lost", Takes::flag, "It is ours no longer"}},
                      set_settlement),
      upkeep_action("holding work", "Settle a party at a holding, where its civilians work", {place, party_parameter},
                    work_holding),
      upkeep_action("holding improve", "Multiply a holding's yield from a date",
                    {place,
                     {"factor", Takes::number, "Such as 1.5 or 2", Given::position},
                     {"by", Takes::text, "What does it: a mill, an ally"},
                     {"from", Takes::text, "The first date (default: tomorrow)"},
                     {"cost", Takes::number, "Coin that it costs"},
                     party_parameter},
                    improve_holding),
      campaign_view("standing", "List how places and factions regard the company", {}, standings_view, show_standings),
      campaign_action("standing set", "Set the company's standing with a place or faction",
                      {{"name", Takes::text, "The place or faction", Given::position},
                       {"standing", Takes::integer, "From -3 to +3", Given::position},
                       reason_parameter},
                      set_standing),
      campaign_action("rumour spread", "Put a tale about, and roll how it moves the company's standing",
                      {{"among", Takes::text, "The place or faction that is to hear it", Given::position},
                       {"tale", Takes::text, "What is said", Given::position},
                       {"modifier", Takes::integer, "Add this to their reaction, for proof or a show of strength"},
                       party_parameter},
                      spread_rumour),
  };
}

}  // namespace muster::app::company
