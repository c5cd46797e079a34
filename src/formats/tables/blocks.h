#pragma once

#include <vector>

#include "formats/tables/grid.h"

namespace muster::formats::tables {

// The tables of a grid that has numbers to roll in this column. They may stand beneath or beside each other.
std::vector<Draft> numbered_drafts(const Grid& grid, std::size_t rolls);

}  // namespace muster::formats::tables
