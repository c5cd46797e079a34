#include "world/map/chart.h"

#include <stdexcept>

#include "base/text.h"

namespace muster::world {
namespace {

constexpr std::size_t longest_line = 10'000;
constexpr int terrain_count = terrain_names.size();
constexpr int letter_count = terrain_count * sight_names.size();
// A hex with more than terrain and sight has a capital letter, and then these five characters counted from '0'.
constexpr std::size_t detail_length = 5;

int opposite(int side) { return (side + 3) % 6; }

// The neighbour nearest to `to` in plain column and row numbers. The first, clockwise from north-west, wins a tie.
Hex step_towards(Hex from, Hex to) {
  std::array<Hex, 6> steps = neighbours(from);
  std::rotate(steps.begin(), steps.end() - 1, steps.end());
  return *std::ranges::min_element(steps, {}, [&](Hex step) {
    const std::int64_t across = to.column - step.column;
    const std::int64_t down = to.row - step.row;
    return across * across + down * down;
  });
}

}  // namespace

std::string sheet_text(const Sheet& sheet) {
  std::string text;
  for (const Ground& ground : sheet) {
    const int letter = static_cast<int>(ground.sight) * terrain_count + static_cast<int>(ground.terrain);
    const bool plain = ground == Ground{ground.terrain, ground.sight};
    text += static_cast<char>((plain ? 'a' : 'A') + letter);
    if (plain) continue;
    text += static_cast<char>('0' + static_cast<int>(ground.site));
    text += static_cast<char>('0' + (ground.pool ? 1 : 0) + (ground.crossing ? 2 : 0));
    for (const std::uint8_t exits : ground.exits) text += static_cast<char>('0' + exits);
  }
  return text;
}

Sheet sheet_from_text(std::string_view text) {
  const auto take = [&](char first, int count) {
    if (text.empty() || text[0] < first || text[0] >= first + count) throw InputError("a sheet of the map is damaged");
    const int value = text[0] - first;
    text.remove_prefix(1);
    return value;
  };
  Sheet sheet{};
  for (Ground& ground : sheet) {
    const bool detailed = text.size() > detail_length && text[0] < 'a';
    const int letter = take(detailed ? 'A' : 'a', letter_count);
    ground = {Terrain(letter % terrain_count), Sight(letter / terrain_count)};
    if (!detailed) continue;
    ground.site = Site(take('0', site_names.size()));
    const int marks = take('0', 4);
    ground.pool = (marks & 1) != 0;
    ground.crossing = (marks & 2) != 0;
    for (std::uint8_t& exits : ground.exits) exits = take('0', 64);
  }
  return sheet;
}

const Sheet* Chart::find_sheet(Hex sheet) const {
  const auto found = sheets_.find(sheet);
  return found == sheets_.end() ? nullptr : &found->second;
}

const Ground& Chart::at(Hex hex) const {
  static constexpr Ground blank;
  const Sheet* sheet = find_sheet(sheet_of(hex));
  return sheet == nullptr ? blank : (*sheet)[index_on_sheet(hex)];
}

void check_sheet_count(std::size_t sheets) {
  if (sheets <= most_sheets) return;
  throw InputError(fmt::format("the map is over the limit of {} sheets of {} by {} hexes", with_commas(most_sheets),
                               sheet_side, sheet_side));
}

Sheet& Chart::edit_sheet(Hex sheet) {
  Sheet& found = sheets_[sheet];
  check_sheet_count(sheets_.size());
  return found;
}

Ground& Chart::edit(Hex hex) {
  if (!whole_world.contains(hex)) {
    throw InputError(fmt::format("the map ends {} hexes from its centre", with_commas(farthest_hex)));
  }
  return edit_sheet(sheet_of(hex))[index_on_sheet(hex)];
}

void Chart::draw(Line line, std::span<const Hex> hexes) {
  const auto kind = static_cast<std::size_t>(line);
  for (std::size_t i = 1; i < hexes.size(); ++i) {
    const auto around = neighbours(hexes[i - 1]);
    const int side = std::ranges::find(around, hexes[i]) - around.begin();
    if (side == 6) throw std::logic_error("a line skips a hex");
    edit(hexes[i - 1]).exits[kind] |= 1U << side;
    edit(hexes[i]).exits[kind] |= 1U << opposite(side);
  }
}

void Chart::erase(Line line, Hex hex) {
  const auto kind = static_cast<std::size_t>(line);
  const unsigned exits = at(hex).exits[kind];
  for (int side = 0; side < 6; ++side) {
    if ((exits >> side & 1U) == 0) continue;
    edit(hex).exits[kind] = 0;
    edit(neighbours(hex)[side]).exits[kind] &= ~(1U << opposite(side));
  }
}

std::optional<Bounds> Chart::bounds() const {
  std::optional<Bounds> bounds;
  each([&](Hex hex, const Ground&) {
    if (!bounds) bounds = {hex, hex};
    bounds->include(hex);
  });
  return bounds;
}

std::vector<Hex> line_through(std::span<const Hex> points) {
  std::vector<Hex> hexes;
  for (const Hex point : points) {
    if (hexes.empty()) hexes.push_back(point);
    while (hexes.back() != point) {
      if (hexes.size() >= longest_line) {
        throw InputError(fmt::format("a line is over the limit of {} hexes", with_commas(longest_line)),
                         "Check its coordinates, or draw it in parts.");
      }
      hexes.push_back(step_towards(hexes.back(), point));
    }
  }
  return hexes;
}

std::vector<Hex> hexes_within(Hex centre, int radius) {
  std::vector<Hex> hexes;
  for (int column = centre.column - radius; column <= centre.column + radius; ++column) {
    for (int row = centre.row - radius; row <= centre.row + radius; ++row) {
      if (distance(centre, {column, row}) <= radius && whole_world.contains({column, row}))
        hexes.push_back({column, row});
    }
  }
  return hexes;
}

}  // namespace muster::world
