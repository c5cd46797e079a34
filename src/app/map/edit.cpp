#include "app/map/areas.h"
#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/frame/entries.h"
#include "campaign/map/encounters.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/painting.h"
#include "campaign/map/settling.h"

namespace muster::app::maps {
namespace {

using namespace campaign;
using world::Ground;
using world::Sight;

const std::vector<std::string>& brush_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all(world::terrain_names.begin() + 1, world::terrain_names.end());
    all.insert(all.end(), world::line_names.begin(), world::line_names.end());
    all.insert(all.end(), world::sight_names.begin(), world::sight_names.end());
    all.insert(all.end(), {"crossing", "pool", "blank"});
    return all;
  }();
  return names;
}

template <typename Names>
bool is_among(const Names& names, std::string_view word) {
  return std::ranges::find(names, word) != names.end();
}

void paint_hex(world::Chart& chart, Hex hex, const std::string& brush, bool erase) {
  Ground& ground = chart.edit(hex);
  if (is_among(world::line_names, brush)) {
    if (erase) chart.erase(world::line_named(brush), hex);
  } else if (is_among(world::sight_names, brush)) {
    ground.sight = world::sight_named(brush);
    return;
  } else if (brush == "blank") {
    for (const std::string_view line : world::line_names) chart.erase(world::line_named(line), hex);
    ground = {};
    return;
  } else if (brush == "crossing" || brush == "pool") {
    (brush == "pool" ? ground.pool : ground.crossing) = !erase;
  } else {
    ground.terrain = erase ? world::Terrain::none : world::terrain_named(brush);
  }
  if (!erase) ground.sight = std::max(ground.sight, Sight::glimpsed);
}

Json paint(Campaign& campaign, const Json& arguments) {
  const std::string brush = fold(trim(arguments["brush"].get<std::string>()));
  if (!is_among(brush_names(), brush)) throw unknown_word("brush", brush, brush_names());
  const bool erase = arguments.value("erase", false);
  const bool is_line = is_among(world::line_names, brush);
  std::vector<Hex> hexes = hexes_given(campaign, arguments, "hexes");
  if (is_line) hexes = world::line_through(hexes);
  if (is_line && !erase && hexes.size() < 2) {
    throw InputError(fmt::format("a {} needs two hexes or more", brush), "Give both its ends.");
  }
  for (const Hex hex : brush == "blank" ? hexes : std::vector<Hex>()) {
    for (const MapPlace& place : places_in(campaign, hex)) {
      if (!place.pin) remove_map_place(campaign, place);
    }
  }
  edit_chart(campaign, hexes, [&](world::Chart& chart) {
    if (is_line && !erase) chart.draw(world::line_named(brush), hexes);
    for (const Hex hex : hexes) paint_hex(chart, hex, brush, erase);
  });
  std::ranges::sort(hexes);
  const auto count = std::unique(hexes.begin(), hexes.end()) - hexes.begin();
  return {{"summary", fmt::format("{} {}: {}.", erase ? "Erased" : "Painted", brush, counted(count, "hex", "hexes"))}};
}

std::string rename_on_map(Campaign& campaign, const std::string& from, const std::string& typed) {
  const std::string to = page_name(checked_name(typed, "place"));
  if (page_key(to) != page_key(from) && has_page(campaign, to)) {
    throw InputError(fmt::format("there is already a page \"{}\"", to), "Choose another name.");
  }
  announce_rename(campaign, map_place_named(campaign, from).name, to);
  return to;
}

