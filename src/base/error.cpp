#include "base/error.h"

#include <utility>

#include "base/cutting.h"

namespace muster {
namespace {

// A message quotes what it refuses, which may be megabytes.
constexpr std::size_t longest_message = 2'000;

}  // namespace

InputError::InputError(const std::string& cause, std::string mend, Place place)
    : std::runtime_error(shortened(cause, longest_message)), mend_(std::move(mend)), place_(std::move(place)) {
  if (mend_.size() > longest_message) mend_ = shortened(mend_, longest_message);
}

InputError InputError::at(const Place& place) const {
  Place known = place_;
  if (known.source.empty()) known.source = place.source;
  if (known.line == 0) known.line = place.line;
  if (known.column == 0) known.column = place.column;
  return InputError(what(), mend_, known);
}

std::string InputError::describe() const {
  std::string text = place_.source;
  if (place_.line > 0) text += (text.empty() ? "line " : ":") + std::to_string(place_.line);
  if (place_.line > 0 && place_.column > 0) text += ":" + std::to_string(place_.column);
  if (!text.empty()) text += ": ";
  text += what();
  if (!mend_.empty()) text += "\n  " + mend_;
  return text;
}

}  // namespace muster
