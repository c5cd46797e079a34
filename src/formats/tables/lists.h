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

// Each gives nothing if the lines are not that kind of list. Entries may wrap over lines.
std::vector<Draft> numbered_list(std::span<const Line> lines, const std::string& title);
std::vector<Draft> bulleted_list(std::span<const Line> lines, const std::string& title);
// One entry a line. Running prose is no list.
std::vector<Draft> plain_list(std::span<const Line> lines, const std::string& title);

}  // namespace muster::formats::tables
