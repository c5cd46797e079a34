#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

namespace muster::store {

// A statement with these values for its parameters, in order.
template <class... Values>
SQLite::Statement bound(const SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement statement(database, sql);
  [[maybe_unused]] int index = 0;
  (statement.bind(++index, values), ...);
  return statement;
}

}  // namespace muster::store
