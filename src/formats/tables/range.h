#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace muster::formats::tables {

// The numbers that a row answers to, as its author wrote them.
struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;
  bool or_less = false;
  bool or_more = false;

  // Whether this starts where `before` left off, on a plain die or on a d66.
  bool follows(const Range& before) const;
};

// Takes a range off the front of the text: 4, 01-04, 96–00, 19+, 3 or less, -2 to 0, **7**.
std::optional<Range> take_range(std::string_view& text);
// The range that is the whole of a cell.
std::optional<Range> range_in(std::string_view cell);

// "4", "1-3" or "-2 to 0".
std::string range_text(std::int64_t min, std::int64_t max);

// The dice that a heading names, as notation: "Roll (2D6)" gives "2d6". Empty if it names none.
std::string dice_named_in(std::string_view heading);

}  // namespace muster::formats::tables
