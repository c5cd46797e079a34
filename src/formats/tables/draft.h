#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/tables/range.h"
#include "oracle/table.h"

namespace muster::formats::tables {

struct DraftRow {
  Range range;
  oracle::Row row;
  int line = 0;
};

// A table as a reader found it, before its dice and its numbers have been squared with each other.
struct Draft {
  std::string name;
  std::string dice;  // as its header or formula states them
  std::string hint;  // a line above it, which like its name may hold its dice
  std::vector<std::string> columns;
  std::vector<DraftRow> rows;
  bool numbered = true;  // if not, the rows are numbered in order
  bool rolled = false;   // plainly meant to be rolled on, unlike a list in an article
  std::vector<std::string> warnings;
};

// Adds a line that wrapped to the text before it.
void append_wrapped(std::string& text, std::string_view more);

// Nothing if these are not dice that a table can use.
std::optional<std::int64_t> highest_total(const std::string& dice);

// Names the dice, closes open ranges and adds to the draft's warnings. The table has no rows if all were blank.
oracle::Table finish(Draft& draft);

}  // namespace muster::formats::tables
