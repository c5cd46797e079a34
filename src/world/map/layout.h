#pragma once

#include <string_view>

#include "base/hex.h"

// Where hexes lie on a drawing.
namespace muster::world {

inline constexpr double hex_radius = 50;
// From side to side, and so from one centre to the next.
inline constexpr double hex_height = 86.60254037844386;

struct Point {
  double x = 0;
  double y = 0;
};

// On a pointed grid the map is turned over its diagonal, so that columns lie as rows.
Point centre_of(Hex hex, bool pointed);
// Throws InputError past the edge of the map.
Hex hex_at(Point point, bool pointed);
// "north-east", for a side in the order of neighbours().
std::string_view bearing(int side, bool pointed);

// How the hexes lie on a painted map: a point of the drawing is at origin + point * scale, in pixels.
struct Overlay {
  bool pointed = false;
  Point origin;
  Point scale{1, 1};

  Point to_picture(Point point) const { return {origin.x + point.x * scale.x, origin.y + point.y * scale.y}; }
  Point from_picture(Point pixel) const { return {(pixel.x - origin.x) / scale.x, (pixel.y - origin.y) / scale.y}; }
  Hex hex_under(Point pixel) const { return hex_at(from_picture(pixel), pointed); }
};

}  // namespace muster::world
