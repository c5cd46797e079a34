#include "formats/map/artwork.h"

#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

#include "base/embedded.h"

namespace muster::formats {
namespace {

using world::hex_height;
using world::hex_radius;
using world::Line;

constexpr unsigned symbol_variants = 3;

const Json& symbol_book() {
  static const Json book = Json::parse(*embedded_file("data/map/symbols.json"));
  return book;
}

// Scattered, so that no pattern shows in a wide forest.
unsigned variant_of(Hex hex) {
  const unsigned mixed = static_cast<unsigned>(hex.column) * 0x9E3779B1U + static_cast<unsigned>(hex.row) * 0x85EBCA77U;
  return ((mixed ^ mixed >> 15U) * 0x2C1B3C6DU >> 16U) % symbol_variants;
}

// `turn` is in sixths of a circle, clockwise from the north side.
Point towards(double turn, double reach, bool pointed) {
  const double angle = turn * std::numbers::pi / 3;
  const Point point{reach * std::sin(angle), -reach * std::cos(angle)};
  return pointed ? Point{point.y, point.x} : point;
}

std::string path_point(Point point) {
  return fmt::format("{:.9g} {:.9g}", std::round(point.x * 10) / 10 + 0.0, std::round(point.y * 10) / 10 + 0.0);
}

std::string towards_fog(const std::string& colour) {
  if (colour.empty()) return colour;
  const std::string fog = Artwork::fog_colour();
  std::string mixed = "#";
  for (const std::size_t at : {1, 3, 5}) {
    const auto channel = [&](const std::string& of) { return std::stoi(of.substr(at, 2), nullptr, 16); };
    mixed += fmt::format("{:02x}", (channel(colour) * 66 + channel(fog) * 34) / 100);
  }
  return mixed;
}

// Every line meets a side square on and at its middle, so that it runs smoothly from hex to hex.
std::string line_path(unsigned exits, double meander, double shift, bool pointed) {
  std::vector<int> sides;
  for (int side = 0; side < 6; ++side) {
    if ((exits >> side & 1U) != 0) sides.push_back(side);
  }
  const auto along = [&](int side, double reach) {
    const Point point = towards(side, reach, pointed);
    // Rivers keep to one side of the middle, which leaves room for a road beside them.
    const Point aside = towards(side % 3 + 1.5, shift, pointed);
    return path_point({point.x + aside.x, point.y + aside.y});
  };
  const double edge = hex_height / 2;
  if (sides.size() == 2 && sides[1] - sides[0] == 3) {
    const Point aside = towards(sides[0] + 1.5, shift + meander, pointed);
    const Point back = towards(sides[0], 16, pointed);
    return fmt::format("M{}C{} {} {}S{} {}", along(sides[0], edge), along(sides[0], 26),
                       path_point({aside.x + back.x, aside.y + back.y}), path_point(aside), along(sides[1], 26),
                       along(sides[1], edge));
  }
  if (sides.size() == 2) {
    return fmt::format("M{}C{} {} {}", along(sides[0], edge), along(sides[0], 14), along(sides[1], 14),
                       along(sides[1], edge));
  }
  std::string path;
  for (const int side : sides)
    path += fmt::format("M{}Q{} {}", along(side, edge), along(side, 20), path_point({meander, 0}));
  return path;
}

}  // namespace

std::string hex_outline(bool pointed) {
  std::string path;
  for (int corner = 0; corner < 6; ++corner) {
    path += (corner == 0 ? "M" : "L") + path_point(towards(corner + 0.5, hex_radius, pointed));
  }
  return path + "Z";
}

std::string side_path(Point centre, int side, double reach, bool pointed) {
  const auto corner = [&](double turn) {
    const Point out = towards(side + turn, reach, pointed);
    return path_point({centre.x + out.x, centre.y + out.y});
  };
  return fmt::format("M{}L{}", corner(-0.5), corner(0.5));
}

Artwork::Artwork(const world::Chart& chart, bool pointed, bool reveal)
    : chart_(chart), pointed_(pointed), reveal_(reveal) {}

std::string Artwork::fog_colour() { return symbol_book()["colours"]["fog"]; }

bool Artwork::shown(const world::Ground& ground) const {
  return ground.sight != world::Sight::unknown || (reveal_ && !ground.blank());
}

unsigned Artwork::shores_of(Hex hex) const {
  unsigned sides = 0;
  for (int side = 0; side < 6; ++side) {
    const world::Ground& next = chart_.at(neighbours(hex)[side]);
    if (shown(next) && next.terrain != world::Terrain::water) sides |= 1U << side;
  }
  return sides;
}

int Artwork::look_of(Hex hex, const world::Ground& ground) {
  if (!shown(ground)) return 0;
  const unsigned variant = variant_of(hex);
  const unsigned shores = ground.terrain == world::Terrain::water ? shores_of(hex) : 0;
  static_assert(sizeof ground == sizeof(std::uint64_t));
  // No field uses the top two bits of its byte, nor a flag more than its lowest.
  const std::uint64_t key = std::bit_cast<std::uint64_t>(ground) | variant << 6U | std::uint64_t{shores} << 25U;
  const auto [entry, fresh] = look_by_key_.try_emplace(key, looks_.size());
  if (fresh) looks_.push_back(compose(ground, variant, shores));
  return entry->second;
}

int Artwork::mist_look(Hex hex) {
  const auto [entry, fresh] = look_by_key_.try_emplace(variant_of(hex) << 6U, looks_.size());
  if (fresh) looks_.push_back({.land = {symbol(fmt::format("mist-{}", variant_of(hex)))}});
  return entry->second;
}

std::vector<Hex> Artwork::fringe() const {
  std::vector<Hex> hexes;
  for (const auto& [corner, sheet] : chart_.sheets()) {
    for (int index = 0; index < world::sheet_hexes; ++index) {
      if (!shown(sheet[index])) continue;
      for (const Hex next : neighbours(world::hex_on_sheet(corner, index))) {
        const bool near = world::sheet_of(next) == corner;
        if (!shown(near ? sheet[world::index_on_sheet(next)] : chart_.at(next))) hexes.push_back(next);
      }
    }
  }
  std::ranges::sort(hexes);
  hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
  return hexes;
}

Look Artwork::compose(const world::Ground& ground, unsigned variant, unsigned shores) {
  const bool faded = !reveal_ && ground.sight == world::Sight::glimpsed;
  const std::string terrain(name_of(ground.terrain));
  Look look{symbol_book()["colours"][terrain]};
  if (faded) look.colour = towards_fog(look.colour);
  const bool water = ground.terrain == world::Terrain::water;
  const bool bridged = ground.crossing || (water && ground.has(Line::road));
  if (shores != 0) look.land.push_back(shore(shores, faded));
  if (ground.terrain != world::Terrain::none && ground.site == world::Site::none && !bridged) {
    look.land.push_back(symbol(fmt::format("{}-{}", terrain, variant), faded));
  }
  if (ground.terrain != world::Terrain::none && ground.site != world::Site::none) {
    look.land.push_back(symbol(terrain + "-outskirts", faded));
  }
  if (ground.pool) look.land.push_back(symbol("pool", faded));
  for (const Line kind : {Line::river, Line::road, Line::border}) {
    if (!ground.has(kind) || (kind == Line::river && water)) continue;
    look.marks.push_back(line(kind, ground.exits_of(kind), variant, faded));
  }
  if (ground.site != world::Site::none) {
    look.marks.push_back(symbol(std::string(name_of(ground.site))));
  } else if (bridged) {
    look.marks.push_back(symbol("crossing"));
  }
  return look;
}

std::string Artwork::symbol(const std::string& name, bool faded) {
  std::vector<Stroke> strokes;
  for (const Json& use : symbol_book()["symbols"].at(name)) {
    for (const Json& part : symbol_book()["parts"].at(use[0].get<std::string>())) {
      strokes.push_back({part["d"], part.value("fill", ""), part.value("stroke", ""), part.value("width", 0.0), 0,
                         Point{use[1], use[2]}, use[3]});
    }
  }
  return keep(name, strokes, faded);
}

std::string Artwork::line(Line kind, unsigned exits, unsigned variant, bool faded) {
  const double meander = std::array{-1.0, 0.9, 0.4}[variant] * (kind == Line::river ? 9 : 4);
  const std::string path = line_path(exits, meander, kind == Line::river ? 9 : 0, pointed_);
  const std::string name = fmt::format("{}-{}-{}", name_of(kind), exits, variant);
  switch (kind) {
    case Line::river: return keep(name, {{path, "", "#68a3bf", 7}}, false);
    case Line::road: return keep(name, {{path, "", "#efe2bd", 7}, {path, "", "#7a5330", 2.6, 6}}, false);
    default: return keep(name, {{path, "", "#9e2a22", 3, 9}}, faded);
  }
}

std::string Artwork::shore(unsigned sides, bool faded) {
  std::string shallows;
  std::string strand;
  for (int side = 0; side < 6; ++side) {
    if ((sides >> side & 1U) == 0) continue;
    shallows += side_path({}, side, hex_radius - 5.5, pointed_);
    strand += side_path({}, side, hex_radius, pointed_);
  }
  return keep(fmt::format("shore-{}", sides), {{shallows, "", "#b4d5dc", 8}, {strand, "", "#4d7486", 2}}, faded);
}

std::string Artwork::keep(const std::string& name, const std::vector<Stroke>& strokes, bool faded) {
  const auto [entry, fresh] = stamps_.try_emplace(faded ? name + "-faded" : name, strokes);
  if (fresh && faded) {
    for (Stroke& stroke : entry->second) {
      stroke.fill = towards_fog(stroke.fill);
      stroke.stroke = towards_fog(stroke.stroke);
    }
  }
  return entry->first;
}

}  // namespace muster::formats
