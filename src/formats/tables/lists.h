#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tables/draft.h"

namespace muster::formats::tables {

struct Line {
  int number = 0;
  std::string_view text;  // trimmed, and never empty
};

// The lines that hold anything, whatever their ends.
std::vector<Line> lines_of(std::string_view text);

// A list amid prose is a table only if it shows signs of being rolled on.
bool mostly_entries(const std::vector<Draft>& lists, std::span<const Line> lines);
bool names_dice_or_ranges(const Draft& list);

// Each gives nothing if the lines are not that kind of list. Entries may wrap over lines.
std::vector<Draft> numbered_list(std::span<const Line> lines, const std::string& title);
std::vector<Draft> bulleted_list(std::span<const Line> lines, const std::string& title);
// One entry a line. Running prose is no list.
std::vector<Draft> plain_list(std::span<const Line> lines, const std::string& title);

}  // namespace muster::formats::tables
