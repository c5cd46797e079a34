#include "formats/tables/markup.h"

#include <cmark-gfm.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>
#include <utility>

#include "base/text.h"

namespace muster::formats::tables {
namespace {

// cmark-gfm can take quadratic time, so longer text keeps its markup.
constexpr std::size_t longest_marked_up = 4000;

// Only HTML's own tags go: a table may well say <name of a town>.
std::string without_tags(std::string_view text) {
  constexpr std::array<std::string_view, 16> breaking = {"p",  "br", "div", "li", "ul", "ol", "hr",    "h1",
                                                         "h2", "h3", "h4",  "tr", "td", "th", "table", "tbody"};
  constexpr std::array<std::string_view, 11> running = {"a",    "b",   "i",   "u",   "em",  "strong",
                                                        "span", "sup", "sub", "img", "font"};
  std::string kept;
  for (std::size_t open = text.find('<'); open != std::string_view::npos; open = text.find('<')) {
    kept += text.substr(0, open);
    text.remove_prefix(open);
    const std::size_t close = text.find_first_of("<>", 1);
    const bool escaped = kept.ends_with('\\');
    std::string_view name = close == std::string_view::npos || text[close] == '<' ? "" : text.substr(1, close - 1);
    if (name.starts_with('/')) name.remove_prefix(1);
    const bool prose = name.find(' ') != std::string_view::npos && name.find_first_of("=/") == std::string_view::npos;
    name = escaped || prose ? "" : name.substr(0, name.find_first_of(" /"));
    const bool breaks = std::ranges::find(breaking, name) != breaking.end();
    const bool tag = breaks || std::ranges::find(running, name) != running.end();
    kept += tag ? (breaks ? " " : "") : "<";
    text.remove_prefix(tag ? close + 1 : 1);
  }
  return kept += text;
}

std::string rendered_words(const std::string& markdown) {
  // A first word of our own keeps "# of foes" or "1. Run" from opening a block.
  const std::string paragraph = "x " + markdown;
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(paragraph.data(), paragraph.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);
  std::string words;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (const char* literal = cmark_node_get_literal(cmark_iter_get_node(walk.get()))) words += literal;
  }
  return one_line(words.substr(1));
}

}  // namespace

std::string one_line(std::string_view text) {
  std::string line;
  line.reserve(text.size());
  bool gap = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool hard_space = text[i] == '\xC2' && text.substr(i).starts_with("\u00A0");
    if (hard_space || static_cast<unsigned char>(text[i]) <= ' ') {
      i += hard_space ? 1 : 0;
      gap = !line.empty();
      continue;
    }
    if (std::exchange(gap, false)) line += ' ';
    line += text[i];
  }
  return line;
}

std::string markdown_words(std::string_view markdown) {
  const auto has_markup = [](std::string_view text) {
    return std::ranges::any_of(
        text, [](char letter) { return std::string_view("*_`[<&\\").find(letter) != std::string_view::npos; });
  };
  if (!has_markup(markdown) || markdown.size() > longest_marked_up) return one_line(markdown);
  const std::string text = one_line(without_tags(markdown));
  std::string guarded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    // The star of 2d6*10 is no emphasis.
    const auto digit = [&](std::size_t at) {
      return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
    };
    if (text[i] == '*' && digit(i - 1) && digit(i + 1)) guarded += '\\';
    guarded += text[i];
  }
  return rendered_words(guarded);
}

std::string html_words(std::string_view html) {
  std::string text = one_line(without_tags(html));
  if (text.find('&') == std::string::npos) return text;
  // Markdown has HTML's entities, so with all else escaped its reader decodes them.
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("*_`[]<\\").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return rendered_words(escaped);
}

}  // namespace muster::formats::tables
