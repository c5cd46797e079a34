#include "app/map/hex_text.h"

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace muster::app::maps {
namespace {

struct Spot {
  int x = 0;
  int y = 0;
};

// One hex as characters. Its number, terrain and occupants are centred on three rows from `first_row`.
struct HexFigure {
  std::array<std::string_view, 6> rows;
  int middle = 0;
  int first_row = 0;
  std::array<Spot, 6> sides;  // where a line crosses each, in the order of neighbours()
};

constexpr HexFigure flat_figure{{"  ______", " /      \\", "/        \\", "\\        /", " \\______/", ""},
                                5,
                                1,
                                {{{4, 0}, {9, 2}, {8, 4}, {4, 4}, {0, 3}, {1, 1}}}};
constexpr HexFigure pointed_figure{{"    / \\", " /       \\", "|         |", "|         |", " \\       /", "    \\ /"},
                                   6,
                                   1,
                                   {{{0, 2}, {4, 5}, {9, 4}, {10, 2}, {9, 1}, {4, 0}}}};

struct TerrainGlyphs {
  std::string_view glyphs;
  Ink ink;
};

// In the order of world::Terrain.
constexpr std::array<TerrainGlyphs, 8> terrain_glyphs{{{"", Ink::plain},
                                                       {",  ,", Ink::green},
                                                       {"·∴∴·", Ink::yellow},
                                                       {"♣♣♣♣", Ink::green},
                                                       {"∩∩∩∩", Ink::yellow},
                                                       {"ψ~ψ~", Ink::blue},
                                                       {"▲▲▲▲", Ink::plain},
                                                       {"≈≈≈≈", Ink::blue}}};

class Letterpress {
 public:
  // Spaces leave what is there. Every character is one column wide.
  void put(Spot at, std::string_view text, Ink ink) {
    for (; !text.empty(); ++at.x) {
      std::size_t length = 1;
      while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
      if (text.front() != ' ') rows_[at.y][at.x] = {std::string(text.substr(0, length)), ink};
      left_ = std::min(left_, at.x);
      text.remove_prefix(length);
    }
  }

  std::string print(const Style& style) const {
    std::string text;
    for (const auto& [y, row] : rows_) {
      int column = left_;
      for (const auto& [x, letter] : row) {
        text.append(x - column, ' ').append(style(letter.second, letter.first));
        column = x + 1;
      }
      text += '\n';
    }
    return text;
  }

 private:
  std::map<int, std::map<int, std::pair<std::string, Ink>>> rows_;
  int left_ = std::numeric_limits<int>::max();
};

std::string occupants_mark(const Json& hex) {
  std::string mark = hex.contains("site") ? hex["site"].get<std::string>().substr(0, 8) : "";
  if (mark.empty() && hex.contains("places")) mark = "+";
  if (hex.contains("route") && mark.empty() && !hex.contains("parties")) mark = "•";
  if (hex.contains("parties") || hex.contains("forces")) {
    mark = fmt::format("{}{}{}", hex.contains("parties") ? "@" : "", hex.contains("forces") ? "!" : "",
                       mark.size() > 7 ? "" : mark);
  }
  return mark;
}

void press_contents(Letterpress& press, const HexFigure& figure, Spot corner, const Json& hex) {
  const auto centred = [&](int row, std::string_view text, Ink ink) {
    press.put({corner.x + figure.middle - (display_width(text) + 1) / 2, corner.y + figure.first_row + row}, text, ink);
  };
  const std::string name = hex["hex"];
  if (name.size() <= 6) centred(0, name, hex["sight"] == "visited" ? Ink::plain : Ink::grey);
  if (hex.contains("terrain")) {
    const auto& [glyphs, ink] =
        terrain_glyphs[static_cast<int>(world::terrain_named(hex["terrain"].get<std::string>()))];
    centred(1, hex.contains("faded") ? fmt::format("({})", glyphs) : std::string(glyphs), ink);
  }
  centred(2, occupants_mark(hex), hex.contains("forces") ? Ink::red : Ink::bold);
  for (int side = 0; side < 6; ++side) {
    const Spot at{corner.x + figure.sides[side].x, corner.y + figure.sides[side].y};
    if ((hex.value("river", 0) >> side & 1) != 0) press.put(at, "~", Ink::blue);
    if ((hex.value("road", 0) >> side & 1) != 0) press.put(at, "#", Ink::yellow);
  }
}

std::string key_to(const Json& hexes, const Style& style) {
  std::vector<std::vector<std::string>> named;
  std::vector<std::string> terrains;
  for (const Json& hex : hexes) {
    std::vector<std::string> names;
    for (const auto& [key, mark] :
         {std::pair{"parties", "@ "}, {"forces", "! "}, {"places", ""}, {"holder", "held by "}}) {
      for (const Json& name : hex.value(key, Json::array())) names.push_back(mark + name.get<std::string>());
    }
    if (!names.empty()) named.push_back({hex["hex"].get<std::string>() + ":", join(names, ", ")});
  }
  for (std::size_t i = 1; i < terrain_glyphs.size(); ++i) {
    if (std::ranges::none_of(hexes,
                             [&](const Json& hex) { return hex.value("terrain", "") == world::terrain_names[i]; })) {
      continue;
    }
    terrains.push_back(
        fmt::format("{} {}", style(terrain_glyphs[i].ink, terrain_glyphs[i].glyphs), world::terrain_names[i]));
  }
  return fmt::format("\n{}\n{}\n{}", join(terrains, "  "), style(Ink::faint, "( ) only glimpsed  # road  ~ river"),
                     columns(named));
}

}  // namespace

Json neighbourhood(const formats::Scene& scene, Hex centre, int radius) {
  std::map<Hex, Json> hexes;
  for (const Hex hex : world::hexes_within(centre, radius)) {
    const world::Ground& ground = scene.chart.at(hex);
    Json& entry = hexes[hex] = {{"hex", hex_name(hex)}, {"sight", name_of(ground.sight)}};
    if (ground.sight == world::Sight::unknown && !scene.reveal) continue;
    if (ground.sight != world::Sight::visited && !scene.reveal) entry["faded"] = true;
    if (ground.terrain != world::Terrain::none) entry["terrain"] = name_of(ground.terrain);
    if (ground.site != world::Site::none) entry["site"] = name_of(ground.site);
    for (const world::Line line : {world::Line::road, world::Line::river}) {
      if (ground.has(line)) entry[std::string(name_of(line))] = ground.exits_of(line);
    }
  }
  const auto note = [&](Hex hex, const char* key, const std::string& name) {
    if (hexes.contains(hex)) hexes[hex][key].push_back(name);
  };
  for (const formats::MapLabel& label : scene.labels) note(label.hex, "places", label.text);
  for (const formats::MapToken& token : scene.tokens) note(token.hex, token.hostile ? "forces" : "parties", token.name);
  for (const formats::MapShade& shade : scene.shades) {
    for (const Hex hex : shade.hexes) {
      if (hexes.contains(hex) && hexes[hex].contains("places")) note(hex, "holder", shade.holder);
    }
  }
  for (const Hex hex : scene.route) {
    if (hexes.contains(hex)) hexes[hex]["route"] = true;
  }
  Json list = Json::array();
  for (auto& entry : hexes) list.push_back(std::move(entry.second));
  return {{"centre", hex_name(centre)}, {"pointed", scene.pointed}, {"hexes", list}};
}

std::string draw_neighbourhood(const Json& neighbourhood, const Style& style) {
  const bool pointed = neighbourhood["pointed"];
  const HexFigure& figure = pointed ? pointed_figure : flat_figure;
  const auto corner_of = [&](const Json& entry) {
    const Hex hex = *parse_hex(entry["hex"].get<std::string>());
    return pointed ? Spot{half_rows(hex) * 5, hex.column * 4} : Spot{hex.column * 8, half_rows(hex) * 2};
  };
  Letterpress press;
  for (const Json& hex : neighbourhood["hexes"]) {
    Spot at = corner_of(hex);
    for (const std::string_view row : figure.rows) {
      press.put(at, row, Ink::grey);
      ++at.y;
    }
  }
  for (const Json& hex : neighbourhood["hexes"]) press_contents(press, figure, corner_of(hex), hex);
  return press.print(style) + key_to(neighbourhood["hexes"], style);
}

}  // namespace muster::app::maps
