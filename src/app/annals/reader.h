#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "app/command.h"
#include "campaign/annals/links.h"
#include "campaign/frame/campaign.h"
#include "world/calendar/calendar.h"

namespace muster::app::annals {

// Sets entries and Markdown for a player to read. Keep one for a whole reply: it remembers what it has looked up.
class Reader {
 public:
  explicit Reader(const campaign::Campaign& campaign);

  // {"id", "reference", "day", "date", "season", "festival", "topic", "line", "prose", "dice", "party"}, where the
  // party is a name and empty for the main one. A heading also has its "label", such as "Book II", and "ordinal".
  Json entry(const campaign::Record& record);
  // The same with "line_html" and "prose_html".
  Json entry_with_html(const campaign::Record& record);
  // A link is an <a> whose data-page is the page's name, and whose class is "unwritten" if there is no such page.
  std::string prose_html(std::string_view markdown);

  const world::Calendar& calendar() const { return calendar_; }

 private:
  std::string link_html(const campaign::Link& link);
  const std::string& party_name(const std::string& id);

  const campaign::Campaign* campaign_;
  world::Calendar calendar_;
  std::optional<std::map<std::string, int>> heading_numbers_;
  std::map<std::string, std::string> party_names_;
  std::map<std::string, bool, std::less<>> written_;
};

// Entries as Reader::entry gives them, under their dates.
std::string show_entries(const Json& entries, const Style& style);
// Markdown folded to the terminal's width, with its links in colour.
std::string show_prose(std::string_view markdown, int indent, const Style& style);

inline constexpr Parameter prose_file_parameter{"file", Takes::file,
                                                "Take the Markdown from a file; - is standard input"};
// The words of the "text" argument, or the file's. Nothing if neither is given.
std::optional<std::string> given_prose(const Json& arguments);
inline constexpr Parameter was_parameter{"was", Takes::text, "Refuse unless the words to be replaced are still these"};
// What `old` becomes: the given prose is added to it, or with "replace" takes its place.
std::string revised_prose(const std::string& old, const Json& arguments);
// A positional list of words as one text.
std::string given_words(const Json& arguments, const char* name);

}  // namespace muster::app::annals
