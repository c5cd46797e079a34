// Tables are cut into cells here, not by cmark-gfm, which drops a whole table whose rule is missing or too short and
// any cell past the header's last.
#include "formats/tables/markdown.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/tables/columns.h"
#include "formats/tables/grid.h"
#include "formats/tables/lists.h"
#include "formats/tables/markup.h"
#include "formats/tables/range.h"
#include "formats/tables/telling.h"

namespace muster::formats::tables {
namespace {

constexpr std::size_t longest_brief_entry = 80;

bool only_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}
bool has_bar(std::string_view text) { return text.find('|') != std::string_view::npos; }
bool is_table_rule(std::string_view text) {
  return only_of(text, "|-:+ \t") && has_bar(text) && text.find('-') != std::string_view::npos;
}
bool is_underline(std::string_view text) { return text.size() > 2 && (only_of(text, "=") || only_of(text, "-")); }

bool is_heading(std::string_view text) {
  const std::size_t level = text.find_first_not_of('#');
  return level >= 1 && level <= 6 && text[level] == ' ' && !has_bar(text.substr(level, 2));
}

// A bar inside {this|that} or [[Page|words]] parts no cells.
std::vector<std::string> cells_of(std::string_view line) {
  const std::vector<oracle::Slot> slots = oracle::find_slots(line);
  auto slot = slots.begin();
  std::vector<std::string> cells;
  std::size_t start = line.starts_with('|') ? 1 : 0;
  for (std::size_t bar = line.find('|', start); bar != std::string_view::npos; bar = line.find('|', bar + 1)) {
    while (slot != slots.end() && slot->end <= bar) ++slot;
    if (line[bar - 1] == '\\' || (slot != slots.end() && slot->start < bar)) continue;
    cells.push_back(markdown_words(line.substr(start, bar - start)));
    start = bar + 1;
    if (cells.size() > most_cells_in_a_row) break;
  }
  if (start < line.size()) cells.push_back(markdown_words(line.substr(start)));
  return cells;
}

// How many of these lines are one table; 0 if they do not open with one.
std::size_t table_length(std::span<const Line> lines) {
  const bool ruled = lines.size() > 1 && is_table_rule(lines[1].text) && has_bar(lines[0].text);
  if (!ruled && !lines[0].text.starts_with('|')) return 0;
  std::size_t length = 1;
  for (; length < lines.size() && has_bar(lines[length].text); ++length) {
    const bool adjoins = lines[length].number == lines[length - 1].number + 1;
    const bool next_header = length + 1 < lines.size() && is_table_rule(lines[length + 1].text);
    if (!adjoins && (next_header || !lines[length].text.starts_with('|'))) break;
  }
  return length;
}

class Reader {
 public:
  explicit Reader(bool in_manual) : in_manual_(in_manual) {}

  std::vector<Draft> read(std::span<const Line> lines) {
    const std::span<const Line> all = lines;
    if (!lines.empty() && lines[0].text == "---") {
      const auto end = std::ranges::find(lines.subspan(1), "---", &Line::text);
      if (end != lines.end()) lines = {end + 1, lines.end()};
    }
    while (!lines.empty()) lines = lines.subspan(take_block(lines));
    close_prose();
    if (has_tables_ || !mostly_entries(drafts_, all))
      std::erase_if(drafts_, [](const Draft& draft) { return !draft.rolled; });
    return std::move(drafts_);
  }

 private:
  std::size_t take_block(std::span<const Line> lines) {
    const std::string_view text = lines[0].text;
    if (const std::size_t length = table_length(lines)) {
      read_table(lines.first(length));
      return length;
    }
    const bool underlined = lines.size() > 1 && is_underline(lines[1].text) && lines[1].number == lines[0].number + 1 &&
                            (prose_.empty() || prose_.back().number + 1 < lines[0].number);
    if (is_heading(text) || underlined) {
      close_prose();
      title_ = markdown_words(text.substr(std::min(text.size(), text.find_first_not_of('#'))));
      title_ = trim(std::string_view(title_).substr(0, title_.find_last_not_of('#') + 1));
      return underlined ? 2 : 1;
    }
    if (!is_underline(text)) prose_.push_back(lines[0]);
    return 1;
  }

