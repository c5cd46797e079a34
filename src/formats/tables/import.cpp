#include "formats/tables/import.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/text.h"
#include "formats/tables/grid.h"
#include "formats/tables/json_tables.h"
#include "formats/tables/lists.h"
#include "formats/tables/markdown.h"
#include "formats/tables/markup.h"

namespace muster::formats {
namespace {

using tables::Draft;

constexpr std::ptrdiff_t most_table_lines = 1'000'000;
constexpr std::size_t longest_table_line = 1'000'000;
constexpr std::size_t most_tables_in_file = 10'000;
constexpr std::size_t most_warnings_a_table = 10;
constexpr std::size_t longest_table_name = 120;

InputError no_table() {
  return InputError("there is no table in this",
                    "Muster reads Markdown tables, CSV, TSV, lists with one entry a line, Foundry VTT and Datasworn.");
}

// In a file that was typed, a comma in the last column is seldom quoted, and makes its row wider than the rest.
void rejoin_commas(std::vector<CsvRow>& rows) {
  std::map<std::size_t, std::size_t> rows_by_width;
  for (const CsvRow& row : rows) ++rows_by_width[row.cells.size()];
  const auto usual =
      std::ranges::find_if(rows_by_width, [&](const auto& entry) { return 2 * entry.second > rows.size(); });
  if (usual == rows_by_width.end() || (usual->first > 1 && rows[0].cells.size() > usual->first)) return;
  for (CsvRow& row : rows) {
    if (row.cells.size() <= usual->first || (usual->first == 1 && tables::range_in(row.cells[0]))) continue;
    for (std::size_t i = usual->first; i < row.cells.size(); ++i) {
      if (!row.cells[i].empty()) row.cells[usual->first - 1] += ", " + row.cells[i];
    }
    row.cells.resize(usual->first);
  }
}

tables::Grid spreadsheet(std::string_view text) {
  const char separator = find_separator(text);
  tables::Grid grid{.rows = read_csv(text, separator)};
  std::erase_if(grid.rows, [](const CsvRow& row) { return row.cells[0].starts_with("```"); });
  if (separator == ',') rejoin_commas(grid.rows);
  for (CsvRow& row : grid.rows) {
    for (std::string& cell : row.cells) cell = tables::one_line(cell);
  }
  return grid;
}

std::vector<Draft> tables_among(std::vector<Draft> lists, std::span<const tables::Line> lines) {
  if (!mostly_entries(lists, lines))
    std::erase_if(lists, [](const Draft& list) { return !names_dice_or_ranges(list); });
  return lists;
}

std::vector<Draft> drafts_in_text(std::string_view text, const std::string& extension) {
  if (tables::is_json(text) || extension == ".json") return tables::json_drafts(text);
  if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > most_table_lines) {
    throw InputError("a file of tables may have at most " + counted(most_table_lines, "line"), "Split it.");
  }
  const std::vector<tables::Line> lines = tables::lines_of(text);
  for (const tables::Line& line : lines) {
    if (line.text.size() > longest_table_line)
      throw InputError("a line may be at most 1 MB", "Shorten it.", {.line = line.number});
  }
  const bool sheet = extension == ".csv" || extension == ".tsv";
  if (!sheet && tables::is_markdown(lines)) {
    std::vector<Draft> drafts = tables::markdown_drafts(lines);
    // A spreadsheet's first line may only look like a heading.
    if (!drafts.empty() || extension == ".md") return drafts;
  }
  tables::Grid grid;
  try {
    grid = spreadsheet(text);
  } catch (const InputError&) {
    // In a list, a quotation may run over lines or be left open.
    if (sheet) throw;
  }
  if (tables::is_spreadsheet(grid)) return drafts_in(std::move(grid));
  if (auto lists = tables::numbered_list(lines, ""); !lists.empty()) return tables_among(std::move(lists), lines);
  if (grid.rows.size() > 1 && (sheet || find_separator(text) == '\t')) return drafts_in(std::move(grid));
  if (auto lists = tables::bulleted_list(lines, ""); !lists.empty()) return tables_among(std::move(lists), lines);
  // Any text at all has lines, so these are taken for a list only in a file that could be one.
  const bool could_be_list = extension.empty() || extension == ".txt" || extension == ".md" || extension == ".list";
  return could_be_list && !tables::is_markdown(lines) ? tables::plain_list(lines, "") : std::vector<Draft>{};
}

// "Rope ### Fifty feet" is how Foundry's table importer, and our own export, add a note to a row.
void part_notes(Draft& draft) {
  for (tables::DraftRow& row : draft.rows) {
    if (row.row.cells.empty()) continue;
    std::string& text = row.row.cells.back();
    if (text.find_first_of('\t') != std::string::npos) text = tables::one_line(text);
    const std::size_t mark = text.find("###");
    if (mark == std::string::npos || mark == 0) continue;
    row.row.note = trim(std::string_view(text).substr(mark + 3));
    text = std::string(trim(std::string_view(text).substr(0, mark)));
  }
}

std::string usable_name(std::string_view title) {
  std::string name = tables::one_line(title);
  std::erase_if(name, [](char letter) { return letter == '{' || letter == '}' || letter == '|'; });
  if (name.ends_with(':')) name.pop_back();
  if (name.size() <= longest_table_name) return name;
  std::size_t end = longest_table_name;
  while ((static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U) --end;
  return name.substr(0, end);
}

void name_drafts(std::vector<Draft>& drafts, const std::string& collection) {
  const auto heading = [](const Draft& draft) { return draft.columns.empty() ? "" : usable_name(draft.columns[0]); };
  std::map<std::string, int> uses;
  for (Draft& draft : drafts) {
    draft.name = usable_name(draft.name);
    if (draft.name.empty() && draft.columns.size() == 1 && fold(heading(draft)) != "result")
      draft.name = heading(draft);
    if (draft.name.empty()) draft.name = collection;
    ++uses[fold(draft.name)];
  }
  std::map<std::string, int> taken;
  for (Draft& draft : drafts) {
    if (uses[fold(draft.name)] > 1 && !heading(draft).empty() && heading(draft) != draft.name) {
      draft.name += ": " + heading(draft);
    }
    while (const int before = taken[fold(draft.name)]++) draft.name += fmt::format(" ({})", before + 1);
  }
}

TableFile finished_tables(std::vector<Draft> drafts, const std::string& collection) {
  if (drafts.size() > most_tables_in_file) {
    throw InputError("a file may hold at most " + counted(most_tables_in_file, "table"), "Split it.");
  }
  name_drafts(drafts, collection);
  TableFile file;
  for (Draft& draft : drafts) {
    part_notes(draft);
    oracle::Table table = finish(draft);
    table.collection = collection;
    if (table.rows.empty()) draft.warnings = {"it has no rows, and was left out"};
    if (draft.warnings.size() > most_warnings_a_table) {
      draft.warnings[most_warnings_a_table - 1] =
          fmt::format("and {} more", draft.warnings.size() - most_warnings_a_table + 1);
      draft.warnings.resize(most_warnings_a_table);
    }
    for (const std::string& warning : draft.warnings) file.warnings.push_back(draft.name + ": " + warning);
    if (!table.rows.empty()) file.tables.push_back(std::move(table));
  }
  if (file.tables.empty()) throw no_table();
  for (const std::string& name : endless_tables(file.tables)) {
    file.warnings.push_back(name + ": every row leads into a loop of tables, so it cannot be rolled");
  }
  return file;
}

}  // namespace

TableFile read_tables(std::string_view text, const std::string& file_name) {
  const std::filesystem::path path(file_name);
  std::string collection = usable_name(path.stem().string());
  if (collection.empty() || collection == "-") collection = "Pasted";
  try {
    if (text.size() > largest_table_file) throw InputError("a file of tables may be at most 20 MB", "Split it.");
    if (text.find('\0') != std::string_view::npos) throw no_table();
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    return finished_tables(drafts_in_text(text, fold(path.extension().string())), collection);
  } catch (const InputError& error) {
    throw error.at({.source = file_name});
  }
}

}  // namespace muster::formats
