#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::formats {

struct CsvRow {
  int line = 0;  // where the row starts, from 1
  std::vector<std::string> cells;
};

// Whichever of comma, semicolon, tab and pipe gives the most rows of one width.
char find_separator(std::string_view text);

// The rows that hold anything, titles and headers included. Blanks round an unquoted cell are dropped, and so is
// the apostrophe that write_csv adds. Throws InputError, with the line, for a quotation that is never closed.
std::vector<CsvRow> read_csv(std::string_view text);
std::vector<CsvRow> read_csv(std::string_view text, char separator);

// Comma-separated, with CRLF. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string write_csv(const std::vector<std::vector<std::string>>& rows);

}  // namespace muster::formats
