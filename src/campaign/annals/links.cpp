#include "campaign/annals/links.h"

#include <algorithm>

#include "base/text.h"

namespace muster::campaign {

std::vector<Link> find_links(std::string_view text) {
  std::vector<Link> links;
  for (auto opens = text.find("[["); opens != std::string_view::npos; opens = text.find("[[", opens + 1)) {
    const auto closes = text.find_first_of("[]\r\n", opens + 2);
    if (closes == std::string_view::npos) break;
    if (!text.substr(closes).starts_with("]]") || closes - opens > longest_link) continue;
    const std::string_view inside = text.substr(opens + 2, closes - opens - 2);
    const auto bar = inside.find('|');
    Link link{text.substr(opens, inside.size() + 4), inside.substr(0, bar), {}};
    if (bar != std::string_view::npos) {
      link.label = trim(inside.substr(bar + 1));
      // In a table the bar is typed with a backslash.
      if (link.page.ends_with('\\')) link.page.remove_suffix(1);
    }
    link.page = trim(link.page);
    if (!link.page.empty()) links.push_back(link);
  }
  return links;
}

std::string rewrite_links(std::string_view text, const LinkWriter& write_link, const TextWriter& write_text) {
  std::string written;
  std::size_t done = 0;
  const auto copy_to = [&](std::size_t end) {
    const std::string_view stretch = text.substr(done, end - done);
    written += write_text ? write_text(stretch) : std::string(stretch);
  };
  for (const Link& link : find_links(text)) {
    const auto begins = static_cast<std::size_t>(link.typed.data() - text.data());
    copy_to(begins);
    written += write_link(link);
    done = begins + link.typed.size();
  }
  copy_to(text.size());
  return written;
}

std::string without_links(std::string_view text) {
  return rewrite_links(text, [](const Link& link) { return std::string(link.shown()); });
}

std::string page_name(std::string_view name) {
  std::string kept;
  for (const char letter : name) {
    if (static_cast<unsigned char>(letter) > ' ') {
      kept += letter == '[' ? '(' : letter == ']' ? ')' : letter == '|' ? '/' : letter;
    } else if (!kept.ends_with(' ')) {
      kept += ' ';
    }
  }
  return std::string(trim(kept));
}

std::string page_key(std::string_view name) { return fold(page_name(name)); }

std::string link_to(std::string_view name) { return "[[" + page_name(name) + "]]"; }

std::vector<std::string> linked_keys(std::string_view text) {
  std::vector<std::string> keys;
  for (const Link& link : find_links(text)) keys.push_back(page_key(link.page));
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

std::string with_links_renamed(std::string_view text, std::string_view old_name, std::string_view new_name) {
  const std::string old_key = page_key(old_name);
  return rewrite_links(text, [&](const Link& link) {
    std::string typed(link.typed);
    if (page_key(link.page) != old_key) return typed;
    return typed.replace(link.page.data() - link.typed.data(), link.page.size(), page_name(new_name));
  });
}

}  // namespace muster::campaign
