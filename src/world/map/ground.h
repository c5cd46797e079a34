#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/hex.h"

namespace muster::world {

// Where a map file gives a hex several terrains, the later in this list wins.
enum class Terrain : std::uint8_t { none, plains, desert, forest, hills, swamp, mountains, water };
inline constexpr std::array<std::string_view, 8> terrain_names{"none",  "plains", "desert",    "forest",
                                                               "hills", "swamp",  "mountains", "water"};

// A glimpsed hex has been seen or charted, but no party has stood in it.
enum class Sight : std::uint8_t { unknown, glimpsed, visited };
inline constexpr std::array<std::string_view, 3> sight_names{"unknown", "glimpsed", "visited"};

enum class Site : std::uint8_t { none, landmark, camp, cave, shrine, ruin, tower, castle, village, town, city };
inline constexpr std::array<std::string_view, 11> site_names{"none",  "landmark", "camp",    "cave", "shrine", "ruin",
                                                             "tower", "castle",   "village", "town", "city"};

enum class Line : std::uint8_t { road, river, border };
inline constexpr std::array<std::string_view, 3> line_names{"road", "river", "border"};

constexpr std::string_view name_of(Terrain terrain) { return terrain_names[static_cast<std::size_t>(terrain)]; }
constexpr std::string_view name_of(Sight sight) { return sight_names[static_cast<std::size_t>(sight)]; }
constexpr std::string_view name_of(Site site) { return site_names[static_cast<std::size_t>(site)]; }
constexpr std::string_view name_of(Line line) { return line_names[static_cast<std::size_t>(line)]; }

// Each reads a name in any letter case, and throws InputError for a word it does not know.
std::size_t index_named(std::string_view what, std::span<const std::string_view> names, std::string_view word);
Terrain terrain_named(std::string_view word);
Sight sight_named(std::string_view word);
Site site_named(std::string_view word);
Line line_named(std::string_view word);
Hex hex_named(std::string_view name);

constexpr bool is_settlement(Site site) { return site >= Site::village; }

// All that the map holds about one hex. Terrain can be set while the hex is still unknown to the company.
struct Ground {
  Terrain terrain = Terrain::none;
  Sight sight = Sight::unknown;
  Site site = Site::none;
  bool pool = false;      // a spring, stream or tarn: no obstacle
  bool crossing = false;  // a bridge, ford or ferry
  // For each kind of line, a bit for each side that it leaves by, in the order of neighbours().
  std::array<std::uint8_t, 3> exits{};

  std::uint8_t exits_of(Line line) const { return exits[static_cast<std::size_t>(line)]; }
  bool has(Line line) const { return exits_of(line) != 0; }
  bool blank() const { return *this == Ground{}; }
  bool operator==(const Ground&) const = default;
};

}  // namespace muster::world