  void read_table(std::span<const Line> lines) {
    Grid grid{.title = title_, .headed = lines.size() > 1 && is_table_rule(lines[1].text)};
    const std::string caption(prose_.empty() ? "" : prose_.back().text);
    if (caption.starts_with("**") && caption.ends_with("**")) grid.title = markdown_words(caption);
    if (title_.empty() && !caption.empty() && !caption.ends_with('.')) grid.title = markdown_words(caption);
    close_prose();
    grid.rows.reserve(lines.size());
    for (const Line& line : lines) {
      if (is_table_rule(line.text)) continue;
      const std::size_t cells = grid.rows.emplace_back(CsvRow{line.number, cells_of(line.text)}).cells.size();
      check_cell_counts(cells, cells_ += cells, line.number);
    }
    for (Draft& draft : drafts_in(std::move(grid))) {
      if (draft.hint.empty()) draft.hint = caption;
      draft.rolled = true;
      if (draft.numbered || !in_manual_) drafts_.push_back(std::move(draft));
    }
    has_tables_ = true;
  }

  void close_prose() {
    std::vector<Draft> drafts = numbered_list(prose_, title_);
    if (drafts.empty()) drafts = bulleted_list(prose_, title_);
    if (drafts.empty()) drafts = plain_list(prose_, title_);
    for (Draft& draft : drafts) {
      draft.name = markdown_words(draft.name);
      for (DraftRow& row : draft.rows) {
        for (std::string& cell : row.row.cells) cell = markdown_words(cell);
      }
      // A list of brief entries with a heading to itself is no procedure or set of remarks.
      const auto brief = [](const DraftRow& row) {
        const std::string text = row.row.text();
        return text.size() <= longest_brief_entry && !text.ends_with('.');
      };
      const bool alone =
          draft.rows.size() > 2 && draft.rows[0].line == prose_[0].number && std::ranges::all_of(draft.rows, brief);
      const bool has_dice = names_dice(draft) || has_ranges(draft);
      draft.rolled = alone || has_dice;
      if (has_dice || !(in_manual_ || is_instructions(draft))) drafts_.push_back(std::move(draft));
    }
    prose_.clear();
  }

  bool in_manual_;
  std::string title_;
  std::vector<Line> prose_;
  std::vector<Draft> drafts_;
  bool has_tables_ = false;
  std::size_t cells_ = 0;
};

// Escapes only when it must, since this is also the text that a player edits.
std::string written_cell(const std::string& text) {
  if (cells_of("|" + text + " |") == std::vector{text}) return text;
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("*_`[]<&\\|").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string written_row(const oracle::Row& row) {
  std::string line = fmt::format("| {} |", range_text(row.min, row.max));
  for (const std::string& cell : row.cells) {
    std::string text = cell;
    if (&cell == &row.cells.back()) {
      if (!row.then.empty()) text += fmt::format(" → {{{}}}", join(row.then, "}; {"));
      if (!row.note.empty()) text += " ### " + row.note;
    }
    line += " " + written_cell(text) + " |";
  }
  return line + "\n";
}

}  // namespace

bool is_markdown(std::span<const Line> lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    return is_heading(line.text) || is_table_rule(line.text) ||
           (line.text.starts_with('|') && line.text.ends_with('|'));
  });
}

std::vector<Draft> markdown_drafts(std::span<const Line> lines, bool in_manual) {
  return Reader(in_manual).read(lines);
}

std::string write_markdown(const std::vector<oracle::Table>& tables) {
  std::string text;
  for (const oracle::Table& table : tables) {
    text +=
        fmt::format("{}## {}\n\n| {} |", text.empty() ? "" : "\n", written_cell(table.name), written_cell(table.dice));
    std::vector<std::string> columns = table.columns;
    for (const oracle::Row& row : table.rows) columns.resize(std::max(columns.size(), row.cells.size()));
    if (columns.size() == 1) columns = {"Result"};
    // Numbers under no heading could be read back as the table's second half.
    for (const oracle::Row& row : table.rows) {
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (columns[i].empty() && range_in(row.cells[i])) columns[i] = "Result";
      }
    }
    for (const std::string& column : columns) text += " " + written_cell(column) + " |";
    text += "\n| --- |";
    for (std::size_t i = 0; i < columns.size(); ++i) text += " --- |";
    text += "\n";
    for (const oracle::Row& row : table.rows) text += written_row(row);
  }
  return text;
}

}  // namespace muster::formats::tables
