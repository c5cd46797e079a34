#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "base/json.h"
#include "store/campaign/database.h"

namespace muster::store {

// The full-text index. A row is the event that holds a record's present value; a record with no "text" has none.
// FTS5 writes a segment at every statement, so new rows wait here, and go in many at once.
class SearchIndex {
 public:
  explicit SearchIndex(Database& database) : database_(&database) {}

  void add(std::int64_t event, std::string_view kind, const Json& value);
  void remove(std::int64_t event, std::string_view kind);
  void flush();

  // The FTS5 expression for a player's query; empty if nothing can match it.
  std::string expression(std::string_view kind, std::string_view query);

 private:
  Database* database_;
  std::map<std::int64_t, std::string> waiting_rows_;
  std::set<std::string> waiting_words_;
};

}  // namespace muster::store
