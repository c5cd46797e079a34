#include "app/oracle/table_views.h"

#include <fmt/format.h>

#include <utility>

#include "app/oracle/consulting.h"
#include "base/text.h"
#include "formats/tables/range.h"

namespace muster::app::referee {
namespace {

std::string dice_and_size(const Json& table) {
  return fmt::format("{}, {}", table.value("dice", ""), counted(table["size"], "row"));
}

}  // namespace

Json table_json(const oracle::Table& table, std::size_t most_rows) {
  Json shown = {{"id", table.full_name()}, {"collection", table.collection}, {"name", table.name},
                {"dice", table.dice},      {"columns", table.columns},       {"size", table.rows.size()}};
  Json& rows = shown["rows"] = Json::array();
  for (std::size_t i = 0; i < std::min(most_rows, table.rows.size()); ++i) {
    const oracle::Row& row = table.rows[i];
    Json& written = rows.emplace_back();
    written["min"] = row.min;
    written["max"] = row.max;
    written["text"] = row.text();
    if (row.cells.size() > 1) written["cells"] = row.cells;
    if (!row.note.empty()) written["note"] = row.note;
    if (!row.then.empty()) written["then"] = row.then;
  }
  return shown;
}

std::string show_table(const Json& table, const Style& style) {
  std::string text =
      fmt::format("{}  {}\n", style(Ink::bold, table.value("name", "")), style(Ink::faint, dice_and_size(table)));
  std::vector<std::string> ranges;
  std::size_t width = 0;
  for (const Json& row : table["rows"]) {
    ranges.push_back(formats::tables::range_text(row["min"], row["max"]));
    width = std::max(width, ranges.back().size());
  }
  const std::string indent(width + 4, ' ');
  if (!table["columns"].empty()) text += indent + style(Ink::faint, join(table["columns"], "; ")) + "\n";
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const Json& row = table["rows"][i];
    std::string words = row["text"];
    if (row.contains("then")) words += " → " + join(row["then"], "; ");
    if (row.contains("note")) words += " (" + row.value("note", "") + ")";
    text += fmt::format("  {:>{}}  {}", ranges[i], width, wrapped(words, style, indent).substr(indent.size()));
  }
  return text;
}

std::string show_tables_read(const Json& data, const Style& style) {
  std::string text;
  for (const Json& table : data["tables"]) text += show_table(table, style) + "\n";
  return text + counted(std::ssize(data["tables"]), "table") + " read. To keep and roll: muster tables import FILE\n";
}

std::string show_table_list(const Json& data, const Style& style) {
  std::string text;
  std::vector<std::vector<std::string>> rows;
  const Json& tables = data["tables"];
  for (std::size_t i = 0; i < tables.size(); ++i) {
    const Json& table = tables[i];
    rows.push_back({table["name"], style(Ink::faint, dice_and_size(table))});
    if (i + 1 < tables.size() && tables[i + 1]["collection"] == table["collection"] &&
        tables[i + 1]["own"] == table["own"])
      continue;
    text += style(Ink::bold, table.value("collection", "")) + (table["own"] == true ? "\n" : " (built in)\n");
    text += columns(std::exchange(rows, {}), "  ");
  }
  return text.empty() ? "No table has that in its name.\n" : text;
}

std::string show_tables_saved(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& table : data["tables"]) rows.push_back({table["name"], style(Ink::faint, dice_and_size(table))});
  return fmt::format("Saved {} in {}:\n{}", counted(std::ssize(rows), "table"),
                     data["tables"][0].value("collection", ""), columns(rows, "  "));
}

std::string show_tables_removed(const Json& data, const Style& /*style*/) {
  return fmt::format("Removed {}. To bring one back: muster tables restore NAME\n",
                     counted(std::ssize(data["removed"]), "table"));
}

std::string show_table_rolls(const Json& data, const Style& style) {
  std::string text;
  for (const Json& result : data["results"]) {
    text += style(Ink::faint, fmt::format("{} ({})", data.value("table", ""), result.value("dice", ""))) + "\n";
    text += wrapped(result.value("text", ""), style);
    if (result.contains("note")) text += wrapped(result.value("note", ""), style, "    ");
  }
  return text;
}

}  // namespace muster::app::referee
