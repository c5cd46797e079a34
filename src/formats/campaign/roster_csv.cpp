#include "formats/campaign/roster_csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/cutting.h"
#include "base/text.h"
#include "formats/csv.h"
#include "formats/document.h"

namespace muster::formats {
namespace {

constexpr std::size_t largest_roster_sheet = 20'000'000;
constexpr std::ptrdiff_t most_roster_rows = 20'000;
constexpr std::size_t longest_number = 30;
constexpr std::size_t most_list_items = 100;

enum class Cell { text, number, flag, list };

struct RosterColumn {
  const char* key;
  Cell cell;
  const char* headings;  // the first is the one that we write
};

constexpr std::array<RosterColumn, 24> roster_columns = {{
    {"name", Cell::text, "name,unit name,unit"},
    {"kind", Cell::text, "kind"},
    {"status", Cell::text, "status"},
    {"count", Cell::number, "count,number,strength,headcount,men,troops,size,qty,quantity"},
    {"type", Cell::text, "type,unit type,troop type"},
    {"weapon", Cell::text, "weapon,weapons,arms"},
    {"armor", Cell::text, "armor"},
    {"training", Cell::text, "training"},
    {"captain", Cell::text, "captain,leader,commander"},
    {"role", Cell::text, "role"},
    {"party", Cell::text, "party"},
    {"wounded", Cell::number, "wounded"},
    {"days", Cell::number, "days to heal"},
    {"injuries", Cell::number, "injuries"},
    {"resource", Cell::list, "resources,resource"},
    {"shield", Cell::flag, "shield,shields"},
    {"sidearm", Cell::text, "sidearm"},
    {"piercing", Cell::number, "piercing"},
    {"leadership", Cell::text, "leadership"},
    {"quality", Cell::text, "quality"},
    {"traits", Cell::list, "traits"},
    {"when_shaken", Cell::text, "when shaken"},
    {"orders", Cell::text, "orders"},
    {"notes", Cell::text, "notes,note,comments"},
}};

const RosterColumn* column_headed(std::string_view heading) {
  const std::string word = word_form(heading);
  for (const RosterColumn& column : roster_columns) {
    if (std::ranges::count(split(column.headings, ','), word) > 0) return &column;
  }
  return nullptr;
}

// Spreadsheets write a whole number as 1200, 1,200, 1 200, 1200.0 or 1200,00.
std::int64_t whole_number_in(const RosterColumn& column, const std::string& cell) {
  // Folding makes a plain space or digit of any other kind.
  std::string digits = fold(shortened(cell, longest_number));
  const std::size_t point = digits.find_last_of(".,");
  if (point != std::string::npos && digits.size() - point != 4 &&
      digits.find_first_not_of('0', point + 1) == std::string::npos)
    digits.resize(point);
  for (auto at = std::ssize(digits) - 4; at > 0 && std::string_view(",. '").find(digits[at]) != std::string_view::npos;
       at -= 4)
    digits.erase(at, 1);
  if (const auto number = parse_integer(digits)) return *number;
  if (const auto number = parse_number(cell); number && *number == std::floor(*number) && std::abs(*number) < 1e15) {
    return static_cast<std::int64_t>(*number);
  }
  throw InputError(fmt::format("{} must be a whole number, not \"{}\"", column.key, cell));
}

Json cell_value(const RosterColumn& column, const std::string& cell) {
  if (column.cell == Cell::text) return cell;
  if (column.cell == Cell::number) return whole_number_in(column, cell);
  if (column.cell == Cell::flag) {
    if (std::ranges::count(split("yes,y,true,1,x", ','), fold(cell)) > 0) return true;
    if (std::ranges::count(split("no,n,false,0", ','), fold(cell)) > 0) return false;
    throw InputError(fmt::format("{} must be yes or no, not \"{}\"", column.key, cell));
  }
  if (std::ranges::count(cell, ';') + std::ranges::count(cell, ',') >= static_cast<std::ptrdiff_t>(most_list_items))
    throw InputError(fmt::format("{} is over the limit of {}", column.key, counted(most_list_items, "item")));
  Json items = Json::array();
  for (const std::string_view item : split(cell, cell.find(';') == std::string::npos ? ',' : ';')) {
    if (!trim(item).empty()) items.push_back(trim(item));
  }
  return items;
}

Json row_keys(const CsvRow& row, const std::vector<const RosterColumn*>& columns) {
  Json keys = Json::object();
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string cell(trim(row.cells[i]));
    if (cell.empty()) continue;
    if (i >= columns.size())
      throw InputError("this row has more cells than the header", "Put quotes round a cell that holds a comma.");
    if (columns[i] != nullptr) keys[columns[i]->key] = cell_value(*columns[i], cell);
  }
  const bool alone = keys.value("count", std::int64_t{1}) == 1 && !keys.contains("captain");
  const std::string kind = fold(keys.value("kind", keys.contains("role") || alone ? "person" : "unit"));
  if (kind != "person" && kind != "unit") throw unknown_word("kind", kind, {"unit", "person"});
  keys["kind"] = kind;
  if (kind == "unit" && keys.value("injuries", 1) == 0) keys.erase("injuries");
  return keys;
}

// The line under the header of a Markdown table.
bool is_ruling(const CsvRow& row) {
  return std::ranges::all_of(
      row.cells, [](const std::string& cell) { return cell.find_first_not_of("-: ") == std::string::npos; });
}

// A row that gives a type, as each of ours does, is troops whatever they are called.
bool is_total_or_remark(const Json& keys) {
  std::string name = fold(keys.value("name", ""));
  if (name.starts_with('#')) return keys.size() == 2;
  if (name.ends_with(':')) name.pop_back();
  return !keys.contains("type") && std::ranges::count(split("total,totals,subtotal,grand total,sum", ','), name) > 0;
}

std::string cell_text(const Json& value) {
  if (value.is_string()) return value;
  if (value.is_boolean()) return value ? "yes" : "";
  if (value.is_array()) return join(value.get<std::vector<std::string>>(), "; ");
  return value.is_null() || value == 0 ? "" : value.dump();
}

}  // namespace

