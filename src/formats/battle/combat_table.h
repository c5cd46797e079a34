#pragma once

#include "battle/ruleset.h"
#include "formats/document.h"

namespace muster::formats {

// From rows such as ["2-3", 0, 0, 0, 1, 1, 1], or from text pasted out of a spreadsheet, a web page or Markdown.
battle::CombatTable read_combat_table(const Node& node);
Json combat_table_rows(const battle::CombatTable& table);

}  // namespace muster::formats
