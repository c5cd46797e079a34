#include "app/map/areas.h"
#include "app/map/reports.h"
#include "base/text.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"
#include "campaign/map/exploring.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/marching.h"
#include "campaign/map/seasons.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

constexpr int longest_march = 3'660;
constexpr std::size_t most_waypoints = 50;

// The party's token, with the stops and foragers that the arguments give it.
Token token_ordered(const Campaign& campaign, const Party& party, const Json& arguments) {
  Token token = token_of(campaign, party.id);
  token.foragers =
      bounded(arguments, "foragers", std::min(token.foragers, most_foragers(party)), 0, most_foragers(party));
  std::vector<Hex> stops = hexes_given(campaign, arguments, "via");
  if (stops.size() > most_waypoints) throw InputError(fmt::format("a march has at most {} waypoints", most_waypoints));
  if (arguments.contains("to")) {
    stops.push_back(hex_given(campaign, arguments, "to"));
  } else if (token.stops.empty()) {
    throw InputError(party.name + " is not bound anywhere", "Give a hex or a place: march 1208");
  } else {
    stops.insert(stops.end(), token.stops.begin(), token.stops.end());
  }
  stops.erase(stops.begin(), std::ranges::find_if(stops, [&](Hex stop) { return stop != token.hex; }));
  if (stops.empty()) throw InputError(party.name + " is already there");
  token.stops = stops;
  return token;
}

std::string no_route_to(const Campaign& campaign, Hex hex) {
  return fmt::format("There is no route to {}: water cuts it off. Paint a crossing, or go elsewhere.",
                     without_links(hex_phrase(campaign, hex)));
}

Json plan_reply(const Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Token token = token_ordered(campaign, party, arguments);
  const auto plan = plan_march(campaign, party, token.stops, token.foragers);
  if (!plan)
    return {{"cost", nullptr}, {"hexes", Json::array()}, {"message", no_route_to(campaign, token.stops.back())}};
  return {{"cost", plan->route.cost},
          {"hexes", plan->route.hexes},
          {"camps", plan->camps},
          {"days", plan->camps.size()},
          {"miles", (plan->route.hexes.size() - 1) * wilderness_of(campaign).miles},
          {"unknown", plan->unknown_hexes},
          {"rations_needed", amount_json(plan->rations)},
          {"rations", amount_json(party.store(rations_store))},
          {"short", amount_json(std::max(0.0, rounded_amount(plan->rations - party.store(rations_store))))}};
}

std::string show_plan(const Json& data, const Style& style) {
  if (data["cost"].is_null()) return data.value("message", "") + "\n";
  std::string text =
      fmt::format("{}: {}, {}.\n{}\n", style(Ink::bold, counted(data["days"], "day")), counted(data["miles"], "mile"),
                  counted(data["cost"], "travel point"), join(data["hexes"], " "));
  if (data["unknown"] > 0)
    text +=
        fmt::format("It crosses {}, so this is a guess.\n", counted(data["unknown"], "unknown hex", "unknown hexes"));
  text += fmt::format("It needs {}, with {} in hand", amount_text(data["rations_needed"], rations_store),
                      amount_text(data["rations"]));
  return text + (data["short"] > 0 ? ": " + style(Ink::red, amount_text(data["short"]) + " short") : "") + ".\n";
}

Advance days_ordered(const Party& party, const Json& arguments, int otherwise) {
  return {.party = party.id,
          .days = bounded(arguments, "days", otherwise, 1, longest_march),
          .events = !arguments.value("no_events", false),
          .push_on = arguments.value("push_on", false)};
}

Json days_reply(const Campaign& campaign, const std::string& party, const Advanced& advanced) {
  Json reply = party_reply(campaign, party);
  reply.update({{"days", advanced.days}, {"stops", Json::array()}, {"can_push_on", advanced.short_of_supplies}});
  for (const std::string& stop : advanced.stops) reply["stops"].push_back(without_links(stop));
  return reply;
}

Json run_march(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Token token = token_ordered(campaign, party, arguments);
  const Advance order = days_ordered(party, arguments, longest_march);
  if (!plan_march(campaign, party, token.stops, token.foragers)) {
    return days_reply(campaign, party.id, {.stops = {no_route_to(campaign, token.stops.back())}});
  }
  put_token(campaign, party.id, token);
  const Advanced advanced = march(campaign, order);
  Json reply = days_reply(campaign, party.id, advanced);
  reply["summary"] = fmt::format("{} marched for {}.", party.name, counted(advanced.days, "day"));
  return reply;
}

Json halt(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  Token token = token_of(campaign, party.id);
  token.stops.clear();
  token.points = 0;
  put_token(campaign, party.id, token);
  Json reply = party_reply(campaign, party.id);
  reply["summary"] = party.name + " called off its march.";
  return reply;
}

