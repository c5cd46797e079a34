#include "dice/roll.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace muster::dice {
namespace {

void mark_dropped(const Pool& pool, std::vector<RolledDie>& dice) {
  std::vector<std::pair<std::int64_t, std::size_t>> ranked(dice.size());
  for (std::size_t i = 0; i < dice.size(); ++i) ranked[i] = {dice[i].value, i};
  const Span kept = pool.kept_ranks(std::ssize(dice));
  if (kept.low <= kept.high) {
    std::nth_element(ranked.begin(), ranked.begin() + kept.low, ranked.end());
    std::nth_element(ranked.begin() + kept.low, ranked.begin() + kept.high, ranked.end());
  }
  for (std::int64_t rank = 0; rank < std::ssize(dice); ++rank) dice[ranked[rank].second].dropped = !kept.holds(rank);
}

RolledPool roll_pool(const Pool& pool, Cup& cup) {
  const auto cast = [&](RolledDie& die) {
    die.face = cup.throw_die(pool.die);
    die.value = pool.value_of(die.face);
  };
  RolledPool rolled;
  rolled.dice.reserve(pool.count);
  for (std::int64_t left = pool.count; left > 0;) {
    RolledDie& die = rolled.dice.emplace_back();
    cast(die);
    die.exploded = pool.explodes_on(die.value);
    if (!die.exploded) --left;
  }
  for (RolledDie& die : rolled.dice) {
    while (pool.rerolls_on(die.value) && (!pool.rerolls_once || die.rerolled.empty())) {
      die.rerolled.push_back(die.face);
      cast(die);
    }
  }
  if (pool.selects()) mark_dropped(pool, rolled.dice);
  for (const RolledDie& die : rolled.dice) {
    if (!die.dropped) rolled.total = calculate(Operation::add, rolled.total, pool.score(die.value));
  }
  return rolled;
}

}  // namespace

std::vector<std::int64_t> parse_faces(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::vector<std::int64_t> faces;
  for (const std::string& word : split_words(spaced)) {
    const auto face = parse_integer(word == "+" || word == "-" ? word + "1" : word);
    if (!face || *face < -most_sides || *face > most_sides) {
      throw InputError(fmt::format("\"{}\" is not the face of a die", word), "Give faces like 3,5.");
    }
    faces.push_back(*face);
  }
  return faces;
}

std::int64_t Cup::throw_die(const Die& die) {
  if (used_ == std::ssize(typed_)) return die.face(generator_.face(die.faces) - 1);
  const std::int64_t face = typed_[used_++];
  if (die.has_face(face)) return face;
  const Die d6;
  if (die.kind == Die::Kind::d66 && d6.has_face(face)) return face * 10 + throw_die(d6);
  // Real ten-sided and percentile dice show their highest face as 0 and 00.
  if (face == 0 && (die.faces == 10 || die.faces == 100)) return die.faces;
  throw InputError(fmt::format("a {} cannot show {}", die.name(), face),
                   die.kind == Die::Kind::d66 ? "Give two digits from 1 to 6."
                                              : fmt::format("Give a face from {} to {}.", die.lowest(), die.highest()));
}

Roll roll(const Expression& expression, Cup& cup) {
  Roll rolled;
  rolled.total = evaluate<std::int64_t>(
      expression, [](std::int64_t number) { return number; },
      [&](const Pool& pool) { return rolled.pools.emplace_back(roll_pool(pool, cup)).total; }, calculate);
  return rolled;
}

std::int64_t roll_total(std::string_view expression, Generator& generator) {
  Cup cup(generator);
  const std::int64_t total = roll(parse(expression), cup).total;
  generator = cup.generator();
  return total;
}

}  // namespace muster::dice
