#pragma once

#include <string>
#include <string_view>

#include "campaign/annals/links.h"

namespace muster::formats {

std::string html_escaped(std::string_view text);
// Plain text, written so that a Markdown reader shows it as it is, on one line.
std::string markdown_escaped(std::string_view text);

// A player's Markdown as HTML. Raw HTML is shown as typed, and nothing in the result runs or loads anything.
// `write_link` gives the HTML of each [[link]]; a first-level heading becomes one of `top_heading`.
std::string markdown_html(std::string_view markdown, const campaign::LinkWriter& write_link, int top_heading);

// One of Muster's own lines, in which only [[links]] are markup.
std::string line_html(std::string_view line, const campaign::LinkWriter& write_link);

}  // namespace muster::formats
