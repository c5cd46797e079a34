#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/json.h"
#include "store/campaign/database.h"

// The full-text index. A row is the event that holds a record's present value.
namespace muster::store {

// Both do nothing to a record that has no "text".
void index_record(Database& database, std::int64_t event, std::string_view kind, const Json& value);
void unindex_record(Database& database, std::int64_t event, std::string_view kind, const Json& value);

// The FTS5 expression for a player's query; empty if nothing can match it.
std::string search_expression(Database& database, std::string_view kind, std::string_view query);

}  // namespace muster::store
