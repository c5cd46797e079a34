#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/error.h"

namespace muster::store {

// One run of a prepared statement, which is reset when this goes.
class Rows {
 public:
  explicit Rows(SQLite::Statement& statement) : statement_(&statement) {}
  ~Rows() { statement_->tryReset(); }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;

  bool next() { return statement_->executeStep(); }
  bool is_null(int column) const { return statement_->isColumnNull(column); }
  std::int64_t number(int column) const { return statement_->getColumn(column).getInt64(); }
  std::string text(int column) const { return statement_->getColumn(column).getString(); }

 private:
  SQLite::Statement* statement_;
};

// The SQLite connection to a campaign. The format is in docs/campaign-format.md.
class Database {
 public:
  enum class Opening { existing, blank };

  // Throws InputError, having written nothing, unless an existing file is a campaign of a version that we read.
  Database(const std::filesystem::path& path, Opening opening);

  // `sql` must be a literal, since its address finds its prepared statement.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    SQLite::Statement& statement = prepared(sql);
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    return Rows(statement);
  }
  template <class... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }
  // The first column of the first row, or 0.
  template <class... Values>
  std::int64_t number(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.number(0) : 0;
  }

  SQLite::Database& connection() { return connection_; }

  const std::filesystem::path& path() const { return path_; }

  // Throws InputError if SQLite finds the file's structure unsound. It reads the whole file.
  void check_structure(bool thoroughly);
  InputError damaged(std::string_view cause) const;
  // Throws what a player should be told of SQLite's error.
  [[noreturn]] void explain(const SQLite::Exception& error) const;

 private:
  template <class Value>
  static void bind(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      statement.bind(index, static_cast<std::int64_t>(value));
    } else {
      statement.bind(index, std::string(value));
    }
  }
  SQLite::Statement& prepared(const char* sql);
  void check_header();

  std::filesystem::path path_;
  SQLite::Database connection_;
  std::map<const char*, SQLite::Statement> statements_;
};

}  // namespace muster::store
