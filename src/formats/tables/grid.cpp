#include "formats/tables/grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>

#include "base/text.h"

namespace muster::formats::tables {
namespace {

constexpr std::size_t most_columns = 100;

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
bool heads_results(std::string_view heading) {
  return is_one_of(heading,
                   {"name", "result", "results", "text", "item", "entry", "description", "outcome", "encounter"});
}

bool is_known_header(const std::vector<std::string>& cells) {
  return std::ranges::any_of(cells, heads_results) || std::ranges::any_of(cells, heads_weights);
}

std::size_t width_of(std::span<const CsvRow> rows) {
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, row.cells.size());
  return width;
}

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

Numbers numbers_in(std::span<const CsvRow> rows, std::size_t column) {
  constexpr std::size_t rows_sampled = 200;
  Numbers numbers;
  Range last;
  for (const CsvRow& row : rows.first(std::min(rows.size(), rows_sampled))) {
    const std::string& cell = cell_of(row, column);
    if (cell.empty() || filled_cells(row) < 2) continue;
    const auto range = range_in(cell);
    if (!range) {
      ++numbers.words;
      if (!numbers.first) numbers.heading = cell;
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

// A column of prices or counts is not it: its heading must say so, or its numbers run on.
std::optional<std::size_t> roll_column(std::span<const CsvRow> rows) {
  std::optional<std::size_t> unheaded;
  for (std::size_t column = 0, width = std::min(width_of(rows), most_columns); column < width; ++column) {
    const Numbers numbers = numbers_in(rows, column);
    if (numbers.count == 0 || heads_weights(numbers.heading)) continue;
    if (heads_rolls(numbers.heading)) return column;
    const bool rises =
        (numbers.rising == numbers.count - 1 || numbers.spans > 0) && (numbers.count > 1 || rows.size() <= 2);
    const bool runs_on = 2 * numbers.following >= numbers.count || (column == 0 && rises);
    if (!unheaded && runs_on && numbers.count >= numbers.words) unheaded = column;
  }
  return unheaded;
}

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
    if (!max || !next || !next->follows(*max)) return false;
  }
  return true;
}

bool opens_half(const Block& block, const CsvRow& header, const Half& before, std::size_t column) {
  const Numbers numbers = numbers_in(block.body, column);
  if (before.results.empty() || numbers.count <= numbers.words || numbers.rising < numbers.count - 1) return false;
  if (column + 1 >= block.body[0].cells.size()) return false;
  const std::string& heading = cell_of(header, column);
  if (!heading.empty()) return heads_rolls(heading) || heading == cell_of(header, before.rolls);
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

Draft draft_of(const Block& block, const CsvRow& header, const Half& half, bool leftmost) {
  Draft draft{.dice = dice_named_in(cell_of(header, half.rolls))};
  for (const std::size_t column : half.results) draft.columns.push_back(cell_of(header, column));
  int last_line = 0;
  for (const CsvRow& row : block.body) {
    const std::string& number = cell_of(row, half.rolls);
    auto range = range_in(number);
    std::vector<std::string> cells;
    cells.reserve(half.results.size());
    for (const std::size_t column : half.results) cells.push_back(cell_of(row, column));
    const bool adjoins = row.line == last_line + 1 && !draft.rows.empty() && !cells.empty();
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
          fmt::format("line {} has no number to roll, and was left out: {}", row.line, row_text(row)));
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
    Draft draft = draft_of(block, header, half, half.rolls == rolls);
    if (drafts.size() > first && continues(drafts.back(), draft)) {
      std::ranges::move(draft.rows, std::back_inserter(drafts.back().rows));
      std::ranges::move(draft.warnings, std::back_inserter(drafts.back().warnings));
      continue;
    }
    draft.name = grid.title;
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

void append_wrapped(std::string& text, std::string_view more) {
  if (more.empty()) return;
  const bool mid_word = text.size() > 1 && text.ends_with('-') && text[text.size() - 2] != ' ';
  if (text.ends_with("\u00AD")) {
    text.resize(text.size() - 2);
  } else if (!text.empty() && !mid_word) {
    text += ' ';
  }
  text += more;
}

bool is_spreadsheet(const Grid& grid) {
  if (grid.rows.empty()) return false;
  return roll_column(grid.rows) || (grid.rows[0].cells.size() > 1 && is_known_header(grid.rows[0].cells));
}

std::vector<Draft> drafts_in(Grid grid) {
  std::erase_if(grid.rows, [](const CsvRow& row) { return filled_cells(row) == 0; });
  if (grid.rows.empty()) return {};
  turn_upright(grid.rows);
  if (const auto wide =
          std::ranges::find_if(grid.rows, [](const CsvRow& row) { return row.cells.size() > most_columns; });
      wide != grid.rows.end()) {
    throw InputError(fmt::format("a table may have at most {} columns", most_columns), "Split it.",
                     {.line = wide->line});
  }
  const auto rolls = grid.rolls ? grid.rolls : roll_column(grid.rows);
  if (!rolls) return {unnumbered_draft(std::move(grid))};
  std::vector<Draft> drafts;
  for (const Block& block : blocks_in(grid.rows, *rolls)) add_drafts(block, *rolls, grid, drafts);
  return drafts;
}

}  // namespace muster::formats::tables
