#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <span>

#include "app/annals/areas.h"
#include "app/annals/reader.h"
#include "base/text.h"
#include "campaign/annals/entries.h"
#include "campaign/annals/pages.h"

namespace muster::app::annals {
namespace {

using namespace campaign;

// A stretch of the text round the first word that was searched for, as pieces: the odd ones are the words found.
Json excerpt(std::string_view text, const std::vector<std::string>& sought) {
  constexpr std::size_t lead = 10;
  constexpr std::size_t length = 36;
  const std::string plain = page_name(without_links(text));
  const std::vector<std::string_view> words = split(plain, ' ');
  const auto is_sought = [&](std::string_view word) {
    const std::string folded = fold(word);
    return std::ranges::any_of(sought, [&](const std::string& part) {
      const std::size_t at = folded.find(part);
      return at != std::string::npos && (at == 0 || std::isalnum(static_cast<unsigned char>(folded[at - 1])) == 0);
    });
  };
  const auto found = static_cast<std::size_t>(std::ranges::find_if(words, is_sought) - words.begin());
  const std::size_t first = found == words.size() ? 0 : found - std::min(found, lead);
  const std::size_t end = std::min(words.size(), first + length);
  std::vector<std::string> pieces = {first > 0 ? "… " : ""};
  for (std::size_t i = first; i < end; ++i) {
    if (i > first) pieces.back() += ' ';
    if (is_sought(words[i])) {
      pieces.insert(pieces.end(), {std::string(words[i]), ""});
    } else {
      pieces.back() += words[i];
    }
  }
  if (end < words.size()) pieces.back() += " …";
  return pieces;
}

Json search_annals(const Campaign& campaign, const Json& arguments) {
  constexpr int most = 100'000;
  const std::string query = given_words(arguments, "text");
  const std::size_t limit = bounded(arguments, "limit", 50, 1, most);
  std::vector<std::string> sought;
  const std::string key = page_key(query);
  for (const std::string_view word : split(key, ' ')) {
    if (!word.empty()) sought.emplace_back(word);
  }
  if (sought.empty()) throw InputError("there is nothing to search for", "Give a word, or the beginning of one.");

  Json results = Json::array();
  const std::vector<Record> pages = campaign.saved().search(page_kind, query, limit + 1, 0);
  const std::vector<Record> entries = campaign.saved().search(entry_kind, query, limit + 1, 0);
  Reader reader(campaign);
  for (const Record& record : std::span(entries).first(std::min(limit, entries.size()))) {
    Json entry = reader.entry(record);
    const std::string text(trim(line_of(record.value) + "\n\n" + prose_of(record.value)));
    entry.update({{"type", "entry"}, {"text", text}, {"excerpt", excerpt(text, sought)}});
    results.push_back(std::move(entry));
  }
  for (const Record& record : std::span(pages).first(std::min(limit, pages.size()))) {
    const Page page = record.value;
    results.push_back({{"type", "page"},
                       {"name", page.name},
                       {"kind", page.kind},
                       {"text", trim(page.name + "\n\n" + page.text)},
                       {"excerpt", excerpt(page.text, sought)}});
  }
  return {{"results", results}, {"more", pages.size() > limit || entries.size() > limit}};
}

std::string show_search(const Json& data, const Style& style) {
  if (data["results"].empty()) return "Nothing in the annals or pages has those words.\n";
  std::string text;
  for (const Json& result : data["results"]) {
    const bool is_page = result["type"] == "page";
    text += fmt::format("{}  {}\n", style(Ink::blue, result.value(is_page ? "name" : "date", "")),
                        style(Ink::faint, is_page ? result.value("kind", "") : result.value("reference", "")));
    std::string words;
    bool found = true;
    for (const Json& piece : result["excerpt"]) {
      found = !found;
      words += style(found ? Ink::yellow : Ink::plain, piece.get<std::string>());
    }
    text += show_prose(words, 2, style);
  }
  return text + (data["more"] ? style(Ink::faint, "There are more. Add a word, or raise --limit.") + "\n" : "");
}

}  // namespace

std::vector<Command> search_commands() {
  return {campaign_view("search", "Find entries and pages, whatever their case and accents",
                        {{"text", Takes::texts, "Words, or their beginnings, that must all be there", Given::position},
                         {"limit", Takes::integer, "How many entries, and how many pages (default: 50)"}},
                        search_annals, show_search)};
}

}  // namespace muster::app::annals
