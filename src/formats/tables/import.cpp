#include "formats/tables/import.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/cutting.h"
#include "base/text.h"
#include "formats/tables/json_tables.h"
#include "formats/tables/lists.h"
#include "formats/tables/markdown.h"
#include "formats/tables/markup.h"
#include "formats/tables/spreadsheet.h"
#include "formats/tables/telling.h"

namespace muster::formats {
namespace {

using tables::Draft;

constexpr std::size_t most_tables_in_file = 10'000;
constexpr std::size_t most_warnings_a_table = 10;
constexpr std::size_t longest_table_name = 120;

InputError no_table() {
  return InputError("there is no table in this",
                    "Muster reads Markdown tables, CSV, TSV, lists with one entry a line, Foundry VTT and Datasworn. "
                    "Amid other text, put a list's dice in a short line over it: d6 Weather");
}

std::vector<Draft> tables_among(std::vector<Draft> lists, std::span<const tables::Line> lines, bool in_manual) {
  const bool amid_prose = !mostly_entries(lists, lines);
  std::erase_if(lists, [&](const Draft& list) {
    return !names_dice(list) && (amid_prose || (!has_ranges(list) && (in_manual || is_instructions(list))));
  });
  return lists;
}

std::vector<Draft> drafts_in_text(std::string_view text, const std::filesystem::path& path) {
  const std::string extension = fold(path.extension().string());
  if (std::string bare = without_fence(text); tables::is_json(bare) || extension == ".json")
    return tables::json_drafts(std::move(bare));
  if (text.starts_with("{\\rtf")) throw InputError("this is rich text", "Save it again as plain text.");
  const std::vector<tables::Line> lines = tables::lines_of(text);
  const bool is_sheet = extension == ".csv" || extension == ".tsv";
  const bool in_manual = tables::is_manual(path.stem().string());
  if (!is_sheet && is_hex_map(lines)) return {};
  const bool is_markdown = !is_sheet && tables::is_markdown(lines);
  if (is_markdown) {
    std::vector<Draft> drafts = tables::markdown_drafts(lines, in_manual);
    // A spreadsheet's first line may only look like a heading.
    if (!drafts.empty() || extension == ".md") return drafts;
  }
  tables::Spreadsheet sheet;
  try {
    sheet = tables::read_spreadsheet(text);
  } catch (const UnclosedQuotation&) {
    // In a list, a quotation may run over lines or be left open.
    if (is_sheet) throw;
  }
  if (is_spreadsheet(sheet.grid)) return drafts_in(std::move(sheet));
  if (is_markdown) return {};
  const bool has_columns = sheet.grid.rows.size() > 1 && (is_sheet || find_separator(text) == '\t');
  if (!has_columns) sheet = {};
  if (auto lists = tables::numbered_list(lines, ""); !lists.empty())
    return tables_among(std::move(lists), lines, in_manual);
  if (has_columns && (is_sheet || !is_code(lines))) return drafts_in(std::move(sheet));
  if (auto lists = tables::bulleted_list(lines, ""); !lists.empty())
    return tables_among(std::move(lists), lines, in_manual);
  // Any text at all has lines, so these are taken for a list only in a file that could be one.
  const bool could_be_list = extension.empty() || extension == ".txt" || extension == ".md" || extension == ".list";
  return could_be_list && !in_manual ? tables::plain_list(lines, "") : std::vector<Draft>{};
}

// "Rope ### Fifty feet" is how Foundry's table importer, and our own export, add a note to a row.
void part_notes(Draft& draft) {
  for (tables::DraftRow& row : draft.rows) {
    if (row.row.cells.empty()) continue;
    for (std::string& cell : row.row.cells) {
      if (std::ranges::any_of(cell, [](unsigned char byte) { return byte < ' '; })) cell = tables::one_line(cell);
    }
    std::string& text = row.row.cells.back();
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
  return std::string(trim(first_bytes(name, longest_table_name)));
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
    return finished_tables(drafts_in_text(utf8_text(text), path), collection);
  } catch (const InputError& error) {
    throw error.at({.source = file_name});
  }
}

}  // namespace muster::formats
