#include "app/map/areas.h"
#include "app/map/campaign_scene.h"
#include "app/map/map_files.h"
#include "base/text.h"
#include "campaign/frame/entries.h"
#include "campaign/map/painting.h"
#include "campaign/map/tokens.h"
#include "store/map/tiling.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

// The --word arguments join the campaign's own list, for the next map too.
world::MapWords words_for_import(Campaign& campaign, const Json& arguments) {
  if (arguments.contains("word")) {
    Json house_rules = campaign.get(house_rules_kind, "wilderness");
    house_rules.merge_patch(meanings_given(arguments).root);
    campaign.put(house_rules_kind, "wilderness", house_rules);
  }
  try {
    return world::map_words_from(campaign.rules("wilderness"));
  } catch (const InputError& error) {
    throw InputError(error.what(), error.mend());
  }
}

// A label is any text, while a place needs a name of its own that a link can hold.
int import_labels(Campaign& campaign, const formats::MapFile& map) {
  constexpr std::size_t longest_label = 120;
  int added = 0;
  for (const formats::MapLabel& label : map.labels) {
    std::string name = page_name(label.text);
    if (name.empty() || name.size() > longest_label) continue;
    const auto taken = [&] {
      const auto place = find_map_place(campaign, name);
      return parse_hex(name) || (place && place->hex != label.hex);
    };
    if (taken()) name = fmt::format("{} ({})", name, hex_name(label.hex));
    if (find_map_place(campaign, name)) continue;
    put_map_place(campaign, {name, label.hex, map.chart.at(label.hex).site});
    ++added;
  }
  return added;
}

// The greatest settlement, or else dry land, as near the middle as can be.
Hex landing_on(const world::Chart& chart) {
  const world::Bounds bounds = *chart.bounds();
  const Hex middle{(bounds.least.column + bounds.most.column) / 2, (bounds.least.row + bounds.most.row) / 2};
  std::optional<std::tuple<bool, bool, int, Hex>> best;
  chart.each([&](Hex hex, const world::Ground& ground) {
    const bool wet = ground.terrain == world::Terrain::water || ground.terrain == world::Terrain::none;
    const std::tuple rank{wet, !is_settlement(ground.site), distance(hex, middle), hex};
    if (!best || rank < *best) best = rank;
  });
  return std::get<Hex>(*best);
}

Json import_map(Campaign& campaign, const Json& arguments) {
  const formats::MapFile map = read_map_file(arguments["file"], words_for_import(campaign, arguments));
  if (map.labels.size() > most_imported_places) {
    throw InputError(fmt::format("it is over the limit of {} labels", with_commas(most_imported_places)),
                     "Each becomes a page of the annals. Label only its places.", {arguments["file"]["name"]});
  }
  const bool first = !map_has_begun(campaign);
  overlay_chart(campaign, map.chart, arguments.value("hidden", false) ? world::Sight::unknown : world::Sight::glimpsed);
  const int places = import_labels(campaign, map);
  if (first) {
    const Hex landing = landing_on(map.chart);
    for (const Party& party : all_parties(campaign)) {
      const auto place = find_map_place(campaign, party.place);
      set_party_down(campaign, party.id, place ? place->hex : landing);
    }
  }
  std::int64_t hexes = 0;
  map.chart.each([&](Hex /*hex*/, const world::Ground& /*ground*/) { ++hexes; });
  record_line(campaign, {"map", fmt::format("We came by a map of {} and {}, and stood {}.",
                                            counted(hexes, "hex", "hexes"), counted(places, "named place"),
                                            where_phrase(campaign, token_of(campaign, main_party).hex))});
  return {{"hexes", hexes},
          {"places", places},
          {"warnings", map.warnings},
          {"unknown_words", map.unknown_words},
          {"meanings", world::map_word_meanings()}};
}

