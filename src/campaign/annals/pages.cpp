#include "campaign/annals/pages.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "campaign/annals/entries.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {
namespace {

// A page without its body, so that names can be listed and searched by themselves.
constexpr std::string_view page_card_kind = "page card";
// By an old key, the key that a rename gave the page.
constexpr std::string_view former_name_kind = "former name";
constexpr std::string_view backlink_kind = "backlink";

// No key holds a bar.
std::string backlink_prefix(std::string_view key, std::string_view kind) { return fmt::format("{}|{}|", key, kind); }

std::set<std::string> keys_linked_from(const Json& record) {
  std::set<std::string> keys;
  if (record.is_null()) return keys;
  for (const char* field : {"text", "reading"}) {
    for (std::string& key : linked_keys(record.value(field, ""))) keys.insert(std::move(key));
  }
  return keys;
}

// The first words of the first paragraph, without Markdown's commonest marks.
std::string opening_of(std::string_view markdown) {
  constexpr std::size_t longest = 140;
  std::string words = without_links(markdown.substr(0, markdown.find("\n\n")));
  std::erase_if(words, [](char letter) { return letter == '*' || letter == '#' || letter == '`'; });
  words = page_name(words);
  if (words.size() <= longest) return words;
  std::size_t end = longest;
  while ((static_cast<unsigned char>(words[end]) & 0xC0U) == 0x80U) --end;
  return words.substr(0, std::min(end, words.rfind(' ', end))) + "…";
}

void rename_links(Campaign& campaign, const std::string& from, const std::string& to) {
  for (const std::string& id : backlinks(campaign, from, entry_kind)) {
    Json entry = campaign.get(entry_kind, id);
    if (entry.is_null()) continue;
    for (const char* field : {"text", "reading"}) {
      if (entry.contains(field)) entry[field] = with_links_renamed(entry.value(field, ""), from, to);
    }
    rewrite_entry(campaign, id, std::move(entry));
  }
  for (const std::string& key : backlinks(campaign, from, page_kind)) {
    Page page = campaign.get(page_kind, key);
    page.text = with_links_renamed(page.text, from, to);
    put_page(campaign, page);
  }
}

// If both names have pages they become one, so that no writing is lost.
void follow_rename(Campaign& campaign, const std::string& from, const std::string& to) {
  rename_links(campaign, from, to);
  std::optional<Page> page = get_page(campaign, from);
  if (!page) return;
  erase_page(campaign, from);
  if (const std::optional<Page> namesake = get_page(campaign, to)) {
    page->text = trim(page->text + "\n\n" + namesake->text);
    if (page->portrait.empty()) page->portrait = namesake->portrait;
  }
  page->name = page_name(to);
  put_page(campaign, *page);
  if (page_key(from) != page_key(to)) campaign.put(former_name_kind, page_key(from), page_key(to));
}

}  // namespace

MUSTER_RECORD(Page, name, kind, text, portrait)

std::string checked_page_kind(std::string_view typed) {
  const std::vector<std::string> kinds = {"person", "place", "faction", "thing"};
  std::string kind = fold(trim(typed));
  if (std::ranges::find(kinds, kind) == kinds.end()) throw unknown_word("kind of page", typed, kinds);
  return kind;
}

bool has_page(const Campaign& campaign, std::string_view name) {
  return !campaign.get(page_card_kind, page_key(name)).is_null();
}

std::optional<Page> get_page(const Campaign& campaign, std::string_view name) {
  const Json page = campaign.get(page_kind, page_key(name));
  return page.is_null() ? std::nullopt : std::optional(page.get<Page>());
}

std::optional<Page> follow_link(const Campaign& campaign, std::string_view name) {
  std::set<std::string> tried;
  for (Json key = page_key(name); key.is_string() && tried.insert(key).second;) {
    if (auto page = get_page(campaign, key.get<std::string>())) return page;
    key = campaign.get(former_name_kind, key.get<std::string>());
  }
  return std::nullopt;
}

Page find_page(const Campaign& campaign, std::string_view name) {
  if (auto page = get_page(campaign, name)) return *page;
  std::vector<std::string> names;
  for (const Record& card : campaign.scan(page_card_kind)) names.push_back(card.value["text"]);
  if (names.empty()) throw InputError("there are no pages yet", "Begin one: page write NAME TEXT");
  throw unknown_word("page", name, names);
}

void put_page(Campaign& campaign, const Page& page) {
  const std::string key = page_key(page.name);
  relink(campaign, page_kind, key, campaign.get(page_kind, key), page);
  campaign.put(page_kind, key, page);
  campaign.put(
      page_card_kind, key,
      {{"text", page.name}, {"kind", page.kind}, {"portrait", page.portrait}, {"opening", opening_of(page.text)}});
}

void erase_page(Campaign& campaign, std::string_view name) {
  const std::string key = page_key(name);
  relink(campaign, page_kind, key, campaign.get(page_kind, key), nullptr);
  campaign.erase(page_kind, key);
  campaign.erase(page_card_kind, key);
}

void ensure_page(Campaign& campaign, std::string_view kind, const std::string& name, std::string_view text) {
  const std::optional<Page> known = get_page(campaign, name);
  Page page = known.value_or(Page{.name = page_name(name)});
  const bool takes_text = page.text.empty() && !text.empty();
  if (known && page.kind != "thing" && !takes_text) return;
  if (page.kind == "thing") page.kind = kind;
  if (takes_text) page.text = checked_prose(text);
  put_page(campaign, page);
}

std::vector<Json> list_pages(const Campaign& campaign, std::string_view words, std::size_t limit) {
  const std::string key = page_key(words);
  std::vector<Record> cards = campaign.scan(page_card_kind, {.prefix = key, .limit = limit});
  if (!key.empty() && cards.size() < limit) {
    std::vector<Record> more = campaign.saved().search(page_card_kind, words, limit, 0);
    std::ranges::sort(more, {}, &Record::id);
    for (Record& card : more) {
      if (!card.id.starts_with(key) && cards.size() < limit) cards.push_back(std::move(card));
    }
  }
  std::vector<Json> pages;
  for (Record& card : cards) {
    card.value["name"] = card.value["text"];
    card.value.erase("text");
    pages.push_back(std::move(card.value));
  }
  return pages;
}

std::vector<std::string> backlinks(const Campaign& campaign, std::string_view name, std::string_view kind,
                                   std::size_t limit) {
  const std::string prefix = backlink_prefix(page_key(name), kind);
  std::vector<std::string> ids;
  for (const Record& link : campaign.scan(backlink_kind, {.prefix = prefix, .descending = true, .limit = limit})) {
    ids.push_back(link.id.substr(prefix.size()));
  }
  return ids;
}

void relink(Campaign& campaign, std::string_view kind, const std::string& id, const Json& before, const Json& after) {
  for (const std::string& key : keys_linked_from(before))
    campaign.erase(backlink_kind, backlink_prefix(key, kind) + id);
  for (const std::string& key : keys_linked_from(after))
    campaign.put(backlink_kind, backlink_prefix(key, kind) + id, true);
}

void add_annals_hooks(Hooks& hooks) {
  hooks.entry_written.push_back(
      [](Campaign& campaign, const std::string& id, Json& entry) { relink(campaign, entry_kind, id, nullptr, entry); });
  hooks.introduced.push_back(
      [](Campaign& campaign, std::string_view kind, const std::string& name) { ensure_page(campaign, kind, name); });
  hooks.renamed.push_back(follow_rename);
}

}  // namespace muster::campaign
