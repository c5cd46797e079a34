#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace muster::app {

// Takes a typed line apart from the left. Each `take` that must succeed throws InputError.
class LineReader {
 public:
  explicit LineReader(std::vector<std::string> words) : words_(std::move(words)) {}

  bool done() const { return next_ == words_.size(); }
  // Takes the next word if it is this one.
  bool take_word(std::string_view word);
  std::string take_any(std::string_view what);
  std::optional<int> try_number();
  int take_number(std::string_view what);
  std::optional<std::string> try_name(const std::vector<std::string>& names);
  std::string take_name(const std::vector<std::string>& names, std::string_view what);
  std::string take_rest();
  void expect_end();

 private:
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

}  // namespace muster::app
