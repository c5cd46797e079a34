#include "campaign/annals/entries.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/company/party.h"

namespace muster::campaign {
namespace {

// Lists the entries that are headings, with their numbers. A heading's id is its place, which is the id that the entry
// before it would have on that day, then "~book" or "~chapter".
constexpr std::string_view heading_kind = "heading";

const char* prose_key(const Json& entry) { return entry.at("topic") == "note" ? "text" : "reading"; }

Record look_up_entry(const Campaign& campaign, std::string_view named) {
  if (named == "last") {
    const auto last = campaign.scan(entry_kind, {.descending = true, .limit = 1});
    return last.empty() ? Record() : last.front();
  }
  const auto parts = split(named, '.');
  const auto day = parse_integer(parts.front());
  const auto number = parse_integer(parts.back());
  if (parts.size() != 2 || !day || !number) return {std::string(named), campaign.get(entry_kind, named)};
  std::string id = order_key(*day) + "-" + order_key(*number);
  for (const Record& heading : campaign.scan(heading_kind, {.prefix = order_key(*day) + "-"})) {
    if (heading.value == *number) id = heading.id;
  }
  return {id, campaign.get(entry_kind, id)};
}

std::string free_heading_id(const Campaign& campaign, std::string_view level, const std::string& place) {
  std::string id = fmt::format("{}~{}", place, level);
  if (const Json other = campaign.get(entry_kind, id); !other.is_null()) {
    throw InputError(fmt::format("the {} \"{}\" already begins there", level, line_of(other)),
                     fmt::format("Give it a new title: annals edit {} --title TITLE", entry_reference(other)));
  }
  return id;
}

}  // namespace

std::string checked_prose(std::string_view typed) {
  if (typed.size() > longest_prose) {
    throw InputError(fmt::format("the text is over the limit of {} bytes", with_commas(longest_prose)),
                     "Divide it between several entries or pages.");
  }
  std::string prose;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    if (!typed.substr(i).starts_with("\r\n")) prose += typed[i] == '\r' ? '\n' : typed[i];
  }
  return std::string(trim(prose));
}

bool is_heading(const Json& entry) { return entry.at("topic") == "book" || entry.at("topic") == "chapter"; }

std::string line_of(const Json& entry) { return entry.at("topic") == "note" ? "" : entry.value("text", ""); }

std::string prose_of(const Json& entry) { return entry.value(prose_key(entry), ""); }

std::string entry_reference(const Json& entry) {
  return fmt::format("{}.{}", entry.value("day", 0), entry.value("number", std::int64_t{0}));
}

bool is_entry_name(const Campaign& campaign, std::string_view named) {
  return !look_up_entry(campaign, trim(named)).value.is_null();
}

Record find_entry(const Campaign& campaign, std::string_view named) {
  Record entry = look_up_entry(campaign, trim(named));
  if (entry.value.is_null()) {
    throw InputError(fmt::format("the annals have no entry \"{}\"", named),
                     "Name one as `annals` lists it, such as 12.345, or say last.");
  }
  return entry;
}

void rewrite_entry(Campaign& campaign, const std::string& id, Json entry) {
  const Json before = campaign.get(entry_kind, id);
  relink(campaign, entry_kind, id, before, entry);
  if (is_heading(entry.is_null() ? before : entry)) {
    campaign.put(heading_kind, id, entry.is_null() ? Json() : entry["number"]);
  }
  campaign.put(entry_kind, id, std::move(entry));
}

void set_prose(Campaign& campaign, Record entry, std::string_view markdown) {
  const std::string prose = checked_prose(markdown);
  const char* key = prose_key(entry.value);
  if (!prose.empty()) {
    entry.value[key] = prose;
  } else if (entry.value["topic"] == "note") {
    throw InputError("a note needs some words", "To take it out: annals remove " + entry_reference(entry.value));
  } else {
    entry.value.erase(key);
  }
  rewrite_entry(campaign, entry.id, std::move(entry.value));
}

std::string move_entry(Campaign& campaign, Record entry, int day) {
  if (entry.value["day"] == day) return entry.id;
  std::string id = is_heading(entry.value)
                       ? free_heading_id(campaign, entry.value.value("topic", ""), place_at_dawn(day))
                       : entry_id(day, entry.value["number"]);
  rewrite_entry(campaign, entry.id, nullptr);
  entry.value["day"] = day;
  rewrite_entry(campaign, id, std::move(entry.value));
  return id;
}

std::string place_before(const Record& entry) {
  if (is_heading(entry.value)) return entry.id.substr(0, entry.id.find('~'));
  return entry_id(entry.value["day"], entry.value["number"].get<std::int64_t>() - 1);
}

std::string place_at_dawn(int day) { return entry_id(day, 0); }

std::string place_after_all(const Campaign& campaign, int day) {
  return entry_id(day, campaign.get("counter", entry_kind));
}

std::string begin_heading(Campaign& campaign, std::string_view level, const std::string& place, int day,
                          std::string_view title) {
  const std::string text = checked_name(title, level);
  std::string id = free_heading_id(campaign, level, place);
  const std::int64_t number = campaign.next_number(entry_kind);
  rewrite_entry(campaign, id,
                {{"number", number}, {"day", day}, {"party", main_party}, {"topic", level}, {"text", text}});
  return id;
}

std::map<std::string, int> heading_numbers(const Campaign& campaign) {
  std::map<std::string, int> numbers;
  int books = 0;
  int chapters = 0;
  for (const Record& heading : campaign.scan(heading_kind)) {
    const bool is_book = heading.id.ends_with("~book");
    if (is_book) chapters = 0;
    numbers[heading.id] = is_book ? ++books : ++chapters;
  }
  return numbers;
}

}  // namespace muster::campaign
