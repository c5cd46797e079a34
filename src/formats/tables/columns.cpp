#include "formats/tables/columns.h"

#include <algorithm>

#include "base/text.h"
#include "dice/expression.h"
#include "oracle/table.h"

namespace muster::formats::tables {
namespace {

bool heads_results(std::string_view heading) {
  return is_one_of(heading,
                   {"name", "result", "results", "text", "item", "entry", "description", "outcome", "encounter"});
}

}  // namespace

const std::string& cell_of(const CsvRow& row, std::size_t column) {
  static const std::string none;
  return column < row.cells.size() ? row.cells[column] : none;
}

std::ptrdiff_t filled_cells(const CsvRow& row) { return std::ssize(row.cells) - std::ranges::count(row.cells, ""); }
std::string row_text(const CsvRow& row) { return oracle::Row{.cells = row.cells}.text(); }

bool is_one_of(std::string_view heading, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, fold(heading)) != words.end();
}

bool heads_rolls(std::string_view heading) {
  return is_one_of(heading, {"roll", "rolls", "die", "dice", "die roll", "dice roll", "range", "#", "no", "no.",
                             "number", "min", "from", "low"}) ||
         (heading.size() < 24 && !dice_named_in(heading).empty());
}
bool heads_weights(std::string_view heading) { return is_one_of(heading, {"weight", "frequency"}); }

bool is_known_header(const std::vector<std::string>& cells) {
  return std::ranges::any_of(cells, heads_results) || std::ranges::any_of(cells, heads_weights);
}

std::size_t width_of(std::span<const CsvRow> rows) {
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, row.cells.size());
  return width;
}

Numbers numbers_in(std::span<const CsvRow> rows, std::size_t column) {
  constexpr std::size_t rows_sampled = 200;
  Numbers numbers;
  Range last;
  for (const CsvRow& row : rows.first(std::min(rows.size(), rows_sampled))) {
    const std::string& cell = cell_of(row, column);
    // A line by itself is a title, unless it is dice over columns that have no headings.
    if (cell.empty() || (filled_cells(row) < 2 && (row.cells.size() < 2 || !dice::is_notation(cell) || range_in(cell))))
      continue;
    const auto range = range_in(cell);
    if (!range) {
      ++numbers.words;
      if (!numbers.first && !heads_rolls(numbers.heading)) numbers.heading = cell;
      continue;
    }
    if (numbers.count++ == 0) numbers.first = range;
    numbers.rising += numbers.count > 1 && range->min > last.max ? 1 : 0;
    numbers.following += numbers.count > 1 && (range->follows(last) || last.follows(*range)) ? 1 : 0;
    numbers.spans += range->min != range->max ? 1 : 0;
    last = *range;
  }
  return numbers;
}

// A column of prices or counts is not it: its heading must say so, or its numbers run on. One with nothing but numbers
// under its heading comes first, since a count of "2d6" also reads as a heading.
std::optional<std::size_t> roll_column(std::span<const CsvRow> rows) {
  std::optional<std::size_t> headed;
  std::optional<std::size_t> unheaded;
  for (std::size_t column = 0, width = std::min(width_of(rows), most_columns); column < width; ++column) {
    const Numbers numbers = numbers_in(rows, column);
    if (numbers.count == 0 || heads_weights(numbers.heading)) continue;
    const bool rises =
        (numbers.rising == numbers.count - 1 || numbers.spans > 0) && (numbers.count > 1 || rows.size() <= 2);
    const bool runs_on = 2 * numbers.following >= numbers.count || (column == 0 && rises);
    if (heads_rolls(numbers.heading) && numbers.words == 1) return column;
    if (!headed && heads_rolls(numbers.heading)) headed = column;
    if (!unheaded && runs_on && numbers.count >= numbers.words) unheaded = column;
  }
  return headed ? headed : unheaded;
}

}  // namespace muster::formats::tables
