#include "dice/expression.h"

#include <algorithm>

#include "base/text.h"

namespace muster::dice {

std::int64_t Die::face(std::int64_t index) const {
  switch (kind) {
    case Kind::d66: return 11 + index / 6 * 10 + index % 6;
    case Kind::fudge: return index - 1;
    default: return index + 1;
  }
}

std::int64_t Die::faces_up_to(std::int64_t value) const {
  if (value < lowest()) return 0;
  if (value >= highest()) return faces;
  if (kind == Kind::d66) return (value / 10 - 1) * 6 + std::min<std::int64_t>(value % 10, 6);
  return value - lowest() + 1;
}

std::string Die::name() const {
  switch (kind) {
    case Kind::d66: return "d66";
    case Kind::fudge: return "dF";
    default: return "d" + std::to_string(faces);
  }
}

std::int64_t Pool::value_of(std::int64_t face) const {
  if (min && face < *min) return *min;
  return max && face > *max ? *max : face;
}

bool Pool::rerolls_on(std::int64_t value) const {
  return std::ranges::any_of(rerolls, [&](const Span& span) { return span.holds(value); });
}

Span Pool::kept_ranks(std::int64_t dice) const {
  Span kept{0, dice - 1};
  if (keep_highest) kept.low = std::max<std::int64_t>(0, dice - *keep_highest);
  if (keep_lowest) kept.high = std::min(dice, *keep_lowest) - 1;
  return {kept.low + drop_lowest.value_or(0), kept.high - drop_highest.value_or(0)};
}

std::int64_t calculate(Operation operation, std::int64_t left, std::int64_t right) {
  __int128_t result = left;
  switch (operation) {
    case Operation::add: result += right; break;
    case Operation::subtract: result -= right; break;
    case Operation::multiply: result *= right; break;
    default:
      if (right == 0) throw InputError("this divides by zero", "Divide by something that cannot be 0.");
      result = left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
  }
  if (result > largest_total || result < -largest_total) {
    throw InputError("the total could pass " + with_commas(largest_total), "Use smaller numbers.");
  }
  return static_cast<std::int64_t>(result);
}

}  // namespace muster::dice
