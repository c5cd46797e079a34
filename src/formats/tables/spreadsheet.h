#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/tables/grid.h"

namespace muster::formats::tables {

struct Spreadsheet {
  Grid grid;
  std::vector<std::string> warnings;
};

// CSV or TSV, with what typing or a spreadsheet did to it put right. Throws as read_csv does.
Spreadsheet read_spreadsheet(std::string_view text);

// Whether a column of numbers to roll, or a header, shows that the separators are not just punctuation.
bool is_spreadsheet(const Grid& grid);

std::vector<Draft> drafts_in(Spreadsheet sheet);

}  // namespace muster::formats::tables
