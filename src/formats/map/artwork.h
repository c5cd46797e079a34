#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/json.h"
#include "world/map/chart.h"
#include "world/map/layout.h"

// How a hex looks, as SVG paths. The exports and the page both draw from this, and neither knows a symbol of its own.
namespace muster::formats {

using world::Point;

// Paths are in the units of world::hex_radius, with the centre of the hex for their origin.
std::string hex_outline(bool pointed);
// One side of a hex whose corners are `reach` from its centre.
std::string side_path(Point centre, int side, double reach, bool pointed);

struct Stroke {
  std::string path;
  std::string fill;    // a colour, or empty
  std::string stroke;  // the same
  double width = 0;
  double dash = 0;
  Point at;
  double scale = 1;
};

struct Look {
  std::string colour;  // of the whole hex; empty where there is only fog
  // Names of stamps, bottom first.
  std::vector<std::string> land;   // what a painted map already shows
  std::vector<std::string> marks;  // roads, borders and places
};

class Artwork {
 public:
  // `reveal` also draws what the company does not know.
  Artwork(const world::Chart& chart, bool pointed, bool reveal);

  // An index into looks(). The first look is empty.
  int look_of(Hex hex, const world::Ground& ground);
  const std::vector<Look>& looks() const { return looks_; }
  // The unknown hexes that border on known ones, which are drawn as mist.
  std::vector<Hex> fringe() const;
  int mist_look(Hex hex);

  // Adds one of the symbols in data/map/symbols.json to stamps(), and returns its name there.
  std::string symbol(const std::string& name, bool faded = false);
  const std::map<std::string, std::vector<Stroke>>& stamps() const { return stamps_; }
  static std::string fog_colour();

 private:
  bool shown(const world::Ground& ground) const;
  unsigned shores_of(Hex hex) const;
  Look compose(const world::Ground& ground, unsigned variant, unsigned shores);
  std::string line(world::Line kind, unsigned exits, unsigned variant, bool faded);
  std::string shore(unsigned sides, bool faded);
  std::string keep(const std::string& name, const std::vector<Stroke>& strokes, bool faded);

  const world::Chart& chart_;
  bool pointed_;
  bool reveal_;
  std::vector<Look> looks_{1};
  std::unordered_map<std::uint64_t, int> look_by_key_;
  std::map<std::string, std::vector<Stroke>> stamps_;
};

}  // namespace muster::formats
