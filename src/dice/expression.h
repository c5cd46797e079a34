#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Dice notation, as docs/dice.md describes it.
namespace muster::dice {

inline constexpr std::int64_t most_dice = 100'000;
inline constexpr std::int64_t most_sides = 1'000'000;
// Dice thrown on average, with explosions and rerolls.
inline constexpr std::int64_t most_throws = 1'000'000;
inline constexpr int deepest_brackets = 50;
inline constexpr std::size_t longest_expression = 2'000;
// Every whole number up to this is exact in JSON and in a browser.
inline constexpr std::int64_t largest_total = 9'000'000'000'000'000;

// The values from `low` to `high`, both included.
struct Span {
  std::int64_t low = 0;
  std::int64_t high = 0;

  bool holds(std::int64_t value) const { return low <= value && value <= high; }
};

struct Die {
  enum class Kind { plain, d66, fudge };
  Kind kind = Kind::plain;
  int faces = 6;

  // Faces in rising order, counted from 0.
  std::int64_t face(std::int64_t index) const;
  std::int64_t lowest() const { return face(0); }
  std::int64_t highest() const { return face(faces - 1); }
  // How many faces are `value` or less.
  std::int64_t faces_up_to(std::int64_t value) const;
  bool has_face(std::int64_t value) const { return faces_up_to(value) > faces_up_to(value - 1); }
  std::string name() const;
};

// Like dice thrown together, with their modifiers in the order in which they apply.
struct Pool {
  std::string text;
  std::int64_t count = 1;
  Die die;
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
  bool explodes = false;
  std::vector<Span> rerolls;
  bool rerolls_once = false;
  std::optional<std::int64_t> keep_highest;
  std::optional<std::int64_t> keep_lowest;
  std::optional<std::int64_t> drop_highest;
  std::optional<std::int64_t> drop_lowest;
  std::optional<Span> success;

  // What a thrown face counts as, under min and max.
  std::int64_t value_of(std::int64_t face) const;
  bool explodes_on(std::int64_t value) const { return explodes && value >= die.highest(); }
  bool rerolls_on(std::int64_t value) const;
  bool selects() const { return keep_highest || keep_lowest || drop_highest || drop_lowest; }
  // The ranks that count among `dice` dice, the lowest die being rank 0. Empty when high < low.
  Span kept_ranks(std::int64_t dice) const;
  // What a kept die adds to the total.
  std::int64_t score(std::int64_t value) const { return success ? (success->holds(value) ? 1 : 0) : value; }
};

enum class Operation { number, pool, add, subtract, multiply, divide };

// Division rounds down. Throws InputError on division by zero and past largest_total.
std::int64_t calculate(Operation operation, std::int64_t left, std::int64_t right);

struct Step {
  Operation operation = Operation::number;
  std::int64_t operand = 0;  // the number, or the pool's index
};

struct Expression {
  std::string text;
  std::vector<Step> steps;  // in postfix order
  std::vector<Pool> pools;
  std::vector<std::string> warnings;  // modifiers that can have no effect
  double mean_throws = 0;
};

// Throws InputError for anything that is not notation, cannot end or is past a limit.
Expression parse(std::string_view text);

// Whether the text is written as notation, though parse may still refuse it.
bool is_notation(std::string_view text);

// Works the expression out over any kind of value: totals, bounds or distributions.
template <class Value, class OfNumber, class OfPool, class Combine>
Value evaluate(const Expression& expression, OfNumber of_number, OfPool of_pool, Combine combine) {
  std::vector<Value> stack;
  for (const Step& step : expression.steps) {
    if (step.operation == Operation::number) {
      stack.push_back(of_number(step.operand));
    } else if (step.operation == Operation::pool) {
      stack.push_back(of_pool(expression.pools[step.operand]));
    } else {
      const Value right = std::move(stack.back());
      stack.pop_back();
      stack.back() = combine(step.operation, stack.back(), right);
    }
  }
  return std::move(stack.back());
}

}  // namespace muster::dice
