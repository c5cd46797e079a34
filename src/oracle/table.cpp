#include "oracle/table.h"

#include <unordered_map>

#include "base/text.h"

namespace muster::oracle {

std::string Row::text() const {
  std::string joined;
  for (const std::string& cell : cells) {
    if (!cell.empty()) joined += (joined.empty() ? "" : "; ") + cell;
  }
  return joined;
}

std::vector<std::string> results_of(const Table& table) {
  std::vector<std::string> results;
  results.reserve(table.rows.size());
  for (const Row& row : table.rows) results.push_back(row.text());
  return results;
}

std::vector<Slot> find_slots(std::string_view text) {
  std::vector<Slot> slots;
  std::size_t open = std::string_view::npos;
  std::size_t width = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (rest[0] == '{' || rest.starts_with("[[")) {
      open = i;
      width = rest[0] == '{' ? 1 : 2;
    } else if (open != std::string_view::npos && rest.starts_with(width == 1 ? "}" : "]]")) {
      slots.push_back({open, i + width, trim(text.substr(open + width, i - open - width))});
      open = std::string_view::npos;
    }
  }
  return slots;
}

std::vector<std::string> endless_tables(const std::vector<Table>& tables) {
  std::unordered_map<std::string, std::size_t> by_name;
  for (std::size_t i = 0; i < tables.size(); ++i) by_name.emplace(fold(tables[i].name), i);

  // A table can end once any one of its rows waits on no table that has yet to be shown to end.
  struct WaitingRow {
    std::size_t table;
    int waits = 0;
  };
  std::vector<WaitingRow> rows;
  std::vector<std::vector<std::size_t>> rows_waiting_on(tables.size());
  std::vector<std::size_t> ending;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    for (const Row& row : tables[i].rows) {
      rows.push_back({i});
      const auto wait_on = [&](std::string_view name) {
        const auto found = by_name.find(fold(name));
        if (found == by_name.end()) return;
        ++rows.back().waits;
        rows_waiting_on[found->second].push_back(rows.size() - 1);
      };
      const std::string text = row.text();
      for (const Slot& slot : find_slots(text)) wait_on(slot.inside);
      for (const std::string& name : row.then) wait_on(name);
      if (rows.back().waits > 0) continue;
      ending.push_back(i);
      break;
    }
  }
  std::vector<bool> ends(tables.size());
  while (!ending.empty()) {
    const std::size_t table = ending.back();
    ending.pop_back();
    if (ends[table]) continue;
    ends[table] = true;
    for (const std::size_t row : rows_waiting_on[table]) {
      if (--rows[row].waits == 0) ending.push_back(rows[row].table);
    }
  }
  std::vector<std::string> endless;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (!ends[i]) endless.push_back(tables[i].name);
  }
  return endless;
}

}  // namespace muster::oracle
