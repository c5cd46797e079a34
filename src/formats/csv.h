#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace muster::formats {

// A cell takes 32 bytes of memory, however short its text.
inline constexpr std::size_t most_cells = 3'000'000;
inline constexpr std::size_t most_cells_in_a_row = 1'000;

// Throws InputError past those limits.
void check_cell_counts(std::size_t in_row, std::size_t in_all, int line);

class UnclosedQuotation : public InputError {
 public:
  using InputError::InputError;
};

struct CsvRow {
  int line = 0;  // where the row starts, from 1
  std::vector<std::string> cells;
};

// Whichever of comma, semicolon, tab and pipe gives the most rows of one width.
char find_separator(std::string_view text);

// The rows that hold anything, titles and headers included. Blanks round an unquoted cell are dropped, and so is
// the apostrophe that write_csv adds. Throws UnclosedQuotation, or InputError past a limit, with the line.
std::vector<CsvRow> read_csv(std::string_view text);
std::vector<CsvRow> read_csv(std::string_view text, char separator);

// Comma-separated, with CRLF. Text that a spreadsheet would run as a formula gets an apostrophe before it. Only in
// the first `number_columns` is -3 a number, and left bare.
std::string write_csv(const std::vector<std::vector<std::string>>& rows, std::size_t number_columns = 0);

}  // namespace muster::formats
