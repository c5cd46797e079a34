#include "base/text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace muster {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Text copied from a page brings no-break and zero-width spaces, and files joined end to end a byte order mark.
constexpr std::array<std::string_view, 5> wide_blanks = {"\u00A0", "\u202F", "\u3000", "\u200B", "\uFEFF"};

bool is_narrow_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }
bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

// In bytes; 0 if the text, which is not empty, does not start with a blank.
std::size_t opening_blank(std::string_view text) {
  if (is_ascii(text.front())) return is_narrow_blank(text.front()) ? 1 : 0;
  const auto* blank = std::ranges::find_if(wide_blanks, [&](std::string_view one) { return text.starts_with(one); });
  return blank == wide_blanks.end() ? 0 : blank->size();
}

std::size_t closing_blank(std::string_view text) {
  if (is_ascii(text.back())) return is_narrow_blank(text.back()) ? 1 : 0;
  const auto* blank = std::ranges::find_if(wide_blanks, [&](std::string_view one) { return text.ends_with(one); });
  return blank == wide_blanks.end() ? 0 : blank->size();
}

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

std::string_view utf8_text(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    utf8proc_int32_t letter = 0;
    const std::string_view rest = bytes.substr(at);
    const utf8proc_ssize_t length =
        is_ascii(rest.front()) ? 1 : utf8proc_iterate(bytes_of(rest), std::ssize(rest), &letter);
    // No text holds a zero byte, and UTF-16 is full of them.
    if (length < 0 || rest.front() == '\0') {
      const auto line_ends = static_cast<int>(std::ranges::count(bytes.substr(0, at), '\n'));
      throw InputError("this is not UTF-8 text", "Save it again as plain text or CSV, with the encoding UTF-8.",
                       {.line = line_ends == 0 ? 0 : line_ends + 1});
    }
    at += length;
  }
  return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
}

std::string fold(std::string_view text) {
  constexpr auto options =
      UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
  if (text.empty()) return {};
  utf8proc_uint8_t* folded = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &folded, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, std::free);
  if (size < 0) throw InputError("this is not UTF-8 text");
  return {reinterpret_cast<const char*>(folded), static_cast<std::size_t>(size)};
}

std::string capitalised(std::string_view text) {
  utf8proc_int32_t letter = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &letter);
  if (length <= 0) return std::string(text);
  std::array<utf8proc_uint8_t, 4> capital{};
  const utf8proc_ssize_t size = utf8proc_encode_char(utf8proc_totitle(letter), capital.data());
  return std::string(capital.begin(), capital.begin() + size).append(text.substr(length));
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && opening_blank(text) > 0) text.remove_prefix(opening_blank(text));
  while (!text.empty() && closing_blank(text) > 0) text.remove_suffix(closing_blank(text));
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string> split_words(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char letter = line[i];
    if (const std::size_t blank = opening_blank(line.substr(i)); quote == 0 && blank > 0) {
      i += blank - 1;
      in_word = false;
      continue;
    }
    // An apostrophe inside a word, as in Dust's, is only a letter.
    const bool opens = quote == 0 && (letter == '"' || (letter == '\'' && !in_word));
    if (!in_word) words.emplace_back();
    in_word = true;
    if (opens) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else if (letter == '\\' && quote != '\'' && line.substr(i + 1).find_first_of("\"\\") == 0) {
      words.back() += line[++i];
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) throw InputError("a quotation mark is never closed", fmt::format("Add the closing {}.", quote));
  return words;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::optional<std::int64_t> parse_integer(std::string_view text) { return parse_whole_text<std::int64_t>(text); }

std::optional<double> parse_number(std::string_view text) {
  const auto number = parse_whole_text<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &letter);
    width += size > 0 ? utf8proc_charwidth(letter) : 1;
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return width;
}

std::string pad_right(std::string_view text, int width) {
  return std::string(text) + std::string(std::max(0, width - display_width(text)), ' ');
}

std::string with_commas(std::int64_t number) {
  const auto digits = static_cast<std::uint64_t>(number);
  return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(number < 0 ? 0 - digits : digits));
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  return fmt::format("{} {}{}", with_commas(count), many.empty() ? one : many, many.empty() ? "s" : "");
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i <= to.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

InputError unknown_word(std::string_view what, std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t longest_compared = 80;
  constexpr std::size_t most_listed = 8;
  const std::string cause = fmt::format("unknown {} \"{}\"", what, word);
  if (known.empty()) return InputError(cause);
  const std::string typed = fold(word).substr(0, longest_compared);
  const auto distance = [&](const std::string& name) {
    return edit_distance(typed, fold(name).substr(0, longest_compared));
  };
  std::string mend = fmt::format("Did you mean \"{}\"?", *std::ranges::min_element(known, {}, distance));
  if (known.size() > 1 && known.size() <= most_listed) mend += fmt::format(" Known: {}.", join(known, ", "));
  return InputError(cause, mend);
}

}  // namespace muster
