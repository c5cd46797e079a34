#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/frame/entries.h"

// The player's part in the annals: notes, words beside Muster's lines, and the headings of Books and chapters.
// A note keeps its Markdown in "text". Any other entry keeps it in "reading", and its "text" is plain but for links.
namespace muster::campaign {

inline constexpr std::size_t longest_prose = 100'000;

// Trimmed, with plain line ends. Throws InputError if it is too long.
std::string checked_prose(std::string_view typed);

bool is_heading(const Json& entry);
// Muster's line, or a heading's title.
std::string line_of(const Json& entry);
std::string prose_of(const Json& entry);

// "12.345", of day 12 and entry 345: what a player types to name it.
std::string entry_reference(const Json& entry);
// By reference, by id, or as "last". Throws InputError.
Record find_entry(const Campaign& campaign, std::string_view named);
bool is_entry_name(const Campaign& campaign, std::string_view named);

// Saves a changed entry, or with null erases it, and keeps its backlinks true.
void rewrite_entry(Campaign& campaign, const std::string& id, Json entry);
void set_prose(Campaign& campaign, Record entry, std::string_view markdown);
// Returns its new id. A heading goes to the start of that day.
std::string move_entry(Campaign& campaign, Record entry, int day);

// Where a heading can stand.
std::string place_before(const Record& entry);
std::string place_at_dawn(int day);
std::string place_after_all(const Campaign& campaign, int day);
// `level` is "book" or "chapter". Returns its id. Throws InputError if one already begins there.
std::string begin_heading(Campaign& campaign, std::string_view level, const std::string& place, int day,
                          std::string_view title);

// Each heading's number, by id. Chapters are counted afresh in each Book.
std::map<std::string, int> heading_numbers(const Campaign& campaign);

}  // namespace muster::campaign