Json run_camp(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const int foragers = bounded(arguments, "foragers", 0, 0, most_foragers(party));
  return days_reply(campaign, party.id, camp(campaign, days_ordered(party, arguments, 1), foragers));
}

Json scout(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Hex hex = token_of(campaign, party.id).hex;
  const int seen = look_around(campaign, wilderness_of(campaign), hex);
  if (seen == 0) throw InputError(fmt::format("every hex round {} is already known", party.name));
  record_line(campaign, {.topic = "march",
                         .text = fmt::format("Scouts rode out from {}, and saw {}.", hex_phrase(campaign, hex),
                                             counted(seen, "new hex", "new hexes")),
                         .party = party.id});
  return party_reply(campaign, party.id);
}

Json reroll(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Hex hex = hex_given(campaign, arguments, "hex");
  const std::string only = fold(arguments.value("only", ""));
  if (!only.empty() && only != "terrain" && only != "discovery")
    throw unknown_word("roll", only, {"terrain", "discovery"});
  SecondLook look;
  if (arguments.contains("terrain")) look.terrain = world::terrain_named(arguments.value("terrain", ""));
  if (arguments.contains("discovery")) look.discovery = world::discovery_named(arguments.value("discovery", ""));
  const bool rolls_all = only.empty() && !look.terrain && !look.discovery;
  look.roll_terrain = rolls_all || only == "terrain";
  look.roll_discovery = (rolls_all && ground_at(campaign, hex).sight == world::Sight::visited) || only == "discovery";
  look_again(campaign, party.id, hex, look);
  return party_reply(campaign, party.id);
}

Json rule_weather(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const world::Weather weather = world::weather_named(arguments.value("weather", ""));
  set_weather(campaign, party.day + 1, weather);
  record_line(
      campaign,
      {.topic = "march", .text = fmt::format("The sky promised {} weather.", name_of(weather)), .party = party.id});
  return party_reply(campaign, party.id);
}

}  // namespace

Json party_reply(const Campaign& campaign, const std::string& party) {
  return {{"party", party_report(campaign, get_party(campaign, party))}};
}

std::string show_with_party(const Json& data, const Style& style) {
  std::string text = show_lines(data, style);
  for (const Json& stop : data.value("stops", Json::array()))
    text += wrapped(style(Ink::yellow, stop.get<std::string>()), style, "");
  if (data.value("can_push_on", false))
    text += "Find what is lacking, send --foragers, or take the consequences with --push-on.\n";
  return text + show_party_report(data["party"], style);
}

std::vector<Command> march_commands() {
  const Parameter to{"to", Takes::text, "A hex, place or party (default: where it was bound)",
                     Given::optional_position};
  const Parameter via{"via", Takes::texts, "A waypoint; give it again for more"};
  const Parameter foragers{"foragers", Takes::integer, "How many forage each day"};
  const Parameter no_events{"no_events", Takes::flag, "Roll no weather, lost ways, discoveries or encounters"};
  const Parameter push_on{"push_on", Takes::flag, "Go hungry or unpaid instead of stopping"};
  return {
      campaign_view("march plan", "Show the cheapest route, its days and its food",
                    {to, via, foragers, party_parameter}, plan_reply, show_plan),
      campaign_action(
          "march", "March day by day, until something happens",
          {to, via, {"days", Takes::integer, "Stop after so many days"}, foragers, no_events, push_on, party_parameter},
          run_march, show_with_party),
      campaign_action("march halt", "Give up a party's destination", {party_parameter}, halt, show_with_party),
      campaign_action("camp", "Stay in the hex, and perhaps forage",
                      {{"days", Takes::integer, "For how long (default: 1)", Given::optional_position},
                       foragers,
                       no_events,
                       push_on,
                       party_parameter},
                      run_camp, show_with_party),
      campaign_action("map scout", "Glimpse the hexes round a party", {party_parameter}, scout, show_with_party),
      campaign_action("map reroll", "Roll a hex again, or choose what is in it",
                      {{"hex", Takes::text, "A hex (default: where the party is)", Given::optional_position},
                       {"only", Takes::text, "Roll only its terrain, or only its discovery"},
                       {"terrain", Takes::text, "Choose its terrain"},
                       {"discovery", Takes::text, "Choose nothing, feature, settlement or encounter"},
                       party_parameter},
                      reroll, show_with_party),
      campaign_action("map weather", "Choose the weather of a party's next day",
                      {{"weather", Takes::text, "severe, poor, fair or fine", Given::position}, party_parameter},
                      rule_weather, show_with_party),
  };
}

}  // namespace muster::app::maps
