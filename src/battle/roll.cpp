#include "battle/roll.h"

#include <algorithm>

namespace muster::battle {

int Throw::hits_on() const { return std::clamp(needs - modifier, one_misses ? 2 : 1, 7); }

int Throw::injury_chance() const { return (7 - hits_on()) * (saves_on - 1); }

Throw& Roll::add_throw(UnitId unit, UnitId target, int sides) {
  // Field by field, since clearing the list of modifiers would cost more than most rules do.
  Throw& fresh = throw_list[throw_count++];
  fresh.unit = unit;
  fresh.target = target;
  fresh.dice = reading == Reading::higher || reading == Reading::lower ? 2 : 1;
  fresh.sides = sides;
  fresh.needs = fresh.saves_on = fresh.strength = fresh.modifier = fresh.named_count = 0;
  fresh.one_misses = false;
  return fresh;
}

void Roll::cut_at(std::initializer_list<int> totals) {
  for (const int total : totals) cuts[cut_count++] = total;
}

void Roll::pass_on(int total) {
  throw_list[0].needs = total;
  cut_at({total});
}

int Roll::total(int first_face, int second_face) const {
  const int modifier = throw_list[0].modifier;
  switch (reading) {
    case Reading::higher: return std::max(first_face, second_face) + modifier;
    case Reading::lower: return std::min(first_face, second_face) + modifier;
    case Reading::under: return first_face;
    case Reading::contest:
      return (first_face_known != 0 ? first_face_known : first_face) + modifier - second_face - throw_list[1].modifier;
    default: return first_face + modifier;
  }
}

int Roll::outcome(int first_face, int second_face) const {
  const Throw& first = throw_list[0];
  if (reading == Reading::under) return first_face <= first.needs + first.modifier ? 1 : 0;
  if (highest_face_passes && first_face == first.sides) return 1;
  const int reached = total(first_face, second_face);
  if (cut_count == 0) return std::clamp(reached, 1, 100);
  return static_cast<int>(std::upper_bound(cuts.begin(), cuts.begin() + cut_count, reached) - cuts.begin());
}

void take_in_hand(Roll& roll, const RollInHand& so_far) {
  using Known = ThrowInHand::Known;
  for (int index = 0; index < roll.throw_count; ++index) {
    const auto [modifier, known, score] = so_far.at(index);
    Throw& dice = roll.throw_list.at(index);
    dice.modifier += modifier;
    if (known == Known::face) roll.first_face_known = score;
    if (known < Known::hits) continue;
    constexpr int never = 7;
    dice = {.unit = dice.unit,
            .target = dice.target,
            .dice = score,
            .saves_on = known == Known::hits ? dice.saves_on : never};
  }
}

}  // namespace muster::battle
