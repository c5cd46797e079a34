#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/frame/campaign.h"

// Pages about people, places and factions, and the links that lead to them.
namespace muster::campaign {

inline constexpr std::string_view page_kind = "page";

struct Page {
  std::string name;
  std::string kind = "thing";  // or person, place or faction
  std::string text;            // Markdown
  std::string portrait;        // a blob's name, or empty
};

void to_json(Json& json, const Page& page);
void from_json(const Json& json, Page& page);

// Throws InputError unless it is one of the four.
std::string checked_page_kind(std::string_view typed);

bool has_page(const Campaign& campaign, std::string_view name);
std::optional<Page> get_page(const Campaign& campaign, std::string_view name);
// The same, or the page that once had this name.
std::optional<Page> follow_link(const Campaign& campaign, std::string_view name);
// Throws InputError, with the nearest name as its mend.
Page find_page(const Campaign& campaign, std::string_view name);
void put_page(Campaign& campaign, const Page& page);
void erase_page(Campaign& campaign, std::string_view name);
// Makes the page if there is none, and gives it `text` if it has none. It never replaces what a player wrote.
void ensure_page(Campaign& campaign, std::string_view kind, const std::string& name, std::string_view text = {});

// {"name", "kind", "portrait", "opening"} of the pages with a word in their name that begins as each of `words` does;
// with no words, of all. They come by name, but those that begin with `words` first.
std::vector<Json> list_pages(const Campaign& campaign, std::string_view words, std::size_t limit);

// The ids of the records of a kind, entries or pages, that link to a page; the last first.
std::vector<std::string> backlinks(const Campaign& campaign, std::string_view name, std::string_view kind,
                                   std::size_t limit = Range().limit);
// Brings the backlinks up to date with an entry or page that changes. Either value may be null.
void relink(Campaign& campaign, std::string_view kind, const std::string& id, const Json& before, const Json& after);

}  // namespace muster::campaign
