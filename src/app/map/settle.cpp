#include "app/campaign/areas.h"
#include "app/map/areas.h"
#include "base/text.h"
#include "campaign/frame/entries.h"
#include "campaign/map/settling.h"
#include "campaign/map/tokens.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

MapPlace place_given(const Campaign& campaign, const Party& party, const Json& arguments) {
  if (arguments.contains("place")) return map_place_named(campaign, arguments.value("place", ""));
  const std::vector<MapPlace> here = places_in(campaign, token_of(campaign, party.id).hex);
  if (here.empty()) throw InputError(party.name + " stands at no named place", "Name one: map place NAME --kind ruin");
  return here.front();
}

Json claim(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  claim_place(campaign, party, place_given(campaign, party, arguments));
  return party_reply(campaign, party.id);
}

Json garrison(Campaign& campaign, const Json& arguments) {
  const world::Wilderness rules = wilderness_of(campaign);
  const Party party = chosen_party(campaign, arguments);
  const MapPlace place = place_given(campaign, party, arguments);
  const Garrison terms{
      .people = company::chosen_people(campaign, arguments),
      .tithe = bounded(arguments, "tithe", usual_tithe(campaign, rules, place), 1, 1'000'000'000),
      .every = bounded(arguments, "every", rules.tithe_every, 1, 1000),
      .paid_to = arguments.contains("paid_to") ? find_party(campaign, arguments.value("paid_to", "")).id : ""};
  if (terms.tithe == 0) {
    throw InputError(fmt::format("{} is a {}, with nobody to pay a tithe", place.name, name_of(place.site)),
                     "Claim it instead, or name a --tithe.");
  }
  if (const auto deals = tithes_text(campaign, place); !deals.empty()) {
    throw InputError(fmt::format("there is already a deal with {}", place.name), "Change it with: deal change");
  }
  return party_reply(campaign, garrison_place(campaign, party, place, terms));
}

Json hold(Campaign& campaign, const Json& arguments) {
  std::string holder = holder_given(arguments);
  if (fold(holder) == fold(company_name(campaign))) holder = company_name(campaign);
  const std::vector<std::string> names = arguments["places"];
  const std::vector<Hex> hexes = hexes_given(campaign, arguments, "places");
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto place = find_map_place(campaign, names[i]);
    if (!place) {
      claim_hex(campaign, hexes[i], holder);
      continue;
    }
    hand_place_to(campaign, *place, holder);
    record_line(campaign, {"map", fmt::format("{} passed to {}.", link_to(place->name),
                                              holder.empty() ? "nobody" : link_to(holder))});
  }
  return {{"summary", fmt::format("Gave {} to {}.", counted(std::ssize(hexes), "hex", "hexes"),
                                  holder.empty() ? "nobody" : holder)}};
}

Json cede(Campaign& campaign, const Json& arguments) {
  cede_holding(campaign, arguments.value("place", ""), holder_given(arguments),
               arguments.value("with_civilians", false));
  return company::upkeep_reply(campaign, main_party);
}

}  // namespace

std::string holder_given(const Json& arguments) {
  const std::string holder = checked_name(arguments.value("holder", ""), "holder");
  return fold(holder) == "nobody" ? "" : holder;
}

std::vector<Command> settle_commands() {
  const Parameter place{"place", Takes::text, "The place (default: where the party is)", Given::optional_position};
  return {
      campaign_action("map claim", "Take a place as a holding of the company", {place, party_parameter}, claim,
                      show_with_party),
      campaign_action("map garrison", "Guard a settlement in return for a tithe",
                      {place,
                       {"unit", Takes::texts, "Who stays, such as \"10 Pikes\" (default: the whole party)"},
                       {"tithe", Takes::integer, "Rations each time (default: by its size)"},
                       {"every", Takes::integer, "Days between tithes (default: 7)"},
                       {"paid_to", Takes::text, "The party that it is carted to (default: the garrison)"},
                       party_parameter},
                      garrison, show_with_party),
      company::upkeep_action(
          "holding cede", "Hand a holding over, and end the deals with it",
          {{"place", Takes::text, "The holding", Given::position},
           {"holder", Takes::text, "Who takes it, or nobody", Given::position},
           {"with_civilians", Takes::flag, "The civilians there stay with it, and leave the roster"}},
          cede),
      campaign_action("map hold", "Say who holds places or hexes",
                      {{"holder", Takes::text, "A faction, the company, or nobody", Given::position},
                       {"places", Takes::texts, "Places or hexes", Given::position}},
                      hold, show_summary),
  };
}

}  // namespace muster::app::maps
