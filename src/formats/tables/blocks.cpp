#include "formats/tables/blocks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/cutting.h"
#include "formats/tables/columns.h"

namespace muster::formats::tables {
namespace {

// One table's rows, with the lines that stood above them.
struct Block {
  std::span<const CsvRow> above;
  std::span<const CsvRow> body;
};

// A new table begins where the numbers start again after a title or a header.
std::vector<Block> blocks_in(std::span<const CsvRow> rows, std::size_t column) {
  std::vector<Block> blocks;
  std::size_t body = 0;
  std::size_t after_last = 0;
  Range lowest;
  Range last;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto range = range_in(cell_of(rows[i], column));
    if (!range) continue;
    const bool parted = i > after_last || (i > 0 && rows[i].line > rows[i - 1].line + 1);
    const bool starts_again = range->min <= lowest.min || (range->min <= 3 && range->min < last.min);
    last = *range;
    if (blocks.empty() || (parted && starts_again && i > body + 1)) {
      std::size_t top = blocks.empty() ? 0 : after_last;
      // Lines that hang on to the last row, with a gap after them, are still its own.
      for (std::size_t j = top + 1; top > 0 && j < i && rows[j - 1].line == rows[j - 2].line + 1; ++j) {
        if (rows[j].line > rows[j - 1].line + 1) top = j;
      }
      if (!blocks.empty()) blocks.back().body = rows.subspan(body, top - body);
      blocks.push_back({rows.subspan(top, i - top), rows.subspan(i)});
      body = i;
      lowest = *range;
    }
    after_last = i + 1;
  }
  return blocks;
}

// Rows between the header and the first number are the table's own, though their numbers cannot be read.
Block with_rows_under_header(Block block, std::size_t rolls) {
  for (std::size_t end = block.above.size(); end > 0 && filled_cells(block.above[end - 1]) > 1; --end) {
    if (heads_rolls(cell_of(block.above[end - 1], rolls)))
      return {block.above.first(end), {block.above.data() + end, block.body.data() + block.body.size()}};
    if (cell_of(block.above[end - 1], rolls).find_first_of("0123456789") == std::string::npos) break;
  }
  return block;
}

// The columns of one side of a block.
struct Half {
  std::size_t rolls = 0;
  std::optional<std::size_t> maxima;  // when min and max have a column each
  std::vector<std::size_t> results;
};

bool holds_maxima(const Block& block, const CsvRow& header, std::size_t column) {
  if (is_one_of(cell_of(header, column), {"max", "to", "high"})) return true;
  if (!cell_of(header, column).empty() || block.body.size() < 2 || block.body[0].cells.size() < column + 2)
    return false;
  for (std::size_t i = 1; i < block.body.size(); ++i) {
    const auto max = range_in(cell_of(block.body[i - 1], column));
    const auto next = range_in(cell_of(block.body[i], column - 1));
    if (!max || !next || !next->follows(*max) || next->min != next->max) return false;
  }
  return true;
}

bool opens_half(const Block& block, const CsvRow& header, const Half& before, std::size_t column) {
  const Numbers numbers = numbers_in(block.body, column);
  if (before.results.empty() || numbers.count <= numbers.words || numbers.rising < numbers.count - 1) return false;
  if (column + 1 >= block.body[0].cells.size()) return false;
  const std::string& heading = cell_of(header, column);
  if (!heading.empty()) return heads_rolls(heading) || heading == cell_of(header, before.rolls);
  if (2 * numbers.count < numbers_in(block.body, before.rolls).count) return false;
  // A second half takes up numbers that the dice can roll and the first has not.
  const std::int64_t opening = numbers.first->min;
  const auto holds_opening = [&](const CsvRow& row) {
    const auto range = range_in(cell_of(row, before.rolls));
    return range && range->min <= opening && opening <= range->max;
  };
  if (opening > highest_total(dice_named_in(cell_of(header, before.rolls))).value_or(opening) ||
      std::ranges::any_of(block.body, holds_opening))
    return false;
  // The halves run down one side and then the other, or to and fro.
  return std::ranges::any_of(std::array{&block.body.front(), &block.body.back()}, [&](const CsvRow* row) {
    const auto range = range_in(cell_of(*row, before.rolls));
    return range && numbers.first->follows(*range);
  });
}

std::vector<Half> halves_of(const Block& block, const CsvRow& header, std::size_t rolls) {
  std::vector<Half> halves = {{.rolls = rolls}};
  for (std::size_t column = 0, width = width_of(block.body); column < width; ++column) {
    Half& half = halves.back();
    const auto blank = [&](const CsvRow& row) { return cell_of(row, column).empty(); };
    if (column == rolls || std::ranges::all_of(block.body, blank)) continue;
    if (column == half.rolls + 1 && holds_maxima(block, header, column)) {
      half.maxima = column;
    } else if (column > rolls && opens_half(block, header, half, column)) {
      halves.push_back({.rolls = column});
    } else {
      half.results.push_back(column);
    }
  }
  return halves;
}

Draft draft_of(const Block& block, const CsvRow& header, const Half& half, bool leftmost, const Grid& grid) {
  Draft draft{.dice = dice_named_in(cell_of(header, half.rolls))};
  for (const std::size_t column : half.results) draft.columns.push_back(cell_of(header, column));
  int last_line = 0;
  for (const CsvRow& row : block.body) {
    const std::string& number = cell_of(row, half.rolls);
    auto range = range_in(number);
    std::vector<std::string> cells;
    cells.reserve(half.results.size());
    for (const std::size_t column : half.results) cells.push_back(cell_of(row, column));
    const bool adjoins = row.line == last_line + 1 && row.line <= grid.last_line.value_or(row.line) &&
                         !draft.rows.empty() && !cells.empty();
    if (range) {
      if (const auto max = half.maxima ? range_in(cell_of(row, *half.maxima)) : std::nullopt) {
        range->max = std::max(range->min, max->max);
      }
      draft.rows.push_back({*range, {.cells = std::move(cells)}, row.line});
    } else if (row.cells == header.cells || (!leftmost && number.empty() && !adjoins)) {
      continue;
    } else if (adjoins && number.empty()) {
      for (std::size_t i = 0; i < cells.size(); ++i) append_wrapped(draft.rows.back().row.cells[i], cells[i]);
    } else if (adjoins && row.cells.size() == 1) {
      append_wrapped(draft.rows.back().row.cells.back(), number);
    } else {
      draft.warnings.push_back(
          fmt::format("line {} has no number to roll, and was left out: {}", row.line, shortened(row_text(row), 200)));
      continue;
    }
    last_line = row.line;
  }
  return draft;
}

bool continues(const Draft& left, const Draft& right) {
  if (left.columns.size() != right.columns.size() || left.rows.empty() || right.rows.empty()) return false;
  return right.rows[0].range.min > left.rows[0].range.max && (right.dice.empty() || right.dice == left.dice);
}

void add_drafts(const Block& block, std::size_t rolls, const Grid& grid, std::vector<Draft>& drafts) {
  std::span<const CsvRow> above = block.above;
  CsvRow header;
  if (!above.empty() && (filled_cells(above.back()) > 1 || grid.headed || cell_of(above.back(), rolls).empty())) {
    header = above.back();
    above = above.first(above.size() - 1);
  }
  const std::size_t first = drafts.size();
  for (const Half& half : halves_of(block, header, rolls)) {
    Draft draft = draft_of(block, header, half, half.rolls == rolls, grid);
    if (drafts.size() > first && continues(drafts.back(), draft)) {
      std::ranges::move(draft.rows, std::back_inserter(drafts.back().rows));
      std::ranges::move(draft.warnings, std::back_inserter(drafts.back().warnings));
      continue;
    }
    draft.name = grid.title;
    // Under a stretch of prose, only the last line can be a title.
    constexpr std::size_t most_title_lines = 4;
    if (above.size() > most_title_lines) above = above.last(1);
    for (const CsvRow& row : above) {
      // A line of its own may be the title, or the header of a list: "d6 Weather".
      const std::string text = row_text(row);
      const std::string dice = dice_named_in(text);
      if (draft.dice.empty() && (&row == &above.back() || text.size() == dice.size())) draft.hint = text;
      if (&row == above.data() && text.size() != dice.size() && (grid.title.empty() || first > 0)) draft.name = text;
    }
    drafts.push_back(std::move(draft));
  }
  for (std::size_t i = first; drafts.size() > first + 1 && i < drafts.size(); ++i) {
    if (!drafts[i].columns.empty() && !drafts[i].columns[0].empty()) drafts[i].name = drafts[i].columns[0];
  }
}

}  // namespace

std::vector<Draft> numbered_drafts(const Grid& grid, std::size_t rolls) {
  std::vector<Draft> drafts;
  for (const Block& block : blocks_in(grid.rows, rolls))
    add_drafts(with_rows_under_header(block, rolls), rolls, grid, drafts);
  return drafts;
}

}  // namespace muster::formats::tables
