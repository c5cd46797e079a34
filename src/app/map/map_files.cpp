#include "app/map/map_files.h"

#include "app/map/hex_text.h"
#include "base/text.h"
#include "formats/map/wilderness_rules.h"
#include "store/map/vips.h"
#include "world/map/route.h"

namespace muster::app::maps {
namespace {

constexpr std::size_t most_png_hexes = 12'000;
constexpr double longest_png_side = 8'192;

formats::MapRules rules_given(const Json& arguments) {
  formats::Document house_rules;
  if (arguments.contains("rules")) {
    house_rules = formats::read_toml(arguments["rules"]["text"].get<std::string>(), arguments["rules"]["name"]);
  }
  house_rules.merge(meanings_given(arguments));
  return formats::read_wilderness(house_rules);
}

// A hex of the file, by its number or its label.
Hex hex_in_file(const formats::MapFile& map, const std::string& name, const std::string& source) {
  if (const auto hex = parse_hex(trim(name))) {
    if (!map.chart.at(*hex).blank()) return *hex;
    const world::Bounds bounds = *map.chart.bounds();
    throw InputError(fmt::format("hex {} is not on the map", name),
                     fmt::format("Its hexes lie between {} and {}.", hex_name(bounds.least), hex_name(bounds.most)),
                     {source});
  }
  std::vector<Hex> found;
  const std::string wanted = fold(trim(name));
  for (const formats::MapLabel& label : map.labels) {
    if (fold(label.text) == wanted && (found.empty() || found.back() != label.hex)) found.push_back(label.hex);
  }
  if (found.size() == 1) return found.front();
  if (found.empty()) {
    throw InputError(fmt::format("\"{}\" is neither a hex nor a label", name),
                     "Give a hex's column and row, like 0203, -0103 or 120.45.", {source});
  }
  throw InputError(fmt::format("both {} and {} are labelled \"{}\"", hex_name(found[0]), hex_name(found[1]), name),
                   "Give the hex instead.", {source});
}

Reply route_over_file(const Context& /*context*/, const Json& arguments) {
  const auto [rules, words] = rules_given(arguments);
  const formats::MapFile map = read_map_file(arguments["map"], words);
  std::vector<std::string> names = arguments.value("via", std::vector<std::string>{});
  names.insert(names.begin(), arguments["from"]);
  names.push_back(arguments["to"]);
  std::vector<Hex> stops;
  stops.reserve(names.size());
  for (const std::string& name : names) stops.push_back(hex_in_file(map, name, arguments["map"]["name"]));

  Json data{{"cost", nullptr}, {"hexes", Json::array()}, {"warnings", map.warnings}};
  const auto route = world::cheapest_route(map.chart, rules, world::Survey::whole_map, stops);
  if (!route) {
    data["message"] = fmt::format("There is no route from {} to {}: water or the edge of the map cuts it off.",
                                  hex_name(stops.front()), hex_name(stops.back()));
    return {std::move(data)};
  }
  for (const Hex hex : route->hexes) data["hexes"].push_back(hex_name(hex));
  data["cost"] = route->cost;
  data["miles"] = (route->hexes.size() - 1) * rules.miles;
  data["days"] = (route->cost + rules.points - 1) / rules.points;
  data["days_mounted"] = (route->cost + rules.mounted_points - 1) / rules.mounted_points;
  return {std::move(data)};
}

std::string show_file_route(const Json& data, const Style& style) {
  if (data["cost"].is_null()) return data["message"].get<std::string>() + "\n";
  return fmt::format("{}, {}: {} on foot, {} mounted.\n{}\n", style(Ink::bold, counted(data["cost"], "travel point")),
                     counted(data["miles"], "mile"), counted(data["days"], "day"), data["days_mounted"].get<int>(),
                     join(data["hexes"], " "));
}

Reply draw_file(const Context& /*context*/, const Json& arguments) {
  const formats::MapFile map = read_map_file(arguments["map"], rules_given(arguments).words);
  formats::Scene scene{.chart = map.chart, .labels = map.labels, .reveal = true};
  const auto bounds = map.chart.bounds();
  Hex centre{(bounds->least.column + bounds->most.column) / 2, (bounds->least.row + bounds->most.row) / 2};
  if (arguments.contains("around")) centre = hex_in_file(map, arguments["around"], arguments["map"]["name"]);
  if (!arguments.contains("as")) {
    Json data = neighbourhood(scene, centre, radius_given(arguments, 3, 20));
    data["warnings"] = map.warnings;
    return {std::move(data)};
  }
  if (arguments.contains("around") || arguments.contains("radius")) {
    scene.window = world::Bounds{centre, centre}.widened(radius_given(arguments, 10, 1000));
  }
  return {{{"warnings", map.warnings}}, {exported_map(scene, arguments["as"].get<std::string>())}};
}

std::string show_drawn_file(const Json& data, const Style& style) {
  return data.contains("hexes") ? draw_neighbourhood(data, style) : "";
}

// The part of a scene's chart that an export may give away.
world::Chart exportable(const formats::Scene& scene) {
  world::Chart chart;
  scene.chart.each([&](Hex hex, const world::Ground& ground) {
    const bool in_view = !scene.window || scene.window->contains(hex);
    if (in_view && (scene.reveal || ground.sight != world::Sight::unknown)) chart.edit(hex) = ground;
  });
  if (chart.sheets().empty()) throw InputError("there is nothing on the map to export");
  return chart;
}

}  // namespace

formats::Document meanings_given(const Json& arguments) {
  Json meanings = Json::object();
  for (const std::string& pair : arguments.value("word", std::vector<std::string>{})) {
    const auto halves = split(pair, '=');
    if (halves.size() != 2)
      throw InputError(fmt::format("\"{}\" gives no meaning", pair), "Write it like lava=mountains.");
    meanings[std::string(trim(halves[0]))] = trim(halves[1]);
  }
  return formats::document_of({{"meanings", meanings}});
}

formats::MapFile read_map_file(const Json& file, const world::MapWords& words) {
  return formats::read_text_mapper(file["text"].get_ref<const std::string&>(), file["name"], words);
}

int radius_given(const Json& arguments, int otherwise, int most) {
  const std::int64_t radius = arguments.value("radius", std::int64_t{otherwise});
  if (radius < 0 || radius > most) throw InputError(fmt::format("the radius must be from 0 to {}", most));
  return static_cast<int>(radius);
}

ReplyFile exported_map(const formats::Scene& scene, std::string_view format) {
  const std::string word = fold(format);
  if (word == "text") return {"map.txt", "text/plain", formats::write_text_mapper(exportable(scene), scene.labels)};
  if (word != "svg" && word != "png") throw unknown_word("format", format, {"svg", "png", "text"});
  formats::MapSvg svg = formats::draw_svg(scene);
  if (word == "svg") return {"map.svg", "image/svg+xml", std::move(svg.text)};
  const double scale = std::min(
      1.5, (scene.backdrop ? formats::longest_backdrop_side : longest_png_side) / std::max(svg.width, svg.height));
  if (svg.hexes > most_png_hexes || (scale < 0.25 && !scene.backdrop)) {
    throw InputError(
        fmt::format("the map is too large for a legible PNG, whose limit is {} hexes", with_commas(most_png_hexes)),
        "Export it as SVG, or a part of it with --around and --radius.");
  }
  return {"map.png", "image/png", store::png_of_svg(svg.text, scale)};
}

std::vector<Command> map_file_commands() {
  const Parameter map{"map", Takes::file, "A Text Mapper file", Given::position, formats::largest_map_file};
  const Parameter rules{"rules", Takes::file, "A TOML file of house rules for the wilderness"};
  return {
      {"route",
       "Find the cheapest way over a Text Mapper file",
       {map,
        {"from", Takes::text, "A hex, such as 0101, or a label", Given::position},
        {"to", Takes::text, "A hex or a label", Given::position},
        {"via", Takes::texts, "A waypoint; give it again for more"},
        word_parameter,
        rules},
       route_over_file,
       show_file_route},
      {"map draw",
       "Draw a Text Mapper file, in the terminal or as a picture",
       {map,
        {"as", Takes::text, "svg or png"},
        {"output", Takes::output, "Where to save the picture"},
        {"around", Takes::text, "Only the hexes round this hex or label"},
        {"radius", Takes::integer, "How many hexes round it"},
        word_parameter,
        rules},
       draw_file,
       show_drawn_file},
  };
}

}  // namespace muster::app::maps
