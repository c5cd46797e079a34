#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/csv.h"
#include "formats/tables/range.h"

// What the columns of a grid hold, by their headings and their numbers.
namespace muster::formats::tables {

inline constexpr std::size_t most_columns = 100;

// Empty past the row's end.
const std::string& cell_of(const CsvRow& row, std::size_t column);
std::ptrdiff_t filled_cells(const CsvRow& row);
std::string row_text(const CsvRow& row);
std::size_t width_of(std::span<const CsvRow> rows);

bool is_one_of(std::string_view heading, std::initializer_list<std::string_view> words);
bool heads_rolls(std::string_view heading);
bool heads_weights(std::string_view heading);
bool is_known_header(const std::vector<std::string>& cells);

// What the top of a column holds.
struct Numbers {
  int count = 0;
  int rising = 0;
  int following = 0;
  int spans = 0;
  int words = 0;
  std::optional<Range> first;
  std::string heading;
};

Numbers numbers_in(std::span<const CsvRow> rows, std::size_t column);

// The column of numbers to roll, if there is one.
std::optional<std::size_t> roll_column(std::span<const CsvRow> rows);

}  // namespace muster::formats::tables
