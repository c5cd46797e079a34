#include "store/tables/shelf.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json.h"
#include "base/text.h"

namespace muster::store {
namespace {

constexpr int shelf_version = 1;
constexpr int shelf_patience_ms = 10'000;

// A removed table has no body. The short columns come first, so that a listing reads no bodies.
constexpr const char* shelf_schema = R"(
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (key TEXT PRIMARY KEY, name_key TEXT NOT NULL, collection TEXT NOT NULL,
  name TEXT NOT NULL, dice TEXT NOT NULL, rows INTEGER NOT NULL, body TEXT, earlier TEXT);
CREATE INDEX IF NOT EXISTS by_name ON tables (name_key);
PRAGMA user_version = 1;
COMMIT;
)";

std::string body_of(const oracle::Table& table) {
  Json rows = Json::array();
  for (const oracle::Row& row : table.rows) {
    Json& written = rows.emplace_back(Json::array());
    written.emplace_back(row.min);
    written.emplace_back(row.max);
    written.emplace_back(row.cells);
    if (row.note.empty() && row.then.empty()) continue;
    written.emplace_back(row.note);
    written.emplace_back(row.then);
  }
  Json body = {
      {"collection", table.collection}, {"name", table.name}, {"dice", table.dice}, {"columns", table.columns}};
  body["rows"] = std::move(rows);
  return body.dump();
}

oracle::Table table_in(const std::string& text) {
  const Json body = Json::parse(text);
  oracle::Table table{body.at("collection"), body.at("name"), body.at("dice"), body.at("columns")};
  for (const Json& row : body.at("rows")) {
    table.rows.push_back({row.at(0), row.at(1), row.at(2)});
    if (row.size() <= 3) continue;
    table.rows.back().note = row[3];
    table.rows.back().then = row.at(4);
  }
  return table;
}

std::string key_in(std::string_view collection, std::string_view name) {
  return fold(fmt::format("{}/{}", collection, name));
}

InputError several_named(std::string_view name, const std::vector<std::string>& keys) {
  return InputError(fmt::format("{} tables are called \"{}\"", keys.size(), name),
                    fmt::format("Add the collection, as in \"{}\" or \"{}\".", keys[0], keys[1]));
}

}  // namespace

TableShelf::TableShelf(const std::filesystem::path& home) : path_(home / "tables.db") {}
TableShelf::~TableShelf() = default;

SQLite::Database* TableShelf::reader() {
  if (database_ || !std::filesystem::exists(path_)) return database_.get();
  return &writer();
}

SQLite::Database& TableShelf::writer() {
  if (database_) return *database_;
  const std::filesystem::path path = std::filesystem::absolute(path_);
  std::filesystem::create_directories(path.parent_path());
  try {
    auto opened = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                     shelf_patience_ms);
    const int version = opened->execAndGet("PRAGMA user_version").getInt();
    if (version > shelf_version) throw InputError("it is from a newer Muster", "Update Muster.", {path.string()});
    if (version == 0) opened->exec(shelf_schema);
    database_ = std::move(opened);
  } catch (const SQLite::Exception& error) {
    throw InputError(fmt::format("your tables cannot be opened: {}", error.what()),
                     "Move the file aside, and import them again.", {path.string()});
  }
  return *database_;
}

std::vector<std::string> TableShelf::keys_matching(std::string_view name, bool removed_too) {
  if (reader() == nullptr) return {};
  SQLite::Statement query(*database_,
                          "SELECT key FROM tables WHERE (key = ?1 OR name_key = ?1) AND (?2 OR rows > 0) ORDER BY key");
  SQLite::bind(query, fold(trim(name)), removed_too ? 1 : 0);
  std::vector<std::string> keys;
  while (query.executeStep()) keys.push_back(query.getColumn(0).getString());
  return keys;
}

const oracle::Table& TableShelf::own_table(const std::string& key) {
  if (const auto found = read_.find(key); found != read_.end()) return found->second;
  SQLite::Statement query(*database_, "SELECT body FROM tables WHERE key = ? AND rows > 0");
  query.bind(1, key);
  if (!query.executeStep()) throw InputError(fmt::format("the table \"{}\" has just been removed", key));
  return read_[key] = table_in(query.getColumn(0).getString());
}

