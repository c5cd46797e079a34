#include "formats/battle/combat_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "battle/setup.h"

namespace muster::formats {
namespace {

using Cells = std::vector<std::string>;

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::string plain_cell_text(std::string_view typed) {
  std::string text = fold(typed);
  for (const char* dash : {"–", "—", "−"}) replace_all(text, dash, "-");
  std::erase_if(text, [](char letter) { return letter == '*' || letter == '"'; });
  return text;
}

Cells cells_of_line(std::string_view line) {
  std::string text = plain_cell_text(line);
  const auto separator = text.find_first_of("\t|;,");
  Cells cells;
  for (const std::string_view cell : split(text, separator == std::string::npos ? ' ' : text[separator])) {
    // Between separators an empty cell is no effect; at the ends it is only a border.
    if (!trim(cell).empty() || (separator != std::string::npos && !cells.empty())) cells.emplace_back(trim(cell));
  }
  while (cells.size() > battle::CombatTable::columns + 1 && cells.back().empty()) cells.pop_back();
  return cells;
}

// The rows of pasted text, leaving out its title, header and rulings.
std::vector<Cells> pasted_rows(std::string text) {
  std::ranges::replace(text, '\r', '\n');
  std::vector<Cells> rows;
  for (const std::string_view line : split(text, '\n')) {
    Cells cells = cells_of_line(line);
    if (cells.empty()) continue;
    // A last row such as ">10" is kept, to be refused rather than lost.
    const std::size_t digit = cells[0].find_first_of("0123456789");
    const bool is_odd_row = !rows.empty() && digit != std::string::npos && cells.size() == rows.back().size();
    if (digit != 0 && !is_odd_row) continue;
    const Cells faces = {"1", "2", "3", "4", "5", "6"};
    if (rows.empty() && cells.size() >= faces.size() && std::equal(faces.begin(), faces.end(), cells.begin())) continue;
    rows.push_back(std::move(cells));
  }
  return rows;
}

battle::CombatTable::Row read_table_row(const Cells& cells, int lowest, const Node& where) {
  const std::string label = cells.empty() ? "" : cells[0];
  if (cells.size() != battle::CombatTable::columns + 1) {
    throw where.error(fmt::format("the combat table's row \"{}\" has {}", label, counted(std::ssize(cells), "cell")),
                      "A row is its SP, such as 2-3, and then the loss for each face from 1 to 6.");
  }
  const auto ends = split(label, '-');
  const auto highest = parse_integer(ends.back());
  if (ends.size() > 2 || parse_integer(ends.front()) != lowest || !highest || *highest < lowest ||
      *highest > battle::most_in_a_unit) {
    throw where.error(fmt::format("the combat table's row \"{}\" does not follow on from the last", label),
                      fmt::format("It should be a number or a range that starts at {}.", lowest));
  }
  battle::CombatTable::Row row{.highest_strength = static_cast<int>(*highest)};
  for (std::size_t column = 0; column < row.losses.size(); ++column) {
    const std::string& cell = cells[column + 1];
    const auto loss = cell.empty() || cell == "ne" || cell == "-" ? 0 : parse_number(cell);
    if (!loss || *loss < 0 || *loss > battle::most_in_a_unit || *loss != static_cast<int>(*loss)) {
      throw where.error(fmt::format(R"(the combat table's row "{}" has a loss of "{}")", label, cell),
                        "Write a whole number, or NE for no effect.");
    }
    row.losses.at(column) = static_cast<int>(*loss);
  }
  return row;
}

}  // namespace

battle::CombatTable read_combat_table(const Node& node) {
  battle::CombatTable table;
  const auto add = [&](const Cells& cells, const Node& where) {
    table.rows.push_back(read_table_row(cells, table.rows.empty() ? 1 : table.rows.back().highest_strength + 1, where));
  };
  if (node.json().is_string()) {
    for (const Cells& cells : pasted_rows(node.text())) add(cells, node);
  } else {
    for (const Node& row : node.items()) {
      Cells cells;
      for (const Node& cell : row.items()) cells.emplace_back(trim(plain_cell_text(cell.text())));
      add(cells, row);
    }
  }
  if (table.rows.empty()) throw node.error("the combat table has no rows", "See its form with: muster rules");
  return table;
}

Json combat_table_rows(const battle::CombatTable& table) {
  Json rows = Json::array();
  int lowest = 1;
  for (const auto& [highest, losses] : table.rows) {
    Json& row = rows.emplace_back(losses);
    row.insert(row.begin(), highest == lowest ? std::to_string(lowest) : fmt::format("{}-{}", lowest, highest));
    lowest = highest + 1;
  }
  return rows;
}

}  // namespace muster::formats
