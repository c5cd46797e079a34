#include "app/style.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"

namespace muster::app {
namespace {

constexpr std::array<std::string_view, 8> ink_codes = {"\x1b[0m",  "\x1b[1m",  "\x1b[2m",  "\x1b[32m",
                                                       "\x1b[33m", "\x1b[31m", "\x1b[90m", "\x1b[36m"};

bool is_figure(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos &&
         cell.find_first_not_of("0123456789+-.,%<>") == std::string_view::npos;
}

}  // namespace

std::string Style::operator()(Ink ink, std::string_view text) const {
  if (!colour || ink == Ink::plain) return std::string(text);
  return fmt::format("{}{}{}", ink_codes.at(static_cast<std::size_t>(ink)), text, ink_codes.front());
}

std::string columns(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
  std::vector<int> widths;
  std::vector<bool> figures;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    figures.resize(widths.size(), true);
    const bool may_be_heading = &row == &rows.front() && rows.size() > 1;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string plain = printable(row[i], {});
      widths[i] = std::max(widths[i], display_width(plain));
      if (!may_be_heading && !plain.empty() && !is_figure(plain)) figures[i] = false;
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string gap(widths[i] - display_width(printable(row[i], {})), ' ');
      line += (figures[i] ? gap + row[i] : row[i] + gap) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string wrapped(std::string_view text, const Style& style, std::string_view indent) {
  const int room = std::max(20, std::min(style.width, 100) - display_width(indent) - 1);
  std::string lines(indent);
  int used = 0;
  for (const std::string_view word : split(text, ' ')) {
    const int width = display_width(word);
    const bool breaks = used > 0 && used + 1 + width > room;
    if (used > 0) lines += breaks ? "\n" + std::string(indent) : " ";
    used = breaks || used == 0 ? width : used + 1 + width;
    lines += word;
  }
  return lines + "\n";
}

std::string bar(double share, int width) {
  constexpr std::array<std::string_view, 8> partial = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = std::lround(std::clamp(share, 0.0, 1.0) * width * 8);
  std::string text;
  for (int full = 0; full < eighths / 8; ++full) text += "█";
  return text.append(partial.at(eighths % 8));
}

std::string percent(double chance) {
  constexpr double rounding_error = 1e-12;
  if (chance < rounding_error) return "0%";
  if (chance > 1 - rounding_error) return "100%";
  if (chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995) return ">99.9%";
  return fmt::format("{:.1f}%", chance * 100);
}

std::string printable(std::string_view text, const Style& style) {
  std::string kept;
  kept.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte == 0x1b) {
      const auto* ink = std::ranges::find_if(ink_codes, [&](auto code) { return text.substr(i).starts_with(code); });
      if (ink == ink_codes.end()) continue;
      if (style.colour) kept += *ink;
      i += ink->size() - 1;
    } else if (byte == 0xc2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xa0) {
      ++i;  // U+0080 to U+009F are control codes too
    } else if ((byte >= 0x20 && byte != 0x7f) || byte == '\n' || byte == '\t') {
      kept += text[i];
    }
  }
  return kept;
}

}  // namespace muster::app
