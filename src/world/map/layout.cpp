#include "world/map/layout.h"

#include <cmath>

#include "base/error.h"

namespace muster::world {

Point centre_of(Hex hex, bool pointed) {
  const Point point{hex.column * hex_radius * 1.5, half_rows(hex) * hex_height / 2};
  return pointed ? Point{point.y, point.x} : point;
}

Hex hex_at(Point point, bool pointed) {
  if (pointed) point = {point.y, point.x};
  const double column = std::round(point.x / (hex_radius * 1.5));
  const double row = std::round(point.y / hex_height);
  if (std::abs(column) >= farthest_hex || std::abs(row) >= farthest_hex) throw InputError("that point is off the map");
  const auto reach = [&](Hex hex) {
    const Point centre = centre_of(hex, false);
    return (centre.x - point.x) * (centre.x - point.x) + (centre.y - point.y) * (centre.y - point.y);
  };
  const Hex guess{static_cast<int>(column), static_cast<int>(row)};
  const Hex other = std::ranges::min(neighbours(guess), {}, reach);
  return reach(other) < reach(guess) ? other : guess;
}

std::string_view bearing(int side, bool pointed) {
  constexpr std::array<std::string_view, 6> flat{"north", "north-east", "south-east",
                                                 "south", "south-west", "north-west"};
  constexpr std::array<std::string_view, 6> turned{"west", "south-west", "south-east",
                                                   "east", "north-east", "north-west"};
  return (pointed ? turned : flat)[side];
}

}  // namespace muster::world
