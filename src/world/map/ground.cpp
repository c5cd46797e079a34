#include "world/map/ground.h"

#include <algorithm>

#include "base/text.h"

namespace muster::world {

std::size_t index_named(std::string_view what, std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::ranges::find(names, fold(trim(word)));
  if (found == names.end()) throw unknown_word(what, word, {names.begin(), names.end()});
  return found - names.begin();
}

Terrain terrain_named(std::string_view word) { return Terrain(index_named("terrain", terrain_names, word)); }
Sight sight_named(std::string_view word) { return Sight(index_named("sight", sight_names, word)); }
Site site_named(std::string_view word) { return Site(index_named("kind of place", site_names, word)); }
Line line_named(std::string_view word) { return Line(index_named("kind of line", line_names, word)); }

Hex hex_named(std::string_view name) {
  if (const auto hex = parse_hex(trim(name))) return *hex;
  throw InputError(fmt::format("\"{}\" is not a hex", name), "Give its column and row, like 0203, -0103 or 120.45.");
}

}  // namespace muster::world
