#include "formats/tables/range.h"

#include <algorithm>
#include <cctype>
#include <initializer_list>

#include "base/text.h"
#include "dice/expression.h"

namespace muster::formats::tables {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }
char lower(char letter) { return static_cast<char>(std::tolower(static_cast<unsigned char>(letter))); }

// Takes the first of these that stands next, past any spaces and emphasis.
bool take_any(std::string_view& text, std::initializer_list<std::string_view> choices) {
  std::string_view rest = text.substr(std::min(text.size(), text.find_first_not_of(" *_`")));
  while (rest.starts_with("\u00A0")) rest.remove_prefix(2);
  for (const std::string_view choice : choices) {
    if (!std::ranges::equal(rest.substr(0, choice.size()), choice, {}, lower)) continue;
    const bool cuts_word =
        !choice.empty() && is_letter(choice.back()) && rest.size() > choice.size() && is_letter(rest[choice.size()]);
    if (cuts_word) continue;
    text = rest.substr(choice.size());
    return true;
  }
  return false;
}

bool take_dash(std::string_view& text) { return take_any(text, {"-", "–", "—", "−", "‑", "‒", "‐"}); }

struct Number {
  std::int64_t value;
  std::size_t digits;

  // Dice with a 0 for their highest face: 00 is 100.
  std::int64_t as_highest() const { return value != 0 ? value : (digits == 1 ? 10 : (digits == 2 ? 100 : 1000)); }
};

std::optional<Number> take_number(std::string_view& text) {
  constexpr std::size_t most_digits = 9;
  std::string_view rest = text;
  const bool negative = take_dash(rest);
  if (!negative) take_any(rest, {"+", ""});
  const std::size_t digits = std::ranges::find_if_not(rest, is_digit) - rest.begin();
  if (digits == 0 || digits > most_digits) return std::nullopt;
  // In "1 - 2d6 wolves" the 2 belongs to the result.
  if (rest.size() > digits + 1 && lower(rest[digits]) == 'd' && is_digit(rest[digits + 1])) return std::nullopt;
  const std::int64_t value = *parse_integer(rest.substr(0, digits));
  text = rest.substr(digits);
  return Number{negative ? -value : value, digits};
}

std::optional<Range> take_comparison(std::string_view& text) {
  std::string_view rest = text;
  Range range;
  int beyond = 0;
  if (take_any(rest, {"<=", "≤", "up to"})) {
    range.or_less = true;
  } else if (take_any(rest, {">=", "≥"})) {
    range.or_more = true;
  } else if (take_any(rest, {"<", "under", "below", "less than"})) {
    range.or_less = true;
    beyond = -1;
  } else if (take_any(rest, {">", "over", "above", "more than"})) {
    range.or_more = true;
    beyond = 1;
  }
  const auto number = range.or_less || range.or_more ? take_number(rest) : std::nullopt;
  if (!number) return std::nullopt;
  range.min = range.max = number->value + beyond;
  text = rest;
  return range;
}

}  // namespace

bool Range::follows(const Range& before) const {
  return min == before.max + 1 || (before.max > 10 && before.max % 10 == 6 && min == before.max + 5);
}

std::optional<Range> take_range(std::string_view& text) {
  const auto first = take_number(text);
  if (!first) return take_comparison(text);
  Range range{first->value, first->value};
  std::string_view rest = text;
  if (take_dash(rest) || take_any(rest, {"to", "...", "..", "…", "~"})) {
    if (range.min >= 0 && rest.starts_with('-')) rest.remove_prefix(1);
    const auto last = take_number(rest);
    const std::int64_t max = !last ? 0 : (range.min > 0 ? last->as_highest() : last->value);
    if (last && (max >= range.min || range.min < 0)) {
      range = {std::min(range.min, max), std::max(range.min, max)};
      text = rest;
    }
  } else if (first->value == 0 && first->digits > 1) {
    range.min = range.max = first->as_highest();
  }
  if (text.starts_with('+')) {
    text.remove_prefix(1);
    range.or_more = true;
  } else if (rest = text; take_any(rest, {"or", "and", "&"})) {
    range.or_less = take_any(rest, {"less", "lower", "fewer", "below", "under"});
    range.or_more = take_any(rest, {"more", "higher", "greater", "above", "over", "up", "better"});
    if (range.or_less || range.or_more) text = rest;
  }
  return range;
}

std::optional<Range> range_in(std::string_view cell) {
  auto range = take_range(cell);
  if (!range) return std::nullopt;
  while (take_any(cell, {",", "/", "or"})) {
    const auto next = take_number(cell);
    if (!next || next->value != range->max + 1) return std::nullopt;
    ++range->max;
  }
  if (range->min == range->max && take_dash(cell)) range->or_less = true;
  // A spreadsheet may have written 4 as 4.0.
  take_any(cell, {".00", ".0", ".", ")", ":", "%", "+"});
  take_any(cell, {""});
  return cell.empty() ? range : std::nullopt;
}

std::string range_text(std::int64_t min, std::int64_t max) {
  return std::to_string(min) + (min == max ? "" : (min < 0 ? " to " : "-") + std::to_string(max));
}

std::string dice_named_in(std::string_view heading) {
  constexpr std::size_t longest_heading = 200;
  std::string text(heading.substr(0, longest_heading));
  std::ranges::transform(text, text.begin(), lower);
  const auto in_word = [&](std::size_t i) { return i < text.size() && (is_letter(text[i]) || is_digit(text[i])); };
  for (std::size_t start = 0; start < text.size(); ++start) {
    if (!in_word(start) || (start > 0 && in_word(start - 1))) continue;
    const std::size_t letter = text.find_first_not_of("0123456789", start);
    if (letter == std::string::npos || text[letter] != 'd' || text[letter + 1] == ' ') continue;
    for (std::size_t end = std::min(text.size(), start + 24); end > letter + 1; --end) {
      std::string dice = text.substr(start, end - start);
      if (in_word(end) || dice.back() == ' ' || !dice::is_notation(dice)) continue;
      std::erase(dice, ' ');
      std::ranges::replace(dice, 'f', 'F');
      return dice == "d00" || dice == "1d00" || dice == "d%" || dice == "1d%" ? "d100" : dice;
    }
  }
  return {};
}

}  // namespace muster::formats::tables
