#include "app/battle/line_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace muster::app {

bool LineReader::take_word(std::string_view word) {
  if (done() || fold(words_[next_]) != word) return false;
  ++next_;
  return true;
}

std::string LineReader::take_any(std::string_view what) {
  if (done()) throw InputError(fmt::format("the {} is missing", what), "Type help for the form of each command.");
  return words_[next_++];
}

std::optional<int> LineReader::try_number() {
  if (done()) return std::nullopt;
  std::string_view word = words_[next_];
  if (word.ends_with('%')) word.remove_suffix(1);
  const auto number = parse_integer(word);
  if (!number || *number != static_cast<int>(*number)) return std::nullopt;
  ++next_;
  return static_cast<int>(*number);
}

int LineReader::take_number(std::string_view what) {
  if (const auto number = try_number()) return *number;
  throw InputError(fmt::format("\"{}\" is not a number", take_any(what)),
                   fmt::format("Give the {} as a whole number.", what));
}

std::optional<std::string> LineReader::try_name(const std::vector<std::string>& names) {
  constexpr std::size_t most_words = 12;
  std::vector<std::string> folded;
  folded.reserve(names.size());
  for (const std::string& name : names) folded.push_back(" " + fold(name));
  for (std::size_t end = std::min(words_.size(), next_ + most_words); end > next_; --end) {
    std::string typed;
    for (std::size_t i = next_; i < end; ++i) typed += " " + fold(words_[i]);
    std::vector<std::string> matches;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (folded[i] == typed) {
        matches = {names[i]};
        break;
      }
      if (folded[i].find(typed) != std::string::npos && std::ranges::count(matches, names[i]) == 0)
        matches.push_back(names[i]);
    }
    if (matches.empty()) continue;
    if (matches.size() > 1) {
      throw InputError(fmt::format("\"{}\" could be {} or {}", typed.substr(1), matches[0], matches[1]),
                       "Type more of the name.");
    }
    next_ = end;
    return matches.front();
  }
  return std::nullopt;
}

std::string LineReader::take_name(const std::vector<std::string>& names, std::string_view what) {
  if (auto name = try_name(names)) return *std::move(name);
  throw unknown_word(what, take_any(what), names);
}

std::string LineReader::take_rest() {
  const auto first = words_.begin() + static_cast<std::ptrdiff_t>(std::exchange(next_, words_.size()));
  return join({first, words_.end()}, " ");
}

void LineReader::expect_end() {
  if (!done())
    throw InputError(fmt::format("\"{}\" was not expected", take_rest()), "Type help for the form of each command.");
}

}  // namespace muster::app
