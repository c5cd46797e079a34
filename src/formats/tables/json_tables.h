#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/tables/draft.h"

namespace muster::formats::tables {

bool is_json(std::string_view text);

// The Foundry VTT RollTables and Datasworn oracles anywhere in a JSON document, or in one document a line.
std::vector<Draft> json_drafts(std::string text);

}  // namespace muster::formats::tables
