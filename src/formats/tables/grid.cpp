#include "formats/tables/grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "formats/tables/blocks.h"
#include "formats/tables/columns.h"

namespace muster::formats::tables {
namespace {

// A table laid on its side has its numbers along the top. One with numbers both ways is a d66.
void turn_upright(std::vector<CsvRow>& rows) {
  const std::vector<std::string> top = rows[0].cells;
  if (rows.size() < 2 || rows.size() > most_columns || top.size() < 4) return;
  for (std::size_t i = 2; i < top.size(); ++i) {
    const auto before = range_in(top[i - 1]);
    const auto range = range_in(top[i]);
    if (!before || !range || !range->follows(*before)) return;
  }
  std::vector<CsvRow> upright;
  if (!range_in(cell_of(rows[1], 0))) {
    upright.resize(top.size(), {.line = rows[0].line});
    for (std::size_t i = 0; i < top.size(); ++i) {
      for (const CsvRow& row : rows) upright[i].cells.push_back(cell_of(row, i));
    }
  } else if (rows.size() == 7 && top.size() == 7 && top[1] == "1" && top[6] == "6") {
    for (int tens = 1; tens <= 6; ++tens) {
      for (int units = 1; units <= 6; ++units) {
        upright.push_back({rows[tens].line, {std::to_string(tens * 10 + units), cell_of(rows[tens], units)}});
      }
    }
  }
  if (!upright.empty()) rows = std::move(upright);
}

Draft unnumbered_draft(Grid grid) {
  Draft draft{.name = grid.title, .numbered = false};
  std::span<CsvRow> rows = grid.rows;
  const auto lone = [](const CsvRow& row) { return filled_cells(row) == 1; };
  if (!grid.headed && 2 * std::ranges::count_if(rows, lone) < std::ssize(rows)) {
    if (lone(rows[0])) draft.name = row_text(rows[0]);
    while (lone(rows[0])) rows = rows.subspan(1);
  }
  const std::vector<std::string>& top = rows[0].cells;
  if (grid.headed || is_known_header(top)) {
    draft.columns = top;
    while (!draft.columns.empty() && draft.columns.back().empty()) draft.columns.pop_back();
    rows = rows.subspan(1);
  }
  const std::size_t weights = std::ranges::find_if(draft.columns, heads_weights) - draft.columns.begin();
  const bool weighted =
      weights < draft.columns.size() && std::ranges::all_of(
                                            rows,
                                            [&](const CsvRow& row) {
                                              const auto weight = range_in(cell_of(row, weights));
                                              return weight && weight->min > 0 && weights < row.cells.size();
                                            });
  if (weighted) draft.columns.erase(draft.columns.begin() + weights);
  draft.numbered = weighted;
  std::int64_t total = 0;
  for (CsvRow& row : rows) {
    const std::int64_t first = total + 1;
    total += weighted ? range_in(row.cells[weights])->min : 1;
    if (weighted) row.cells.erase(row.cells.begin() + weights);
    draft.rows.push_back({{first, total}, {.cells = std::move(row.cells)}, row.line});
  }
  return draft;
}

}  // namespace

std::vector<Draft> drafts_in(Grid grid) {
  std::erase_if(grid.rows, [](const CsvRow& row) { return filled_cells(row) == 0; });
  if (grid.rows.empty()) return {};
  turn_upright(grid.rows);
  const auto rolls = grid.rolls ? grid.rolls : roll_column(grid.rows);
  const std::size_t widest = most_columns + (rolls ? 1 : 0);
  if (const auto wide = std::ranges::find_if(grid.rows, [&](const CsvRow& row) { return row.cells.size() > widest; });
      wide != grid.rows.end()) {
    throw InputError(fmt::format("a table may have at most {} columns of results", most_columns), "Split it.",
                     {.line = wide->line});
  }
  // A short row is filled out to the width of the widest.
  check_cell_counts(0, width_of(grid.rows) * grid.rows.size(), 0);
  if (rolls) return numbered_drafts(grid, *rolls);
  std::vector<Draft> drafts;
  drafts.push_back(unnumbered_draft(std::move(grid)));
  return drafts;
}

}  // namespace muster::formats::tables
