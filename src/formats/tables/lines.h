#pragma once

#include <string_view>
#include <vector>

namespace muster::formats::tables {

struct Line {
  int number = 0;
  std::string_view text;  // trimmed, and never empty
};

// The lines that hold anything, but for blocks of code. Throws InputError past the limits.
std::vector<Line> lines_of(std::string_view text);

// A shorter line did not end for want of room.
inline constexpr std::size_t shortest_wrapped = 40;

bool starts_lower(std::string_view text);
bool ends_sentence(std::string_view text);

}  // namespace muster::formats::tables