formats::Backdrop backdrop_of(const Campaign& campaign, const Painting& painting) {
  int shrink = 0;
  while (std::max(painting.width, painting.height) >> shrink > formats::longest_backdrop_side) ++shrink;
  const world::Overlay overlay = painting.overlay();
  formats::Backdrop backdrop{overlay.from_picture({}), overlay.from_picture(painting.pixel_of({1, 1})),
                             !painting.gridless};
  const int side = store::picture_tile_side << shrink;
  for (int x = 0; x < painting.width; x += side) {
    for (int y = 0; y < painting.height; y += side) {
      const std::string tile = fmt::format("{}/{}_{}", painting.levels - 1 - shrink, x / side, y / side);
      const auto blob = campaign.saved().read_blob(tile_blob(painting.id, tile));
      if (!blob) continue;
      const auto far = [&](int from, int whole) { return static_cast<double>(std::min(from + side, whole)); };
      backdrop.tiles.push_back({overlay.from_picture({1.0 * x, 1.0 * y}),
                                overlay.from_picture({far(x, painting.width), far(y, painting.height)}), blob->bytes});
    }
  }
  return backdrop;
}

// On the page and in the terminal the player is also the referee, but an export may be for other eyes.
void keep_to_the_known(formats::Scene& scene) {
  const auto unknown = [&](Hex hex) { return scene.chart.at(hex).sight == world::Sight::unknown; };
  std::erase_if(scene.tokens, [&](const formats::MapToken& token) { return token.hostile && unknown(token.hex); });
  for (formats::MapToken& token : scene.tokens) {
    token.trail.erase(token.trail.begin(), std::find_if(token.trail.rbegin(), token.trail.rend(), unknown).base());
  }
  for (formats::MapShade& shade : scene.shades) std::erase_if(shade.hexes, unknown);
  std::erase_if(scene.shades, [](const formats::MapShade& shade) { return shade.hexes.empty(); });
}

Reply export_map(const Context& context, const Json& arguments) {
  Reply reply;
  reply.data = look(context, [&](const Campaign& campaign) {
    const world::Chart chart = load_chart(campaign);
    formats::Scene scene = scene_of(campaign, chart, arguments.value("unknown", false));
    if (arguments.contains("around") || arguments.contains("radius")) {
      const Hex centre = hex_given(campaign, arguments, "around");
      scene.window = world::Bounds{centre, centre}.widened(radius_given(arguments, 10, 1000));
    }
    if (!scene.reveal) keep_to_the_known(scene);
    // An SVG would carry the hidden parts of a picture with it, whatever it showed.
    const bool with_picture = scene.reveal || fold(arguments.value("format", "")) == "png";
    const auto painting =
        with_picture && !arguments.value("hexes_only", false) ? find_painting(campaign) : std::nullopt;
    if (painting) scene.backdrop = backdrop_of(campaign, *painting);
    for (formats::MapLabel& label : scene.labels) {
      const auto pin = painting ? find_map_place(campaign, label.text)->pin : std::nullopt;
      if (pin) label.pin = painting->overlay().from_picture(painting->pixel_of(*pin));
    }
    reply.files.push_back(exported_map(scene, arguments["format"].get<std::string>()));
    return Json();
  });
  return reply;
}

}  // namespace

std::vector<Command> exchange_commands() {
  return {
      campaign_action("map import", "Lay a Text Mapper file over the map",
                      {{"file", Takes::file, "A Text Mapper file", Given::position, formats::largest_map_file},
                       {"hidden", Takes::flag, "Keep its hexes unknown until they are explored"},
                       word_parameter},
                      import_map),
      {"map export",
       "Export the map as a picture or a Text Mapper file",
       {{"format", Takes::text, "svg, png, or text for Text Mapper", Given::position},
        {"output", Takes::output, "Where to save it"},
        unknown_parameter,
        {"hexes_only", Takes::flag, "Leave the painted map out"},
        {"around", Takes::text, "Only the hexes round this hex or place"},
        {"radius", Takes::integer, "How many hexes round it (default: 10)"}},
       export_map},
  };
}

}  // namespace muster::app::maps
