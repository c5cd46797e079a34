#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/tables/draft.h"
#include "formats/tables/lines.h"

namespace muster::formats::tables {

// Each gives nothing if the lines are not that kind of list. Entries may wrap over lines.
std::vector<Draft> numbered_list(std::span<const Line> lines, const std::string& title);
std::vector<Draft> bulleted_list(std::span<const Line> lines, const std::string& title);
// One entry a line. Running prose and code are no list.
std::vector<Draft> plain_list(std::span<const Line> lines, const std::string& title);

}  // namespace muster::formats::tables
