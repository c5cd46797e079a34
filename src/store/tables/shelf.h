#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/tables/built_in.h"
#include "oracle/table.h"

namespace SQLite {
class Database;
}

namespace muster::store {

struct ShelvedTable {
  std::string collection;
  std::string name;
  std::string dice;
  std::int64_t rows = 0;
};

// The player's own tables, in front of the built-in ones. They are one indexed file in the home folder, shared by
// all campaigns, which is opened only when a table is wanted and from which only that table is read.
class TableShelf : public oracle::Tables {
 public:
  explicit TableShelf(const std::filesystem::path& home);
  ~TableShelf() override;

  const oracle::Table* find(std::string_view name, std::string_view near) override;
  // The table that a player named. Throws InputError if there is none, or several.
  const oracle::Table& named(std::string_view name);
  bool is_own(const oracle::Table& table);
  std::vector<ShelvedTable> own_tables();

  // Each of these is all or nothing, and leaves earlier results of find() stale.
  // Unless `replace`, a table that would overwrite a different one is an InputError.
  void add(const std::vector<oracle::Table>& tables, bool replace);
  // The new table may have another name.
  void edit(const oracle::Table& old_table, const oracle::Table& new_table);
  void remove(const std::vector<std::string>& full_names);
  // Swaps a table with what it was before its last change or removal. Returns its full name.
  std::string restore(std::string_view name);

 private:
  SQLite::Database* reader();
  SQLite::Database& writer();
  std::vector<std::string> keys_matching(std::string_view name, bool removed_too);
  const oracle::Table& own_table(const std::string& key);
  void put(const oracle::Table& table, bool replace);
  void take_off(const std::string& full_name);

  std::filesystem::path path_;
  std::unique_ptr<SQLite::Database> database_;
  formats::BuiltInTables built_in_;
  std::map<std::string, oracle::Table> read_;  // by key, which is the folded full name
  std::map<std::pair<std::string, std::string>, const oracle::Table*> found_;
};

}  // namespace muster::store
