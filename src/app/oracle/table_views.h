#pragma once

#include <string>

#include "app/command.h"
#include "oracle/table.h"

// Tables as JSON, and as the terminal shows them.
namespace muster::app::referee {

// "size" counts all the rows, however few are given.
Json table_json(const oracle::Table& table, std::size_t most_rows);

std::string show_table(const Json& table, const Style& style);
std::string show_tables_read(const Json& data, const Style& style);
std::string show_table_list(const Json& data, const Style& style);
std::string show_tables_saved(const Json& data, const Style& style);
std::string show_tables_removed(const Json& data, const Style& style);
std::string show_table_rolls(const Json& data, const Style& style);

}  // namespace muster::app::referee
