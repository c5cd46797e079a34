#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster::app {

enum class Ink { plain, bold, faint, green, yellow, red, grey, blue };

// How text is set for one terminal.
struct Style {
  bool colour = false;
  int width = 100;

  std::string operator()(Ink ink, std::string_view text) const;
};

// Rows as aligned columns, each line ended. Cells may be inked; a column of numbers is set to the right.
std::string columns(const std::vector<std::vector<std::string>>& rows, std::string_view indent = "");

// Plain text, broken into lines that fit the terminal, each indented and ended.
std::string wrapped(std::string_view text, const Style& style, std::string_view indent = "  ");

// A bar of `share` (0 to 1) of `width` columns, drawn in eighths of a column.
std::string bar(double share, int width);

// "52.3%". A chance that is not certain never rounds to 0% or 100%.
std::string percent(double chance);

// Drops every control code but our own inks, line ends and tabs, so that players' text cannot drive the terminal.
std::string printable(std::string_view text, const Style& style);

}  // namespace muster::app
