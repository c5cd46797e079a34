#include <bit>

#include "formats/map/text_mapper.h"

namespace muster::formats {
namespace {

// In the order of world::Terrain, world::Site and world::Line. Words that Gnomeyland lacks are defined in the footer.
constexpr std::array<std::string_view, 8> terrain_tiles{
    "",     "light-green grass", "dust desert", "green forest", "light-grey hill", "dark-grey swamp", "grey mountains",
    "water"};
constexpr std::array<std::string_view, 3> line_tiles{"road", "river", "border"};
constexpr std::string_view tile_footer = R"tiles(include gnomeyland.txt
road path attributes stroke="#a5794a" stroke-width="8" fill="none"
border path attributes stroke="#a33" stroke-width="6" stroke-dasharray="20 12" fill="none"
landmark path M-12,30 L-8,-30 L6,-36 L12,30 Z
camp path M-34,24 L0,-30 L34,24 Z
cave path M-30,24 C-30,-36 30,-36 30,24 Z
ruin path M-30,24 V-24 H-16 V-8 H-2 V6 H14 V-12 H30 V24 Z
bridge path M-34,14 V-10 H34 V14 H20 C14,-6 -14,-6 -20,14 Z
pool attributes fill="#6ebae7" transform="scale(0.25)"
)tiles";

// The format has no escape for a quotation mark or a line end, and Text Mapper copies a label into its SVG as it is.
std::string label_text(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const bool curly = text.starts_with("“") || text.starts_with("”");
    switch (curly ? '"' : text.front()) {
      case '"': safe += '\''; break;
      case '<': safe += "‹"; break;
      case '>': safe += "›"; break;
      case '&': safe += "＆"; break;
      default: safe += static_cast<unsigned char>(text.front()) < ' ' ? ' ' : text.front();
    }
    text.remove_prefix(curly ? 3 : 1);
  }
  return safe;
}

// Text Mapper cannot mix the two ways of naming hexes in a line, and reads a dotted point only with its level.
std::string line_points(const std::vector<Hex>& hexes) {
  const bool dotted = std::ranges::any_of(hexes, [](Hex hex) { return hex_name(hex).find('.') != std::string::npos; });
  const auto padded = [](int number) { return fmt::format("{:0{}}", number, number < 0 ? 3 : 2); };
  std::string text;
  for (const Hex hex : hexes) {
    if (!text.empty()) text += '-';
    text += dotted ? fmt::format("{}.{}.00", padded(hex.column), padded(hex.row)) : hex_name(hex);
  }
  return text;
}

// Follows a line from `hex` for as long as it runs, rubbing it out of `left` on the way.
std::vector<Hex> lift_line(world::Chart& left, std::size_t kind, Hex hex) {
  constexpr std::size_t longest_written = 1'000;
  std::vector<Hex> hexes{hex};
  while (left.at(hex).exits[kind] != 0 && hexes.size() < longest_written) {
    const int side = std::countr_zero(left.at(hex).exits[kind]);
    left.edit(hex).exits[kind] &= ~(1U << side);
    hex = neighbours(hex)[side];
    left.edit(hex).exits[kind] &= ~(1U << (side + 3) % 6);
    hexes.push_back(hex);
  }
  return hexes;
}

void write_lines(const world::Chart& chart, std::string& text) {
  world::Chart left = chart;
  for (std::size_t kind = 0; kind < line_tiles.size(); ++kind) {
    // Loose ends first, so that a road is written as one line and not as two halves.
    for (const bool ends_only : {true, false}) {
      chart.each([&](Hex hex, const world::Ground& ground) {
        if (ground.exits[kind] == 0 || (ends_only && std::popcount(ground.exits[kind]) != 1)) return;
        while (left.at(hex).exits[kind] != 0) {
          text += fmt::format("{} {}\n", line_points(lift_line(left, kind, hex)), line_tiles[kind]);
        }
      });
    }
  }
}

}  // namespace

std::string write_text_mapper(const world::Chart& chart, const std::vector<MapLabel>& labels) {
  std::map<Hex, std::string> names;
  for (const MapLabel& label : labels) names[label.hex] += fmt::format(" \"{}\"", label_text(label.text));
  std::string text;
  chart.each([&](Hex hex, const world::Ground& ground) {
    const auto name = names.find(hex);
    if (ground.terrain == world::Terrain::none && ground.site == world::Site::none && name == names.end()) return;
    text += hex_name(hex);
    for (const std::string_view word :
         {terrain_tiles[static_cast<std::size_t>(ground.terrain)],
          ground.site == world::Site::none ? "" : name_of(ground.site), std::string_view(ground.pool ? "pool" : ""),
          std::string_view(ground.crossing ? "bridge" : "")}) {
      if (!word.empty()) text.append(" ").append(word);
    }
    text.append(name == names.end() ? "" : name->second).append("\n");
  });
  write_lines(chart, text);
  return text.append(tile_footer);
}

}  // namespace muster::formats
