#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/tables/draft.h"
#include "formats/tables/lines.h"

namespace muster::formats::tables {

// Whether there is a heading or a table.
bool is_markdown(std::span<const Line> lines);

// Every table, named by the heading above it. Beside tables, a list counts only if dice are named over it.
// In a manual, nothing counts that has no dice or numbers to roll.
std::vector<Draft> markdown_drafts(std::span<const Line> lines, bool in_manual);

// Markdown that reads back as the same tables.
std::string write_markdown(const std::vector<oracle::Table>& tables);

}  // namespace muster::formats::tables
