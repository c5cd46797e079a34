#include "formats/annals/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <vector>

#include "base/text.h"

namespace muster::formats {
namespace {

using campaign::Link;

// While cmark reads the text, each [[link]] is its number between two of these noncharacters (U+FDD0).
constexpr std::string_view link_mark = "\xEF\xB7\x90";

struct MarkedText {
  std::string text;
  std::vector<Link> links;

  explicit MarkedText(std::string_view markdown) {
    const auto mark = [&](const Link& link) {
      links.push_back(link);
      return fmt::format("{0}{1}{0}", link_mark, links.size() - 1);
    };
    text = campaign::rewrite_links(markdown, mark);
  }

  std::string unmarked(std::string_view marked, const campaign::LinkWriter& write_link) const {
    std::string written;
    for (bool in_link = false; !marked.empty(); in_link = !in_link) {
      const std::string_view piece = marked.substr(0, marked.find(link_mark));
      const auto number = in_link ? parse_integer(piece) : std::nullopt;
      const bool is_link = number && *number >= 0 && *number < std::ssize(links);
      written += is_link ? write_link(links[*number]) : std::string(piece);
      marked.remove_prefix(std::min(marked.size(), piece.size() + link_mark.size()));
    }
    return written;
  }

  std::string as_typed(std::string_view marked) const {
    return unmarked(marked, [](const Link& link) { return std::string(link.typed); });
  }
};

// cmark-gfm pads every table row to the header's width, and copies a link's definition to each use. Text that
// could multiply so far is no writing, and is shown plain.
bool multiplies(std::string_view text) {
  constexpr std::ptrdiff_t most_cells = 200'000;
  constexpr std::ptrdiff_t most_copied_bytes = 20'000'000;
  std::ptrdiff_t widest = 0;
  std::ptrdiff_t cells = 0;
  for (const std::string_view line : split(text, '\n')) {
    widest = trim(line).empty() ? 0 : std::max(widest, std::ranges::count(line, '|'));
    cells += widest * (1 + std::ranges::count(line, '\r'));
  }
  const bool defines_links = text.find("]:") != std::string_view::npos;
  return cells > most_cells || (defines_links && std::ranges::count(text, '[') * std::ssize(text) > most_copied_bytes);
}

// Children come before their parents, so that each can be replaced in turn.
std::vector<cmark_node*> nodes_of(cmark_node* document) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document), cmark_iter_free);
  std::vector<cmark_node*> nodes;
  for (auto event = cmark_iter_next(walk.get()); event != CMARK_EVENT_DONE; event = cmark_iter_next(walk.get())) {
    if (event == CMARK_EVENT_ENTER) nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  std::ranges::reverse(nodes);
  return nodes;
}

cmark_node* text_node(std::string_view text) {
  cmark_node* node = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(node, std::string(text).c_str());
  return node;
}

void replace_node(cmark_node* node, cmark_node* replacement) {
  cmark_node_free(cmark_node_replace(node, replacement) == 0 ? replacement : node);
}

cmark_node* plain_paragraph(std::string_view text) {
  cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
  for (const std::string_view line : split(trim(text), '\n')) {
    if (cmark_node_first_child(paragraph) != nullptr) {
      cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_LINEBREAK));
    }
    cmark_node_append_child(paragraph, text_node(line));
  }
  return paragraph;
}

// A picture elsewhere would tell its host who is reading, so it is only linked to.
cmark_node* link_to_image(cmark_node* image, const std::string& address) {
  cmark_node* link = cmark_node_new(CMARK_NODE_LINK);
  cmark_node_set_url(link, address.c_str());
  if (cmark_node_first_child(image) == nullptr) cmark_node_append_child(link, text_node(address));
  while (cmark_node* child = cmark_node_first_child(image)) {
    if (cmark_node_append_child(link, child) == 0) cmark_node_free(child);
  }
  return link;
}

// Afterwards no raw HTML is left, and link marks stand only in running text, never in code or an attribute.
void tame(cmark_node* node, const MarkedText& marked, int top_heading) {
  constexpr int lowest_heading = 6;
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HTML_INLINE: replace_node(node, text_node(cmark_node_get_literal(node))); break;
    case CMARK_NODE_HTML_BLOCK: replace_node(node, plain_paragraph(cmark_node_get_literal(node))); break;
    case CMARK_NODE_IMAGE: replace_node(node, link_to_image(node, marked.as_typed(cmark_node_get_url(node)))); break;
    case CMARK_NODE_LINK:
      cmark_node_set_url(node, marked.as_typed(cmark_node_get_url(node)).c_str());
      cmark_node_set_title(node, marked.as_typed(cmark_node_get_title(node)).c_str());
      break;
    case CMARK_NODE_CODE_BLOCK: cmark_node_set_fence_info(node, ""); [[fallthrough]];
    case CMARK_NODE_CODE: cmark_node_set_literal(node, marked.as_typed(cmark_node_get_literal(node)).c_str()); break;
    case CMARK_NODE_HEADING:
      cmark_node_set_heading_level(node,
                                   std::min(lowest_heading, cmark_node_get_heading_level(node) + top_heading - 1));
      break;
    default: break;
  }
}

}  // namespace

std::string html_escaped(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  for (const char letter : text) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

std::string markdown_escaped(std::string_view text) {
  // The last three are Obsidian's marks for formulas, comments and highlights.
  constexpr std::string_view marks = "\\`*_[]<>#|~&$%=";
  std::string escaped;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter == '\n' || letter == '\r' ? ' ' : letter;
  }
  return escaped;
}

std::string markdown_html(std::string_view markdown, const campaign::LinkWriter& write_link, int top_heading) {
  if (markdown.empty()) return {};
  static std::once_flag registered;
  std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
  // cmark-gfm notes its extensions' special characters in a global table while it parses.
  static std::mutex parsing;
  const std::scoped_lock lock(parsing);

  constexpr int options = CMARK_OPT_HARDBREAKS | CMARK_OPT_SMART | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;
  const MarkedText marked(markdown);
  const bool plain = multiplies(marked.text);
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(options),
                                                                           cmark_parser_free);
  for (const char* extension : {"table", "strikethrough"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
  }
  if (!plain) cmark_parser_feed(parser.get(), marked.text.data(), marked.text.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(cmark_parser_finish(parser.get()),
                                                                         cmark_node_free);
  if (plain) cmark_node_append_child(document.get(), plain_paragraph(marked.text));
  for (cmark_node* node : nodes_of(document.get())) tame(node, marked, top_heading);
  const std::unique_ptr<char, decltype(&std::free)> html(cmark_render_html(document.get(), options, nullptr),
                                                         std::free);
  return marked.unmarked(html.get(), write_link);
}

std::string line_html(std::string_view line, const campaign::LinkWriter& write_link) {
  return campaign::rewrite_links(line, write_link, html_escaped);
}

}  // namespace muster::formats
