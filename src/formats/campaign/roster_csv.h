#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace muster::formats {

struct RosterRow {
  int line = 0;
  Json keys;  // the cells that are filled, named and typed as `roster set` takes them; "kind" is "unit" or "person"
};

struct RosterSheet {
  std::vector<RosterRow> rows;
  std::vector<std::string> warnings;
};

// Throws InputError, with the line.
RosterSheet read_roster_csv(std::string_view text);
// Takes such keys, and leaves out any that are no column.
std::string write_roster_csv(const std::vector<Json>& rows);

}  // namespace muster::formats
