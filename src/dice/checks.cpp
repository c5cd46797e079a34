#include "dice/checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace muster::dice {
namespace {

// How many faces count as `value` or less, under min and max.
std::int64_t faces_counting_up_to(const Pool& pool, std::int64_t value) {
  if (pool.min && value < *pool.min) return 0;
  return pool.max && value >= *pool.max ? pool.die.faces : pool.die.faces_up_to(value);
}

std::int64_t faces_within(const Pool& pool, std::vector<Span> spans) {
  std::ranges::sort(spans, {}, &Span::low);
  std::int64_t faces = 0;
  std::int64_t reached = 0;
  for (const Span& span : spans) {
    const std::int64_t from = std::max(reached, faces_counting_up_to(pool, span.low - 1));
    reached = std::max(from, faces_counting_up_to(pool, span.high));
    faces += reached - from;
  }
  return faces;
}

std::int64_t exploding_faces(const Pool& pool) {
  return pool.explodes ? faces_within(pool, {{pool.die.highest(), largest_total}}) : 0;
}

double mean_throws_of(const Pool& pool) {
  const double faces = pool.die.faces;
  const auto exploding = static_cast<double>(exploding_faces(pool));
  const auto rerolled = static_cast<double>(faces_within(pool, pool.rerolls));
  if (exploding == faces) {
    throw InputError(pool.text + " would never end: every face explodes", "Leave out the !.");
  }
  if (rerolled == faces && !pool.rerolls_once) {
    throw InputError(pool.text + " would never end: every face is rerolled", "Reroll fewer faces, or once with ro.");
  }
  const double throws_a_die = pool.rerolls_once ? 1 + rerolled / faces : faces / (faces - rerolled);
  return static_cast<double>(pool.count) * faces / (faces - exploding) * throws_a_die;
}

void warn_of_idle_modifiers(const Pool& pool, std::vector<std::string>& warnings) {
  const auto warn = [&](std::string_view what) { warnings.push_back(fmt::format("in {}, {}", pool.text, what)); };
  if (pool.min && *pool.min <= pool.die.lowest()) warn("no face is below the min");
  if (pool.max && *pool.max >= pool.die.highest()) warn("no face is above the max");
  if (pool.explodes && exploding_faces(pool) == 0) warn("the max keeps every die from exploding");
  if (std::ranges::any_of(pool.rerolls, [&](const Span& span) { return faces_within(pool, {span}) == 0; })) {
    warn("no die can show the number to reroll");
  }
  if (!pool.explodes && pool.selects()) {
    const Span kept = pool.kept_ranks(pool.count);
    if (kept.high < kept.low) warn("no die is kept");
    if (std::max(pool.keep_highest, pool.keep_lowest) > pool.count) warn("there are fewer dice than it keeps");
  }
  if (pool.success && faces_within(pool, {*pool.success}) == 0) {
    warn("no die can succeed: each die is compared, not their sum");
  }
}

// The furthest from zero that the pool can come, short of a run of explosions that nobody will see.
std::int64_t reach_of(const Pool& pool) {
  const Span kept = pool.kept_ranks(pool.explodes ? pool.count * 3 + 100 : pool.count);
  const std::int64_t dice = std::max<std::int64_t>(0, kept.high - kept.low + 1);
  if (pool.success) return dice;
  const auto reach = [&](std::int64_t face) { return std::abs(pool.value_of(face)); };
  return calculate(Operation::multiply, dice, std::max(reach(pool.die.lowest()), reach(pool.die.highest())));
}

void refuse_overflow(const Expression& expression) {
  struct Reach {
    std::int64_t furthest;
    bool fixed;
  };
  evaluate<Reach>(
      expression, [](std::int64_t number) { return Reach{number, true}; },
      [](const Pool& pool) { return Reach{reach_of(pool), false}; },
      [](Operation operation, const Reach& left, const Reach& right) {
        if (left.fixed && right.fixed) return Reach{calculate(operation, left.furthest, right.furthest), true};
        const std::int64_t first = std::abs(left.furthest);
        const std::int64_t second = std::abs(right.furthest);
        if (operation == Operation::divide) {
          return Reach{-calculate(operation, -first, right.fixed ? second : 1), false};
        }
        return Reach{calculate(operation == Operation::multiply ? operation : Operation::add, first, second), false};
      });
}

}  // namespace

void check(Expression& expression) {
  std::int64_t dice = 0;
  for (const Pool& pool : expression.pools) {
    dice += pool.count;
    if (dice > most_dice) {
      throw InputError(fmt::format("an expression may hold at most {} dice", with_commas(most_dice)), "Roll fewer.");
    }
    if (pool.min && pool.max && *pool.min > *pool.max) {
      throw InputError(fmt::format("in {}, the min is above the max", pool.text), "Swap them.");
    }
    expression.mean_throws += mean_throws_of(pool);
    warn_of_idle_modifiers(pool, expression.warnings);
  }
  if (expression.mean_throws > most_throws) {
    throw InputError(fmt::format("with its rerolls this would throw over {} dice", with_commas(most_throws)),
                     "Reroll fewer faces.");
  }
  refuse_overflow(expression);
}

}  // namespace muster::dice
