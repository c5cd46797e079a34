#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracle/table.h"

namespace muster::formats {

// The tables in data/tables. Each is read when it is first wanted, and once in the life of the program.
class BuiltInTables : public oracle::Tables {
 public:
  const oracle::Table* find(std::string_view name, std::string_view near) override;
  static std::vector<std::string> names();
};

}  // namespace muster::formats
