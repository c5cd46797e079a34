#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/table.h"

namespace muster::formats {

inline constexpr std::size_t largest_table_file = 20'000'000;

struct TableFile {
  std::vector<oracle::Table> tables;  // never empty; no two share a name; the collection is the file's name
  std::vector<std::string> warnings;
};

// Reads any format in docs/tables.md. Throws InputError if the text holds no table or is past a limit.
TableFile read_tables(std::string_view text, const std::string& file_name);

}  // namespace muster::formats
