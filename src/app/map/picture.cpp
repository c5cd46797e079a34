#include <cmath>

#include "app/map/areas.h"
#include "app/map/reports.h"
#include "base/text.h"
#include "campaign/frame/entries.h"
#include "campaign/map/gazetteer.h"
#include "store/map/tiling.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json painting_reply(const Campaign& campaign, std::string summary) {
  Json reply = painting_report(campaign);
  reply["summary"] = std::move(summary);
  return reply;
}

Reply bring_picture(const Context& context, const Json& arguments) {
  // Tiling takes a while, so the campaign is checked before it and is not locked during it.
  look(context, [](const Campaign& /*campaign*/) { return Json(); });
  const store::TiledPicture picture(*context.upload, context.upload->string(), context.progress, context.stop);
  const std::string id = fmt::format("{:016x}", picture.checksum());
  return {act(context, "map picture", arguments, [&](Campaign& campaign) {
    const auto before = find_painting(campaign);
    picture.each_tile([&](const std::string& tile, const std::string& bytes) {
      campaign.saved().write_blob(tile_blob(id, tile), "image/jpeg", bytes);
    });
    hang_painting(campaign, id, picture.width(), picture.height(), picture.levels());
    record_line(campaign,
                {"map", before ? "The map of the world was painted afresh." : "We came by a map of the world."});
    Json reply = painting_reply(campaign, fmt::format("Brought in a picture of {} by {} px.",
                                                      with_commas(picture.width()), with_commas(picture.height())));
    if (before && std::abs(1.0 * before->width * picture.height() / before->height / picture.width() - 1) > 0.01) {
      reply["warnings"] = {
          "This picture is not the shape of the last. Pins keep their share of its width and height; "
          "check them and the grid, or undo."};
    }
    return reply;
  })};
}

Reply picture_tile(const Context& context, const Json& arguments) {
  Reply reply;
  reply.data = look(context, [&](const Campaign& campaign) {
    auto blob = campaign.saved().read_blob(
        tile_blob(arguments["picture"].get<std::string>(), arguments["tile"].get<std::string>()));
    if (!blob) throw InputError("there is no such tile");
    reply.files.push_back({"tile.jpg", blob->media_type, std::move(blob->bytes)});
    return Json();
  });
  return reply;
}

Json drop_picture(Campaign& campaign, const Json& /*arguments*/) {
  remove_painting(campaign);
  return {{"summary", "Took the painted map away. Its pins stay as places in their hexes."}};
}

world::Point pixel_given(std::string_view text) {
  const auto halves = split(text, ',');
  const auto x = parse_number(trim(halves.front()));
  const auto y = parse_number(trim(halves.back()));
  if (halves.size() != 2 || !x || !y || std::abs(*x) > 1e7 || std::abs(*y) > 1e7) {
    throw InputError(fmt::format("\"{}\" is not a point", text), "Give pixels from the left and the top, like 120,85.");
  }
  return {*x, *y};
}

double measure_given(const Json& arguments, const char* name, double least, double most) {
  const double value = arguments[name];
  if (value >= least && value <= most) return value;
  throw InputError(fmt::format("{} must be from {} to {}", name, least, with_commas(static_cast<std::int64_t>(most))));
}

