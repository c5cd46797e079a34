#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.h"

namespace muster {

// The text of UTF-8 bytes, without a byte order mark. Throws InputError for any other encoding.
std::string_view utf8_text(std::string_view bytes);

// The form in which names and words are compared: no case, no accents.
std::string fold(std::string_view text);

std::string capitalised(std::string_view text);

std::string_view trim(std::string_view text);
// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
// The words of a typed line. Double quotes, or single quotes that open a word, group several into one.
std::vector<std::string> split_words(std::string_view line);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// The whole of `text` as a number, or nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);

// Columns on a terminal.
int display_width(std::string_view text);
std::string pad_right(std::string_view text, int width);

// "1 rider", "1,200 riders". `many` defaults to `one` with an s.
std::string counted(std::int64_t count, std::string_view one, std::string_view many = {});
std::string with_commas(std::int64_t number);

// How many letters must be added, dropped or changed to make one of the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

// 'unknown weapon "sord"', with the nearest of `known` as its mend.
InputError unknown_word(std::string_view what, std::string_view word, const std::vector<std::string>& known);

}  // namespace muster
