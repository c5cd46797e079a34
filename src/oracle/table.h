#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Random tables, as docs/tables.md describes them.
namespace muster::oracle {

// The collection of the built-in tables. A player's table saved in it takes the place of ours.
inline constexpr std::string_view built_in_collection = "Muster";

struct Row {
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::vector<std::string> cells;  // one for each result column
  std::string note;
  std::vector<std::string> then;  // tables that are rolled when this row comes up

  std::string text() const;
};

struct Table {
  std::string collection;
  std::string name;
  std::string dice;
  std::vector<std::string> columns;  // headings, if there are several result columns
  std::vector<Row> rows;             // never empty; by min, and perhaps with gaps and overlaps

  std::string full_name() const { return collection.empty() ? name : collection + "/" + name; }
};

// The text of each row.
std::vector<std::string> results_of(const Table& table);

// Wherever tables are kept. One is used by one thread.
class Tables {
 public:
  virtual ~Tables() = default;
  // By name or "collection/name", preferring the collection `near`. Null if there is none.
  virtual const Table* find(std::string_view name, std::string_view near) = 0;
};

// Something in a row to be rolled: {2d6}, {Another table}, {this|that}, or the same in [[ ]].
struct Slot {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string_view inside;
};

std::vector<Slot> find_slots(std::string_view text);

// The tables, of those given, on which every roll leads to another without end.
std::vector<std::string> endless_tables(const std::vector<Table>& tables);

}  // namespace muster::oracle
