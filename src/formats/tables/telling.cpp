#include "formats/tables/telling.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/hex.h"
#include "base/text.h"
#include "formats/tables/columns.h"

namespace muster::formats::tables {
namespace {

bool is_alphabetic(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }

// snake_case, call(), $variable, \command, --option, <tag/> or a line that ends in a brace.
bool has_code_marks(std::string_view text) {
  if (text.starts_with("#!") || text.ends_with('{') || text == "}" || text.ends_with(");") || text.ends_with("\","))
    return true;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    const bool before = is_alphabetic(text[i - 1]);
    const bool after = is_alphabetic(text[i + 1]);
    const bool plural = text.substr(i).starts_with("(s)") || text.substr(i).starts_with("(es)");
    if ((text[i] == '_' && before && after) || (text[i] == '(' && before && !plural) ||
        ((text[i] == '$' || text[i] == '\\') && after) ||
        (text.substr(i - 1).starts_with(" --") && i + 2 < text.size() && is_alphabetic(text[i + 2])) ||
        text.substr(i).starts_with("</") || text.substr(i).starts_with("= \"") || text.substr(i).starts_with("=\""))
      return true;
  }
  return false;
}

}  // namespace

bool mostly_entries(const std::vector<Draft>& lists, std::span<const Line> lines) {
  constexpr std::size_t room_for_titles = 200;
  std::size_t listed = 0;
  for (const Draft& list : lists) {
    listed += list.name.size();
    for (const DraftRow& row : list.rows) listed += row.row.text().size() + 4;
  }
  std::size_t written = 0;
  for (const Line& line : lines) written += line.text.size();
  return 2 * listed + room_for_titles >= written;
}

bool names_dice(const Draft& list) {
  constexpr std::size_t longest_caption = 50;
  const auto in_caption = [](const std::string& text) {
    return text.size() < longest_caption && !dice_named_in(text).empty();
  };
  return in_caption(list.name) || in_caption(list.hint);
}

bool has_ranges(const Draft& list) {
  return std::ranges::any_of(list.rows, [](const DraftRow& row) { return row.range.min != row.range.max; });
}

bool is_instructions(const Draft& list) {
  constexpr std::array<std::string_view, 17> openings = {
      "install",       "usage",        "setup",     "set up",    "setting up",       "getting started",
      "quick start",   "quickstart",   "how to ",   "steps",     "instructions",     "requirements",
      "prerequisites", "contributing", "changelog", "procedure", "table of contents"};
  const auto introduces_them = [&](const std::string& heading) {
    const std::string words = fold(heading);
    return words.find("these steps") != std::string::npos || words.find("following steps") != std::string::npos ||
           std::ranges::any_of(openings, [&](std::string_view opening) { return words.starts_with(opening); });
  };
  return introduces_them(list.name) || introduces_them(list.hint);
}

bool is_manual(std::string_view file_stem) {
  return is_one_of(file_stem, {"readme", "install", "license", "licence", "copying", "changelog", "contributing"});
}

bool reads_as_prose(const Draft& list) {
  const std::vector<DraftRow>& rows = list.rows;
  const auto paragraphs = std::ranges::count_if(rows, [](const DraftRow& row) {
    const std::string text = row.row.text();
    return text.size() > 200 || (text.size() > 60 && text.find(". ") != std::string::npos);
  });
  const bool all_sentences =
      std::ranges::all_of(rows, [](const DraftRow& row) { return ends_sentence(row.row.text()); });
  if (rows.size() < (all_sentences ? 4 : 2) || 2 * paragraphs >= std::ssize(rows)) return true;
  const auto adjoin = [](const DraftRow& row, const DraftRow& next) { return next.line == row.line + 1; };
  if (all_sentences) return std::ranges::adjacent_find(rows, adjoin) == rows.end();
  // A paragraph that an editor has wrapped: long lines that stop only at its end.
  const auto runs_on = [](const DraftRow& row) {
    return row.row.text().size() >= shortest_wrapped && !ends_sentence(row.row.text());
  };
  return ends_sentence(rows.back().row.text()) && std::all_of(rows.begin(), rows.end() - 1, runs_on);
}

// Most of the text is in blocks of full lines, with blank lines between them, that stop only at their ends.
bool is_paragraphs(std::span<const Line> lines) {
  std::size_t written = 0;
  std::size_t in_paragraphs = 0;
  std::size_t in_block = 0;
  bool wraps = true;
  int blocks = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view text = lines[i].text;
    written += text.size();
    if (i + 1 < lines.size() && lines[i + 1].number == lines[i].number + 1) {
      in_block += text.size();
      wraps = wraps && text.size() >= shortest_wrapped && (!ends_sentence(text) || in_block > text.size());
      continue;
    }
    if (wraps && in_block > 0 && (ends_sentence(text) || text.ends_with(':'))) in_paragraphs += in_block + text.size();
    in_block = 0;
    wraps = true;
    ++blocks;
  }
  return blocks > 1 && 2 * in_paragraphs > written;
}

bool is_code(std::span<const Line> lines) {
  return 3 * std::ranges::count_if(lines, has_code_marks, &Line::text) > std::ssize(lines);
}

// Hexes look like the numbers of a d10000, but do not count up from 1 without a break.
bool is_hex_map(std::span<const Line> lines) {
  if (lines.empty() || !dice_named_in(lines[0].text).empty()) return false;
  int numbered = 0;
  int hexes = 0;
  int in_step = 0;
  bool from_one = false;
  Range last;
  for (const Line& line : lines) {
    if (line.text.substr(0, 2).find_first_of("0123456789") == std::string_view::npos) continue;
    const std::string_view word = line.text.substr(0, line.text.find_first_of(" \t"));
    const std::string_view first = word.substr(0, word.find('-', 4));
    ++numbered;
    hexes += first.size() >= 4 && first.find(',') == std::string_view::npos && !first.ends_with('.') && parse_hex(first)
                 ? 1
                 : 0;
    const auto range = range_in(word);
    if (numbered == 1) from_one = range && range->min == 1;
    if (range && range->follows(last)) ++in_step;
    if (range) last = *range;
  }
  return hexes > 1 && 10 * hexes >= 9 * numbered && (!from_one || 200 * (numbered - 1 - in_step) > numbered);
}

}  // namespace muster::formats::tables
