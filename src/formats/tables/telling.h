#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/tables/draft.h"
#include "formats/tables/lines.h"

// Telling a list to roll on from all else that has lines or numbers.
namespace muster::formats::tables {

// Whether the lists make up the text, rather than stand amid prose.
bool mostly_entries(const std::vector<Draft>& lists, std::span<const Line> lines);

// In a caption or heading of its own.
bool names_dice(const Draft& list);
bool has_ranges(const Draft& list);
// Steps to follow, or another list that a manual has, by its heading.
bool is_instructions(const Draft& list);
// A README or the like, whose lists are all such.
bool is_manual(std::string_view file_stem);

bool reads_as_prose(const Draft& list);
bool is_paragraphs(std::span<const Line> lines);
bool is_code(std::span<const Line> lines);
bool is_hex_map(std::span<const Line> lines);

}  // namespace muster::formats::tables
