#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/map/text_mapper.h"
#include "world/map/chart.h"

namespace muster::formats {

struct MapToken {
  std::string name;
  Hex hex;
  bool hostile = false;
  std::vector<Hex> trail;  // oldest first
};

// The hexes that one power holds.
struct MapShade {
  std::string holder;
  std::string colour;
  std::vector<Hex> hexes;  // sorted
};

// In pixels. A larger painted map is exported from a coarser level of its tiles.
inline constexpr int longest_backdrop_side = 4'096;

// A painted map under the hexes, by its corners in the drawing.
struct Backdrop {
  struct Tile {
    world::Point least;
    world::Point most;
    std::string jpeg;
  };
  world::Point least;
  world::Point most;
  bool gridded = true;
  std::vector<Tile> tiles;
};

// All that a drawing of the map shows.
struct Scene {
  const world::Chart& chart;
  std::string title;
  std::vector<MapLabel> labels;
  std::vector<MapToken> tokens;
  std::vector<MapShade> shades;
  std::vector<Hex> route;
  bool pointed = false;
  bool reveal = false;  // also draw what the company does not know
  std::optional<world::Bounds> window;
  std::optional<Backdrop> backdrop;
};

struct MapSvg {
  std::string text;
  double width = 0;
  double height = 0;
  std::size_t hexes = 0;
};

MapSvg draw_svg(const Scene& scene);

}  // namespace muster::formats
