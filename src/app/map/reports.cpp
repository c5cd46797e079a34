#include "app/map/reports.h"

#include <cmath>

#include "base/text.h"
#include "campaign/annals/links.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/days.h"
#include "campaign/company/forecast.h"
#include "campaign/company/stores.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/seasons.h"
#include "store/map/tiling.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json trail_json(const Token& token) {
  Json trail = Json::array();
  for (const Footstep& step : token.trail) trail.push_back(step.hex);
  return trail;
}

std::string plain_phrase(const Campaign& campaign, Hex hex) { return without_links(hex_phrase(campaign, hex)); }

Json encounter_report(const Campaign& campaign, const Encounter& encounter) {
  const Json field = battlefield_for(campaign, encounter);
  return {{"name", encounter.name},
          {"text", troops_text(encounter.units)},
          {"units", encounter.units},
          {"reaction", encounter.reaction},
          {"hostile", encounter.hostile()},
          {"ground",
           fmt::format("{} ground {}{}", field["rough"] == true ? "rough" : "open",
                       without_links(where_phrase(campaign, encounter.hex)), encounter.night ? ", by night" : "")},
          {"battle", is_being_fought(campaign, encounter) ? battle_key(encounter.battle) : ""}};
}

}  // namespace

Json party_report(const Campaign& campaign, const Party& party) {
  const Token token = token_of(campaign, party.id);
  const world::Date date = date_of(campaign, party.day);
  // A hex may hold several places.
  const std::optional<MapPlace> place = find_map_place(campaign, party.place);
  const std::optional<int> fed_for = days_of_food(campaign, party);
  Json report{{"id", party.id},
              {"name", party.name},
              {"hex", token.hex},
              {"where", place && place->hex == token.hex ? "at " + place->name
                                                         : without_links(where_phrase(campaign, token.hex))},
              {"trail", trail_json(token)},
              {"stops", token.stops},
              {"points", token.points},
              {"foragers", token.foragers},
              {"most_foragers", most_foragers(party)},
              {"forage_left", forage_left(campaign, wilderness_of(campaign), token.hex, party.day)},
              {"day", party.day},
              {"date", date.text},
              {"season", date.season},
              {"people", party.heads.people()},
              {"rations", amount_json(party.store(rations_store))},
              {"days_of_food", fed_for ? Json(*fed_for) : Json()}};
  if (!token.stops.empty()) report["bound_for"] = plain_phrase(campaign, token.stops.back());
  if (const auto weather = recorded_weather(campaign, party.day)) report["weather"] = name_of(*weather);
  if (const auto encounter = encounter_of(campaign, party.id))
    report["encounter"] = encounter_report(campaign, *encounter);
  return report;
}

std::string show_party_report(const Json& party, const Style& style) {
  std::string text = fmt::format("{}: {} on {}", style(Ink::bold, party.value("name", "")), party.value("where", ""),
                                 party.value("date", ""));
  if (party.contains("bound_for")) text += ", bound for " + party.value("bound_for", "");
  if (!party["days_of_food"].is_null()) text += ", with food for " + counted(party["days_of_food"], "day");
  text = wrapped(text + ".", style, "");
  if (!party.contains("encounter")) return text;
  const Json& encounter = party["encounter"];
  const std::string battle = encounter["battle"];
  const std::string who = style(encounter["hostile"] == true ? Ink::red : Ink::yellow,
                                fmt::format("{} ({}):", encounter.value("name", ""), encounter.value("reaction", "")));
  return text +
         wrapped(fmt::format("{} {}; {}.", who, encounter.value("text", ""), encounter.value("ground", "")), style,
                 "") +
         (battle.empty() ? "Next: encounter fight, talk, settle or leave" : "Next: play --battle " + battle) + "\n";
}

Json force_report(const Campaign& campaign, const Force& force) {
  std::string orders = "holding its ground";
  if (force.quarry == nearest_party) {
    orders = "chasing " + (force.chasing.empty() ? "the nearest party"
                                                 : get_party(campaign, force.chasing).name + ", the nearest party");
  } else if (!force.quarry.empty()) {
    orders = "chasing " + get_party(campaign, force.quarry).name;
  } else if (!force.token.stops.empty()) {
    orders = "marching on " + plain_phrase(campaign, force.token.stops.back());
  }
  return {{"name", force.name},           {"hex", force.token.hex},           {"trail", trail_json(force.token)},
          {"strength", force.strength()}, {"text", troops_text(force.units)}, {"orders", orders}};
}

Json painting_report(const Campaign& campaign) {
  const auto painting = find_painting(campaign);
  const world::Overlay overlay = painting ? painting->overlay() : world::Overlay{};
  Json report{{"frame",
               {{"pointed", overlay.pointed},
                {"origin", {overlay.origin.x, overlay.origin.y}},
                {"scale", {overlay.scale.x, overlay.scale.y}}}}};
  if (!painting) return report;
  const auto tidy = [](double number) { return std::round(number * 1000) / 1000; };
  const char* lattice = painting->pointed ? "pointed" : "flat";
  report["picture"] = {{"id", painting->id},
                       {"width", painting->width},
                       {"height", painting->height},
                       {"levels", painting->levels},
                       {"tile", store::picture_tile_side},
                       {"grid", painting->gridless ? "none" : lattice},
                       {"size", tidy(painting->step * painting->width)},
                       {"anchor", painting->anchor},
                       {"centre", {tidy(painting->across * painting->width), tidy(painting->down * painting->height)}},
                       {"stretch", tidy(painting->stretch)},
                       {"miles", tidy(wilderness_of(campaign).miles / painting->step)}};
  return report;
}

}  // namespace muster::app::maps
