#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <compare>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace muster {

// A flat-topped hex in Text Mapper's layout: columns run east, rows run south, and even columns sit half a hex lower.
struct Hex {
  int column = 0;
  int row = 0;

  auto operator<=>(const Hex&) const = default;
};

// No name gives a column or row beyond this either way, so arithmetic on hexes cannot overflow.
inline constexpr int farthest_hex = 99'999;

constexpr bool sits_lower(Hex hex) { return (hex.column & 1) == 0; }

// Clockwise: north, north-east, south-east, south, south-west, north-west.
constexpr std::array<Hex, 6> neighbours(Hex hex) {
  const auto [column, row] = hex;
  const int upper = sits_lower(hex) ? row : row - 1;
  return {{{column, row - 1},
           {column + 1, upper},
           {column + 1, upper + 1},
           {column, row + 1},
           {column - 1, upper + 1},
           {column - 1, upper}}};
}

// How far south the centre lies, in half hexes.
constexpr int half_rows(Hex hex) { return 2 * hex.row + (sits_lower(hex) ? 1 : 0); }

// The fewest steps from one to the other.
inline int distance(Hex from, Hex to) {
  const int across = std::abs(from.column - to.column);
  return across + std::max(0, (std::abs(half_rows(from) - half_rows(to)) - across) / 2);
}

// "0203", "-0103", "02-11"; past two digits, "120.03".
inline std::string hex_name(Hex hex) {
  const auto sign = [](int number) { return number < 0 ? "-" : ""; };
  const int column = std::abs(hex.column);
  const int row = std::abs(hex.row);
  return fmt::format("{}{:02}{}{}{:02}", sign(hex.column), column, column > 99 || row > 99 ? "." : "", sign(hex.row),
                     row);
}

// Reads what hex_name writes, and any two numbers with a dot or comma between them.
inline std::optional<Hex> parse_hex(std::string_view name) {
  const auto number = [](std::string_view digits) -> std::optional<int> {
    int value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (fault != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return value >= -farthest_hex && value <= farthest_hex ? std::optional(value) : std::nullopt;
  };
  std::size_t column_ends = name.find_first_of(".,");
  std::size_t row_starts = column_ends + 1;
  if (column_ends == std::string_view::npos) {
    column_ends = row_starts = name.starts_with('-') ? 3 : 2;
    if (name.size() <= row_starts || name.size() != row_starts + (name[row_starts] == '-' ? 3 : 2)) return std::nullopt;
  }
  const auto column = number(name.substr(0, column_ends));
  const auto row = number(name.substr(row_starts));
  if (!column || !row) return std::nullopt;
  return Hex{*column, *row};
}

}  // namespace muster