// In pixels, from one hex's centre to the next.
double hex_size_given(const Painting& painting, const Json& arguments, int hex_miles) {
  if (arguments.contains("size")) return measure_given(arguments, "size", 1, 100'000);
  if (arguments.contains("apart") != arguments.contains("to") ||
      (arguments.contains("to") && !arguments.contains("centre"))) {
    throw InputError("--centre, --to and --apart go together", "Give two points, and how far apart they are.");
  }
  if (arguments.contains("to")) {
    const world::Point from = pixel_given(arguments["centre"].get<std::string>());
    const world::Point to = pixel_given(arguments["to"].get<std::string>());
    const double hexes = measure_given(arguments, "apart", 1, 100'000) / (painting.gridless ? hex_miles : 1);
    return std::hypot(to.x - from.x, (to.y - from.y) / painting.stretch) / hexes;
  }
  if (arguments.contains("miles")) return painting.width * hex_miles / measure_given(arguments, "miles", 1, 100'000);
  return painting.step * painting.width;
}

Json lay_grid(Campaign& campaign, const Json& arguments) {
  Painting painting = painting_of(campaign);
  const std::string style = fold(arguments["style"].get<std::string>());
  if (style != "flat" && style != "pointed" && style != "none")
    throw unknown_word("grid", style, {"flat", "pointed", "none"});
  painting.gridless = style == "none";
  if (!painting.gridless) painting.pointed = style == "pointed";
  if (arguments.contains("stretch")) painting.stretch = measure_given(arguments, "stretch", 0.5, 2);
  if (painting.gridless) painting.stretch = 1;
  const int hex_miles = wilderness_of(campaign).miles;
  const double size = hex_size_given(painting, arguments, hex_miles);
  if (size < 1 || size > 100'000)
    throw InputError("that would make a hex less than a pixel or far more than the picture");
  painting.step = size / painting.width;
  if (arguments.contains("centre") && !painting.gridless) {
    const world::Point centre = pixel_given(arguments["centre"].get<std::string>());
    // The charted hexes stay where they were on the picture, as nearly as the new grid lets them.
    const world::Point anchored = painting.pixel_of({painting.across, painting.down});
    painting.across = centre.x / painting.width;
    painting.down = centre.y / painting.height;
    if (!arguments.contains("offset")) slide_painting(painting, painting.anchor, anchored);
  }
  if (arguments.contains("offset")) {
    const std::string offset = fold(arguments["offset"].get<std::string>());
    if (offset != "even" && offset != "odd") throw unknown_word("offset", offset, {"even", "odd"});
    number_from_corner(painting, offset == "odd");
  }
  put_painting(campaign, painting);
  return painting_reply(campaign, fmt::format("{} The picture is {:.0f} miles wide, and a hex {:.1f} px.",
                                              painting.gridless ? "Set the scale." : "Lined the grid up.",
                                              hex_miles / painting.step, size));
}

Json place_region(Campaign& campaign, const Json& arguments) {
  Painting painting = painting_of(campaign);
  const Hex hex = hex_given(campaign, arguments, "hex");
  const world::Point pixel = pixel_given(arguments["at"].get<std::string>());
  painting.pin_at(pixel);
  slide_painting(painting, hex, pixel);
  put_painting(campaign, painting);
  record_line(campaign, {"map", fmt::format("We learned where {} lies in the world.", hex_phrase(campaign, hex))});
  return painting_report(campaign);
}

Json measure(const Campaign& campaign, const Json& arguments) {
  const auto painting = find_painting(campaign);
  const world::Overlay overlay = painting ? painting->overlay() : world::Overlay{};
  std::optional<world::Point> last;
  double length = 0;
  for (const std::string typed : arguments["points"]) {
    const auto place = find_map_place(campaign, typed);
    world::Point point;
    if (place && place->pin) {
      point = overlay.from_picture(painting->pixel_of(*place->pin));
    } else if (!place && typed.find(',') != std::string::npos) {
      point = overlay.from_picture(pixel_given(typed));
    } else {
      point = world::centre_of(hex_meant(campaign, typed), overlay.pointed);
    }
    if (last) length += std::hypot(point.x - last->x, point.y - last->y);
    last = point;
  }
  return {{"miles", std::round(length / world::hex_height * wilderness_of(campaign).miles * 10) / 10}};
}

std::string show_measure(const Json& data, const Style& /*style*/) {
  return fmt::format("{} miles, as the crow flies.\n", data["miles"].get<double>());
}

}  // namespace

std::vector<Command> picture_commands() {
  return {
      {.name = "map picture",
       .summary = "Lay a painted map under the hexes, or swap in a larger export",
       .parameters = {{"file", Takes::upload, "A PNG, JPEG or WebP image", Given::position}},
       .run = bring_picture,
       .show = show_summary,
       .stops_itself = true},
      {.name = "map tile",
       .summary = "One tile of the painted map",
       .parameters = {{"picture", Takes::text, "The picture's id", Given::required_option},
                      {"tile", Takes::text, "LEVEL/COLUMN_ROW", Given::required_option}},
       .run = picture_tile,
       .fronts = Fronts::page},
      campaign_action("map picture remove", "Take the painted map away", {}, drop_picture, show_summary),
      campaign_action("map grid", "Line the hexes up with the painted map, or give it a scale",
                      {{"style", Takes::text, "flat, pointed or none", Given::position},
                       {"centre", Takes::text, "The centre of any painted hex, in pixels: X,Y"},
                       {"size", Takes::number, "Pixels from one hex's centre to the next"},
                       {"to", Takes::text, "Instead of --size: the centre of another hex in a straight line, X,Y"},
                       {"apart", Takes::number, "How many hexes that is from --centre; with no grid, how many miles"},
                       {"miles", Takes::number, "Instead of --size: how wide the picture is"},
                       {"stretch", Takes::number, "How much taller than true its hexes are (default: 1)"},
                       {"offset", Takes::text, "Number the hexes from the corner; its even or odd columns sit lower"}},
                      lay_grid, show_summary),
      campaign_action(
          "map anchor", "Place the explored region on the painted map",
          {{"hex", Takes::text, "A hex or place of the region (default: the party's)", Given::optional_position},
           {"at", Takes::text, "Where it lies on the picture, in pixels: X,Y", Given::required_option},
           party_parameter},
          place_region),
      campaign_view("map measure", "Measure miles as the crow flies",
                    {{"points", Takes::texts, "Places, hexes, or pixels of the picture as X,Y", Given::position}},
                    measure, show_measure),
  };
}

}  // namespace muster::app::maps
