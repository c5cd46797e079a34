#include "formats/tables/spreadsheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.h"
#include "formats/tables/columns.h"
#include "formats/tables/markup.h"

namespace muster::formats::tables {
namespace {

// In a file that was typed, a comma in the last column is seldom quoted, and makes its row wider than the rest.
void rejoin_commas(std::vector<CsvRow>& rows) {
  std::map<std::size_t, std::size_t> rows_by_width;
  for (const CsvRow& row : rows) ++rows_by_width[row.cells.size()];
  const auto usual =
      std::ranges::find_if(rows_by_width, [&](const auto& entry) { return 2 * entry.second > rows.size(); });
  if (usual == rows_by_width.end() || (usual->first > 1 && rows[0].cells.size() > usual->first)) return;
  for (CsvRow& row : rows) {
    if (row.cells.size() <= usual->first || (usual->first == 1 && range_in(row.cells[0]))) continue;
    for (std::size_t i = usual->first; i < row.cells.size(); ++i) {
      if (!row.cells[i].empty()) row.cells[usual->first - 1] += ", " + row.cells[i];
    }
    row.cells.resize(usual->first);
  }
}

std::optional<std::int64_t> day_or_month(std::string_view word) {
  constexpr std::array<std::string_view, 12> months = {"jan", "feb", "mar", "apr", "may", "jun",
                                                       "jul", "aug", "sep", "oct", "nov", "dec"};
  const auto* month = std::ranges::find(months, fold(trim(word)).substr(0, 3));
  return month == months.end() ? parse_integer(word) : month - months.begin() + 1;
}

// A spreadsheet takes 1-3 for a date, and saves it as 3-Jan, 01-Mar, 1/3/2024 or 2024-01-03. A range rises, so it does
// not matter which was the month. To prevent that, people type ="1-3" or '1-3.
std::optional<Range> disguised_range(std::string cell) {
  constexpr std::size_t longest_date = 12;
  if (cell.empty() || cell.size() > longest_date) return std::nullopt;
  if (cell.starts_with("=\"") && cell.ends_with('"')) return range_in(cell.substr(2, cell.size() - 3));
  if (cell.starts_with('\'')) return range_in(cell.substr(1));
  std::ranges::replace_if(cell, [](char letter) { return letter == '/' || letter == '.'; }, '-');
  std::vector<std::string_view> parts = split(cell, '-');
  if (parts.size() == 3) parts.erase(parts[0].size() == 4 ? parts.begin() : parts.end() - 1);
  if (parts.size() != 2) return std::nullopt;
  const auto one = day_or_month(parts[0]);
  const auto other = day_or_month(parts[1]);
  if (!one || !other || *one == *other || std::max(*one, *other) > 100) return std::nullopt;
  return Range{std::min(*one, *other), std::max(*one, *other)};
}

// Only if the column's numbers then run on, which real dates never do.
void restore_ranges(Spreadsheet& sheet, std::size_t column) {
  std::vector<std::pair<std::string*, Range>> restored;
  std::optional<Range> last;
  std::size_t numbered = 0;
  std::size_t following = 0;
  for (CsvRow& row : sheet.grid.rows) {
    if (column >= row.cells.size()) continue;
    const auto plain = range_in(row.cells[column]);
    const auto range = plain ? plain : disguised_range(row.cells[column]);
    if (!range) continue;
    if (!plain) restored.emplace_back(&row.cells[column], *range);
    ++numbered;
    following += last && range->follows(*last) ? 1 : 0;
    last = range;
  }
  if (restored.empty() || 2 * following < numbered) return;
  const auto is_date = [](const auto& cell) { return cell.first->find_first_of("='") != 0; };
  if (const auto date = std::ranges::find_if(restored, is_date); date != restored.end()) {
    sheet.warnings.push_back(fmt::format("a spreadsheet has turned ranges into dates; they were read back, {} as {}",
                                         *date->first, range_text(date->second.min, date->second.max)));
  }
  for (const auto& [cell, range] : restored) *cell = range_text(range.min, range.max);
}

}  // namespace

Spreadsheet read_spreadsheet(std::string_view text) {
  const char separator = find_separator(text);
  Spreadsheet sheet{{.rows = read_csv(text, separator)}};
  std::vector<CsvRow>& rows = sheet.grid.rows;
  std::erase_if(rows, [](const CsvRow& row) { return row.cells[0].starts_with("```"); });
  if (separator == ',') rejoin_commas(rows);
  for (CsvRow& row : rows) {
    for (std::string& cell : row.cells) cell = one_line(cell);
  }
  const std::size_t width = std::min(width_of(rows), most_columns);
  for (std::size_t column = 0; width > 1 && column < width; ++column) {
    const auto is_headed = [&](const CsvRow& row) { return heads_rolls(cell_of(row, column)); };
    constexpr std::size_t most_heading_rows = 10;
    if (column == 0 || std::ranges::any_of(std::span(rows).first(std::min(rows.size(), most_heading_rows)), is_headed))
      restore_ranges(sheet, column);
  }
  return sheet;
}

bool is_spreadsheet(const Grid& grid) {
  if (grid.rows.empty()) return false;
  return roll_column(grid.rows) || (grid.rows[0].cells.size() > 1 && is_known_header(grid.rows[0].cells));
}

std::vector<Draft> drafts_in(Spreadsheet sheet) {
  std::vector<Draft> drafts = drafts_in(std::move(sheet.grid));
  if (!drafts.empty())
    drafts[0].warnings.insert(drafts[0].warnings.begin(), sheet.warnings.begin(), sheet.warnings.end());
  return drafts;
}

}  // namespace muster::formats::tables
