// The chart as the page draws it.
#include "app/map/areas.h"
#include "campaign/map/painting.h"
#include "formats/map/artwork.h"

namespace muster::app::maps {
namespace {

Json look_json(const formats::Look& look) {
  return {{"colour", look.colour}, {"land", look.land}, {"marks", look.marks}};
}

Json stamps_json(const formats::Artwork& art) {
  Json stamps = Json::object();
  for (const auto& [name, strokes] : art.stamps()) {
    for (const formats::Stroke& stroke : strokes) {
      stamps[name].push_back({{"path", stroke.path},
                              {"fill", stroke.fill},
                              {"stroke", stroke.stroke},
                              {"width", stroke.width},
                              {"dash", stroke.dash},
                              {"at", {stroke.at.x, stroke.at.y}},
                              {"scale", stroke.scale}});
    }
  }
  return stamps;
}

// What the painter's palette offers, each as it would look.
Json brushes_json(formats::Artwork& art) {
  Json brushes = Json::array();
  const auto add = [&](std::string_view name, world::Ground ground) {
    ground.sight = world::Sight::visited;
    const int look = art.look_of({-farthest_hex, -farthest_hex}, ground);
    brushes.push_back({{"name", name}, {"look", look_json(art.looks()[look])}});
  };
  for (std::size_t kind = 1; kind < world::terrain_names.size(); ++kind) {
    add(world::terrain_names[kind], {world::Terrain(kind)});
  }
  add("crossing", {.terrain = world::Terrain::water, .crossing = true});
  for (std::size_t kind = 0; kind < world::line_names.size(); ++kind) {
    world::Ground ground;
    ground.exits[kind] = 0b010010;
    add(world::line_names[kind], ground);
  }
  add("pool", {.pool = true});
  return brushes;
}

Json chart_for_page(const campaign::Campaign& campaign, const Json& arguments) {
  const world::Chart chart = load_chart(campaign);
  const auto painting = find_painting(campaign);
  const bool pointed = painting && painting->pointed;
  const bool reveal = arguments.value("unknown", false);
  formats::Artwork art(chart, pointed, reveal);
  std::map<Hex, std::array<int, world::sheet_hexes>> looks;
  std::optional<world::Bounds> bounds;
  for (const auto& [corner, sheet] : chart.sheets()) {
    auto& drawn = looks[corner];
    for (int index = 0; index < world::sheet_hexes; ++index) {
      const Hex hex = world::hex_on_sheet(corner, index);
      drawn[index] = art.look_of(hex, sheet[index]);
      if (drawn[index] == 0) continue;
      if (!bounds) bounds = {hex, hex};
      bounds->include(hex);
    }
  }
  for (const Hex hex : painting ? std::vector<Hex>() : art.fringe()) {
    looks[world::sheet_of(hex)][world::index_on_sheet(hex)] = art.mist_look(hex);
  }

  Json data{{"side", world::sheet_side},
            {"sheets", Json::array()},
            {"outline", formats::hex_outline(pointed)},
            {"terrains", std::vector(world::terrain_names.begin() + 1, world::terrain_names.end())},
            {"fog", formats::Artwork::fog_colour()},
            {"bounds", bounds ? Json::array({bounds->least, bounds->most}) : Json()},
            {"brushes", brushes_json(art)},
            {"kinds", std::vector(world::site_names.begin() + 1, world::site_names.end())}};
  for (const auto& [corner, drawn] : looks) {
    // Built by moves, because a braced list would copy every number.
    Json& sheet = data["sheets"].emplace_back(Json::array({corner.column, corner.row}));
    sheet.emplace_back(drawn);
  }
  for (const formats::Look& look : art.looks()) data["looks"].push_back(look_json(look));
  for (const char* name : {"party", "force", "pin", "mist-0"}) art.symbol(name);
  data["stamps"] = stamps_json(art);
  return data;
}

}  // namespace

std::vector<Command> chart_commands() {
  Command chart =
      campaign_view("map chart", "How each hex looks",
                    {unknown_parameter, {"revision", Takes::text, "The overview's, so that a change asks again"}},
                    chart_for_page, nullptr);
  chart.fronts = Fronts::page;
  return {chart};
}

}  // namespace muster::app::maps
