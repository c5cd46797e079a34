#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/annals/links.h"
#include "campaign/frame/campaign.h"

namespace muster::campaign {

inline constexpr std::string_view entry_kind = "entry";

// A dated line for the annals. It is saved as {"number", "day", "party", "topic", "text"}, with "dice" if any were
// rolled and with the keys of `more`, under an id that sorts by day and then by number.
struct Line {
  std::string topic;       // "muster", "supply", "time", "contract", "party", "battle", "rules", or an area's own
  std::string text;        // plain: a whole sentence, with link_to() round people, places and factions
  std::string dice;        // what was rolled, such as "d6: 4", kept apart so that a book can leave it out
  std::string party;       // its id; the main party if empty
  std::optional<int> day;  // the party's day if not given
  Json more;
};

// Returns the entry's id.
std::string record_line(Campaign& campaign, const Line& line);
std::string entry_id(int day, std::int64_t number);

// "a, b and c".
std::string listed(const std::vector<std::string>& items);
// The text with a full stop, unless it has an ending already.
std::string sentence(std::string_view text);

// A name as typed, trimmed. Throws InputError if it is empty, too long, or holds what would break a line or a link.
std::string checked_name(std::string_view typed, std::string_view what);

}  // namespace muster::campaign
