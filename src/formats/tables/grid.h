#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/csv.h"
#include "formats/tables/draft.h"

namespace muster::formats::tables {

// Rows of cells, from a Markdown table, a spreadsheet or a numbered list.
struct Grid {
  std::string title;
  std::vector<CsvRow> rows;
  bool headed = false;               // the first row is known to be a header, unless it is numbered like the rest
  std::optional<std::size_t> rolls;  // the column of numbers to roll, if it is known
  std::optional<int> last_line;      // nothing below it continues a row
};

// The grid's tables: usually one, but they may stand beneath or beside each other.
std::vector<Draft> drafts_in(Grid grid);

}  // namespace muster::formats::tables