Json name_place(Campaign& campaign, const Json& arguments) {
  std::string name = checked_name(arguments["name"].get<std::string>(), "place");
  if (arguments.value("rename", name) != name) name = rename_on_map(campaign, name, arguments.value("rename", ""));
  if (parse_hex(name))
    throw InputError(fmt::format("\"{}\" would be taken for a hex", name), "Give it a name with a letter.");
  const std::optional<MapPlace> before = find_map_place(campaign, name);
  MapPlace place = before.value_or(MapPlace{name});
  if (arguments.contains("x") != arguments.contains("y") || (arguments.contains("x") && arguments.contains("at"))) {
    throw InputError("give either --at, or both --x and --y");
  }
  if (arguments.contains("x")) {
    const Painting painting = painting_of(campaign);
    const world::Point pixel{arguments["x"], arguments["y"]};
    place.pin = painting.pin_at(pixel);
    place.hex = painting.overlay().hex_under(pixel);
  } else if (!before || arguments.contains("at")) {
    place.hex = hex_given(campaign, arguments, "at");
    place.pin.reset();
  }
  Ground ground = ground_at(campaign, place.hex);
  if (!before && places_in(campaign, place.hex).empty()) place.site = ground.site;
  if (arguments.contains("kind")) place.site = world::site_named(arguments["kind"].get<std::string>());
  if (!place.pin) ground.sight = std::max(ground.sight, Sight::glimpsed);
  put_ground(campaign, place.hex, ground);
  put_map_place(campaign, place);
  if (arguments.contains("holder")) hand_place_to(campaign, *find_map_place(campaign, name), holder_given(arguments));
  if (before) refresh_party_places(campaign, before->hex);
  refresh_party_places(campaign, place.hex);
  record_line(campaign, {.topic = "map",
                         .text = fmt::format("{} was {} the map, at {}.", link_to(place.name),
                                             before ? "drawn afresh on" : "put on", hex_name(place.hex)),
                         .party = chosen_party(campaign, arguments).id});
  return {{"hex", place.hex}};
}

Json erase_place(Campaign& campaign, const Json& arguments) {
  const MapPlace place = map_place_named(campaign, arguments["name"].get<std::string>());
  remove_map_place(campaign, place);
  refresh_party_places(campaign, place.hex);
  record_line(campaign, {"map", fmt::format("{} was struck off the map.", link_to(place.name))});
  return {};
}

Json move_party(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Hex hex = hex_given(campaign, arguments, "to");
  leave_encounter(campaign, party.id);
  set_party_down(campaign, party.id, hex);
  record_line(campaign, {.topic = "march",
                         .text = fmt::format("{} stood {}.", party.name, where_phrase(campaign, hex)),
                         .party = party.id});
  return {{"hex", hex}};
}

}  // namespace

std::vector<Command> edit_commands() {
  return {
      campaign_action("map paint", "Paint terrain, roads, rivers, crossings or fog",
                      {{"brush", Takes::text,
                        "A terrain; road, river, border, crossing or pool; unknown, glimpsed or visited; or blank",
                        Given::position},
                       {"hexes", Takes::texts, "The hexes; a line is drawn through them", Given::position},
                       {"erase", Takes::flag, "Rub it out instead"}},
                      paint, show_summary),
      campaign_action(
          "map place", "Name a place, or move it or change its kind",
          {{"name", Takes::text, "Its name, which is also its page in the annals", Given::position},
           {"at", Takes::text, "Its hex (default: where the party is)"},
           {"kind", Takes::text, "village, town, city, castle, tower, ruin, shrine, cave, camp or landmark"},
           {"holder", Takes::text, "Who holds it: a faction, the company, or nobody"},
           {"rename", Takes::text, "Its new name, here and in every link"},
           {"x", Takes::number, "Pin it on the painted map, so many pixels from the left"},
           {"y", Takes::number, "And so many from the top"},
           party_parameter},
          name_place),
      campaign_action("map erase", "Take a place off the map; its page stays",
                      {{"name", Takes::text, "The place", Given::position}}, erase_place),
      campaign_action("map move", "Set a party down in a hex, with no time passing",
                      {{"to", Takes::text, "A hex or place", Given::position}, party_parameter}, move_party),
  };
}

}  // namespace muster::app::maps
