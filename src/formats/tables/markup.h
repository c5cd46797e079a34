#pragma once

#include <string>
#include <string_view>

namespace muster::formats::tables {

// The words of a line of Markdown, without its emphasis, links and tags.
std::string markdown_words(std::string_view markdown);
// The words of a piece of HTML.
std::string html_words(std::string_view html);
// Text on one line, with single spaces.
std::string one_line(std::string_view text);

}  // namespace muster::formats::tables