RosterSheet read_roster_csv(std::string_view text) {
  if (text.size() > largest_roster_sheet) throw InputError("a roster may be 20 MB at most");
  const std::vector<CsvRow> rows = read_csv(without_fence(text));
  const auto is_header = [](const CsvRow& row) {
    return std::ranges::any_of(row.cells,
                               [](const std::string& cell) { return column_headed(cell) == roster_columns.data(); });
  };
  const auto header = std::ranges::find_if(rows, is_header);
  if (header == rows.end())
    throw InputError("no row has a column headed \"name\"",
                     "Begin with a header, such as: name,count,type,armor,training");
  if (rows.end() - header - 1 > most_roster_rows)
    throw InputError("a roster is over the limit of " + counted(most_roster_rows, "row"), "Import it in parts.");

  RosterSheet sheet;
  std::vector<const RosterColumn*> columns;
  for (const std::string& heading : header->cells) {
    const RosterColumn* column = column_headed(heading);
    if (column != nullptr && std::ranges::count(columns, column) > 0) {
      throw InputError(fmt::format("two columns give the {}", column->key),
                       fmt::format("Rename or remove \"{}\".", heading), {"", header->line});
    }
    if (column == nullptr && !heading.empty())
      sheet.warnings.push_back(fmt::format("the column \"{}\" was not read", shortened(heading, 80)));
    columns.push_back(column);
  }
  for (auto row = header + 1; row != rows.end(); ++row) {
    if (row->cells == header->cells || is_ruling(*row)) continue;
    try {
      Json keys = row_keys(*row, columns);
      if (is_total_or_remark(keys)) {
        sheet.warnings.push_back(fmt::format("line {} was taken for a total or a remark, and not read", row->line));
      } else {
        sheet.rows.push_back({row->line, std::move(keys)});
      }
    } catch (const InputError& error) {
      throw error.at({"", row->line});
    }
  }
  if (sheet.rows.empty()) throw InputError("there are no rows under the header", {}, {"", header->line});
  return sheet;
}

std::string write_roster_csv(const std::vector<Json>& rows) {
  std::vector<std::vector<std::string>> table(rows.size() + 1);
  for (const RosterColumn& column : roster_columns) {
    table[0].emplace_back(split(column.headings, ',').front());
    for (std::size_t i = 0; i < rows.size(); ++i) table[i + 1].push_back(cell_text(rows[i].value(column.key, Json())));
  }
  return write_csv(table);
}

}  // namespace muster::formats