const oracle::Table* TableShelf::find(std::string_view name, std::string_view near) {
  const std::pair<std::string, std::string> asked(name, near);
  if (const auto found = found_.find(asked); found != found_.end()) return found->second;
  const auto look_up = [&]() -> const oracle::Table* {
    const std::string key = key_in(near, name);
    if (std::ranges::count(keys_matching(key, false), key) > 0) return &own_table(key);
    // An import that happens to share a name with one of ours must not change the generators.
    const oracle::Table* ours = built_in_.find(name, near);
    if (ours != nullptr && fold(near) == fold(oracle::built_in_collection)) return ours;
    if (const auto keys = keys_matching(name, false); !keys.empty()) return &own_table(keys[0]);
    const std::string prefix = key_in(oracle::built_in_collection, "");
    return fold(name).starts_with(prefix) ? built_in_.find(fold(name).substr(prefix.size()), near) : ours;
  };
  return found_[asked] = look_up();
}

const oracle::Table& TableShelf::named(std::string_view name) {
  if (const auto keys = keys_matching(name, false); keys.size() > 1) throw several_named(name, keys);
  if (const oracle::Table* table = find(trim(name), "")) return *table;
  std::vector<std::string> known = formats::BuiltInTables::names();
  for (const ShelvedTable& table : own_tables()) known.push_back(table.name);
  throw unknown_word("table", name, known);
}

bool TableShelf::is_own(const oracle::Table& table) { return &table != built_in_.find(table.name, ""); }

std::vector<ShelvedTable> TableShelf::own_tables() {
  if (reader() == nullptr) return {};
  SQLite::Statement query(*database_, "SELECT collection, name, dice, rows FROM tables WHERE rows > 0 ORDER BY key");
  std::vector<ShelvedTable> tables;
  while (query.executeStep()) {
    tables.push_back({query.getColumn(0).getString(), query.getColumn(1).getString(), query.getColumn(2).getString(),
                      query.getColumn(3).getInt64()});
  }
  return tables;
}

void TableShelf::put(const oracle::Table& table, bool replace) {
  const std::string key = fold(table.full_name());
  const std::string body = body_of(table);
  SQLite::Statement before(*database_, "SELECT body = ? FROM tables WHERE key = ? AND rows > 0");
  SQLite::bind(before, body, key);
  const bool exists = before.executeStep();
  if (exists && before.getColumn(0).getInt() == 1) return;
  if (exists && !replace) {
    throw InputError(fmt::format("you already have a different table \"{}\"", table.full_name()),
                     "Replace it (--replace), or choose another collection (--collection).");
  }
  before.reset();
  SQLite::Statement write(*database_, R"(INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL) ON CONFLICT (key)
    DO UPDATE SET collection = ?3, name = ?4, dice = ?5, rows = ?6, body = ?7, earlier = coalesce(body, earlier))");
  SQLite::bind(write, key, fold(table.name), table.collection, table.name, table.dice,
               static_cast<std::int64_t>(table.rows.size()), body);
  write.exec();
  found_.clear();
  read_.erase(key);
}

void TableShelf::take_off(const std::string& full_name) {
  SQLite::Statement write(*database_,
                          "UPDATE tables SET earlier = body, body = NULL, rows = 0 WHERE key = ? AND rows > 0");
  write.bind(1, fold(full_name));
  write.exec();
  found_.clear();
}

void TableShelf::add(const std::vector<oracle::Table>& tables, bool replace) {
  SQLite::Transaction transaction(writer(), SQLite::TransactionBehavior::IMMEDIATE);
  for (const oracle::Table& table : tables) put(table, replace);
  transaction.commit();
}

void TableShelf::edit(const oracle::Table& old_table, const oracle::Table& new_table) {
  SQLite::Transaction transaction(writer(), SQLite::TransactionBehavior::IMMEDIATE);
  const bool renamed = fold(old_table.full_name()) != fold(new_table.full_name());
  if (renamed) take_off(old_table.full_name());
  put(new_table, !renamed);
  transaction.commit();
}

void TableShelf::remove(const std::vector<std::string>& full_names) {
  SQLite::Transaction transaction(writer(), SQLite::TransactionBehavior::IMMEDIATE);
  for (const std::string& full_name : full_names) take_off(full_name);
  transaction.commit();
}

std::string TableShelf::restore(std::string_view name) {
  const std::vector<std::string> keys = keys_matching(name, true);
  if (keys.size() > 1) throw several_named(name, keys);
  const std::string nothing = fmt::format("there is no earlier version of \"{}\"", name);
  if (keys.empty()) throw InputError(nothing);
  SQLite::Transaction transaction(writer(), SQLite::TransactionBehavior::IMMEDIATE);
  SQLite::Statement query(*database_, "SELECT earlier FROM tables WHERE key = ? AND earlier IS NOT NULL");
  query.bind(1, keys[0]);
  if (!query.executeStep()) throw InputError(nothing);
  const oracle::Table earlier = table_in(query.getColumn(0).getString());
  query.reset();
  put(earlier, true);
  transaction.commit();
  return earlier.full_name();
}

}  // namespace muster::store
