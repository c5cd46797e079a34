#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/hex.h"
#include "world/map/ground.h"

namespace muster::world {

// A rectangle of hexes, corners included.
struct Bounds {
  Hex least;
  Hex most;

  bool contains(Hex hex) const {
    return hex.column >= least.column && hex.column <= most.column && hex.row >= least.row && hex.row <= most.row;
  }
  void include(Hex hex) {
    least = {std::min(least.column, hex.column), std::min(least.row, hex.row)};
    most = {std::max(most.column, hex.column), std::max(most.row, hex.row)};
  }
  Bounds widened(int hexes) const {
    return {{least.column - hexes, least.row - hexes}, {most.column + hexes, most.row + hexes}};
  }
};

inline constexpr Bounds whole_world{{-farthest_hex, -farthest_hex}, {farthest_hex, farthest_hex}};

// The map is kept in square sheets of hexes, so that it can grow in any direction and be saved a piece at a time.
inline constexpr int sheet_side = 16;
inline constexpr int sheet_hexes = sheet_side * sheet_side;
inline constexpr std::size_t most_sheets = 16'384;
using Sheet = std::array<Ground, sheet_hexes>;

// A sheet goes by its north-western hex.
constexpr Hex sheet_of(Hex hex) { return {hex.column & -sheet_side, hex.row & -sheet_side}; }
constexpr int index_on_sheet(Hex hex) {
  return (hex.row & (sheet_side - 1)) * sheet_side + (hex.column & (sheet_side - 1));
}
constexpr Hex hex_on_sheet(Hex sheet, int index) {
  return {sheet.column + index % sheet_side, sheet.row + index / sheet_side};
}

// Throws InputError past the limit.
void check_sheet_count(std::size_t sheets);

// A sheet as saved: about a letter a hex.
std::string sheet_text(const Sheet& sheet);
Sheet sheet_from_text(std::string_view text);

class Chart {
 public:
  // Blank where nothing is charted.
  const Ground& at(Hex hex) const;
  // Throws InputError past the map's limits.
  Ground& edit(Hex hex);
  Sheet& edit_sheet(Hex sheet);
  const Sheet* find_sheet(Hex sheet) const;
  const std::map<Hex, Sheet>& sheets() const { return sheets_; }

  // Joins each hex to the next, which must be its neighbour.
  void draw(Line line, std::span<const Hex> hexes);
  void erase(Line line, Hex hex);

  // Of all that is not blank.
  std::optional<Bounds> bounds() const;

  template <typename Visit>
  void each(Visit visit) const {
    for (const auto& [corner, sheet] : sheets_) {
      for (int index = 0; index < sheet_hexes; ++index) {
        if (!sheet[index].blank()) visit(hex_on_sheet(corner, index), sheet[index]);
      }
    }
  }

 private:
  std::map<Hex, Sheet> sheets_;
};

// Every hex of a line through these points, filling the gaps as Text Mapper does.
std::vector<Hex> line_through(std::span<const Hex> points);
// Every hex within so many steps, the centre included.
std::vector<Hex> hexes_within(Hex centre, int radius);

}  // namespace muster::world
