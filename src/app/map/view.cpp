#include "app/map/areas.h"
#include "app/map/campaign_scene.h"
#include "app/map/hex_text.h"
#include "app/map/map_files.h"
#include "app/map/reports.h"
#include "base/text.h"
#include "campaign/company/places.h"
#include "campaign/map/marching.h"
#include "campaign/map/seasons.h"
#include "campaign/map/settling.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json hexes_round(const Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Hex centre = hex_given(campaign, arguments, "around");
  const int radius = radius_given(arguments, 2, 20);
  const world::Chart chart = load_chart_near(campaign, world::hexes_within(centre, radius));
  formats::Scene scene = scene_of(campaign, chart, arguments.value("unknown", false));
  const Token token = token_of(campaign, party.id);
  if (!token.stops.empty()) {
    if (const auto plan = plan_march(campaign, party, token.stops, token.foragers)) scene.route = plan->route.hexes;
  }
  Json data = neighbourhood(scene, centre, radius);
  data["party"] = party_report(campaign, party);
  return data;
}

std::string show_hexes_round(const Json& data, const Style& style) {
  return draw_neighbourhood(data, style) + "\n" + show_party_report(data["party"], style);
}

Json overview(const Campaign& campaign, const Json& arguments) {
  Json data = painting_report(campaign);
  data["revision"] = chart_revision(campaign);
  for (const char* list : {"parties", "forces", "places", "shades"}) data[list] = Json::array();
  for (const Party& party : all_parties(campaign)) data["parties"].push_back(party_report(campaign, party));
  for (const Force& force : all_forces(campaign)) data["forces"].push_back(force_report(campaign, force));
  const auto painting = find_painting(campaign);
  for (MapPlace& place : with_holders(campaign, shown_places(campaign, arguments.value("unknown", false)))) {
    if (place.pin) place.pin = painting->pixel_of(*place.pin);
    data["places"].push_back(place);
  }
  for (const formats::MapShade& shade : shades_of(campaign)) {
    data["shades"].push_back({{"holder", shade.holder}, {"colour", shade.colour}, {"hexes", shade.hexes}});
  }
  return data;
}

std::string show_overview(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& party : data["parties"]) {
    rows.push_back({party.value("hex", "") + ":", style(Ink::bold, party.value("name", "")),
                    counted(party["people"], "person", "people"), party["date"]});
  }
  for (const Json& force : data["forces"]) {
    rows.push_back({force.value("hex", "") + ":", style(Ink::red, force.value("name", "")),
                    counted(force["strength"], "fighter"), force["orders"]});
  }
  for (const Json& place : data["places"]) {
    const std::string holder = place["holder"];
    rows.push_back(
        {place.value("hex", "") + ":", place["name"], place["kind"], holder.empty() ? "" : "held by " + holder});
  }
  return columns(rows);
}

Json place_report(const Campaign& campaign, const world::Wilderness& rules, const MapPlace& place) {
  Json report = place;
  report.update({{"ours", get_settlement(campaign, place.name).holding},
                 {"standing", standing_with(campaign, place.name)},
                 {"tithe", {{"rations", usual_tithe(campaign, rules, place)}, {"every", rules.tithe_every}}},
                 {"deals", tithes_text(campaign, place)}});
  return report;
}

Json hex_report(const Campaign& campaign, const Json& arguments) {
  const world::Wilderness rules = wilderness_of(campaign);
  const Hex hex = hex_given(campaign, arguments, "hex");
  const world::Ground truth = ground_at(campaign, hex);
  const bool shown = truth.sight != world::Sight::unknown || arguments.value("unknown", false);
  const world::Ground ground = shown ? truth : world::Ground{};
  Json data{{"hex", hex},
            {"sight", name_of(ground.sight)},
            {"terrain", name_of(ground.terrain)},
            {"cost", nullptr},
            {"forage_left", nullptr},
            {"holder", ""},
            {"places", Json::array()},
            {"features", Json::array()}};
  if (ground.terrain != world::Terrain::none) {
    data["cost"] = world::entry_cost(ground, rules, world::Survey::whole_map);
    data["forage_left"] = forage_left(campaign, rules, hex, chosen_party(campaign, arguments).day);
  }
  for (const world::Line line : {world::Line::road, world::Line::river, world::Line::border}) {
    if (ground.has(line)) data["features"].push_back(name_of(line));
  }
  if (ground.crossing) data["features"].push_back("crossing");
  if (ground.pool) data["features"].push_back("pool");
  for (const MapPlace& place : with_holders(campaign, places_in(campaign, hex))) {
    if (shown || place.pin) data["places"].push_back(place_report(campaign, rules, place));
  }
  if (data["places"].empty() && ground.site != world::Site::none) data["features"].push_back(name_of(ground.site));
  for (const auto& [holder, hexes] : held_hexes(campaign)) {
    if (std::ranges::binary_search(hexes, hex)) data["holder"] = holder;
  }
  return data;
}

std::string show_hex_report(const Json& data, const Style& style) {
  std::vector<std::string> facts = data["features"];
  facts.insert(facts.begin(), data["sight"]);
  if (data["terrain"] != "none") facts.insert(facts.begin(), data["terrain"]);
  if (!data.value("holder", "").empty()) facts.push_back("held by " + data.value("holder", ""));
  std::string text = fmt::format("{}: {}.\n", style(Ink::bold, data.value("hex", "")), join(facts, ", "));
  if (data["cost"] == 0) {
    text += "It needs a crossing.\n";
  } else if (!data["cost"].is_null()) {
    text += fmt::format("{} to enter; {} to forage this season.\n", counted(data["cost"], "travel point"),
                        counted(data["forage_left"], "ration"));
  }
  for (const Json& place : data["places"]) {
    text += fmt::format("{} ({}), standing {:+}\n", place.value("name", ""), place.value("kind", ""),
                        place.value("standing", 0));
    for (const Json& deal : place["deals"]) text += fmt::format("  {}\n", deal.get<std::string>());
  }
  return text;
}

}  // namespace

std::vector<Command> view_commands() {
  return {
      campaign_view("map", "Draw the hexes round a party",
                    {{"around", Takes::text, "A hex or place to draw instead"},
                     {"radius", Takes::integer, "How many hexes round it (default: 2)"},
                     unknown_parameter,
                     party_parameter},
                    hexes_round, show_hexes_round),
      campaign_view("map list", "List the parties, forces and places on the map", {unknown_parameter}, overview,
                    show_overview),
      campaign_view("map hex", "Tell what is in a hex",
                    {{"hex", Takes::text, "A hex or place (default: where the party is)", Given::optional_position},
                     unknown_parameter,
                     party_parameter},
                    hex_report, show_hex_report),
  };
}

}  // namespace muster::app::maps
