#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// [[Page]] and [[Page|the words shown]], as Obsidian writes them.
namespace muster::campaign {

inline constexpr std::size_t longest_link = 1000;

struct Link {
  std::string_view typed;  // with its brackets; all three view the text that was searched
  std::string_view page;
  std::string_view label;  // empty if the page's name is shown

  std::string_view shown() const { return label.empty() ? page : label; }
};

std::vector<Link> find_links(std::string_view text);

using LinkWriter = std::function<std::string(const Link& link)>;
using TextWriter = std::function<std::string(std::string_view text)>;

// The text with each link, and each stretch between links, written anew. With no `write_text` those are kept.
std::string rewrite_links(std::string_view text, const LinkWriter& write_link, const TextWriter& write_text = {});

// The text as it is read aloud.
std::string without_links(std::string_view text);

// The name as a link can hold it: on one line, with no brackets or bar.
std::string page_name(std::string_view name);
// Names with the same key are the same page.
std::string page_key(std::string_view name);
std::string link_to(std::string_view name);

// The keys of the pages that the text links to, each once.
std::vector<std::string> linked_keys(std::string_view text);
std::string with_links_renamed(std::string_view text, std::string_view old_name, std::string_view new_name);

}  // namespace muster::campaign
