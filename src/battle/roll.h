#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "battle/setup.h"

// A roll, described. Rules never make one: a driver throws the dice, draws an outcome, or weighs them all.
namespace muster::battle {

enum class Purpose : std::uint8_t {
  first_side,
  spotting,
  chance,
  deed,
  deed_injuries,
  attack,
  defensive_fire,
  morale,
  step_in,
  melee,
  shooting,
  pike_line,
  initiative,
  stance,
  exchange,
  duel_shot,
  injury,
  death,
};

// Why a unit tests its morale.
enum class Cause : std::uint8_t {
  losses,
  rally,
  panic,
  friend_destroyed,
  leader_lost,
  terror,
  power,
  break_point,
  pikes,
  ruling,
};

enum class Reading : std::uint8_t {
  pools,    // dice to hit and then to save; each throw's injuries come off its target's strength
  single,   // one die plus modifiers
  higher,   // the higher of two
  lower,    // the lower of two
  under,    // one die, passing at or under `needs` plus modifiers
  contest,  // the first throw's total less the second's
};

struct Modifier {
  const char* name;
  int value;
};

// One unit's dice in a roll.
struct Throw {
  static constexpr int most_modifiers = 8;

  UnitId unit = nobody;
  UnitId target = nobody;
  int dice = 1;
  int sides = 6;
  int needs = 0;     // to hit or to pass; 0 where the roll has no one number to reach
  int saves_on = 0;  // the natural face that saves a hit
  int strength = 0;  // the SP looked up on the combat table
  bool one_misses = false;
  int modifier = 0;  // the sum of `named`, unless the player has ruled otherwise
  int named_count = 0;
  std::array<Modifier, most_modifiers> named;

  void add(const char* name, int value) {
    if (value == 0) return;
    modifier += value;
    named[named_count++] = {name, value};
  }
  std::span<const Modifier> modifiers() const { return {named.data(), static_cast<std::size_t>(named_count)}; }

  // The least natural face that hits: 1 if all do, 7 if none does.
  int hits_on() const;
  // Each die's chance to injure, in 36ths.
  int injury_chance() const;
};

// For pools, each throw's injuries. Otherwise [0] alone: how many cuts the total reached, or without cuts the total.
using Outcome = std::array<int, 2>;

struct Roll {
  static constexpr int most_cuts = 6;

  Purpose purpose = Purpose::chance;
  Reading reading = Reading::single;
  Cause cause = Cause::losses;
  bool highest_face_passes = false;
  int throw_count = 0;
  int cut_count = 0;
  int first_face_known = 0;  // of a contest whose first die lies on the table
  std::array<Throw, 2> throw_list;
  std::array<int, most_cuts> cuts{};  // rising

  std::span<const Throw> throws() const { return {throw_list.data(), static_cast<std::size_t>(throw_count)}; }
  Throw& add_throw(UnitId unit, UnitId target, int sides);
  void cut_at(std::initializer_list<int> totals);
  // Makes it a test, whose outcome is 1 for a pass.
  void pass_on(int total);
  bool is_test() const { return reading != Reading::pools && throw_list[0].needs != 0; }

  // The rest is for rolls other than pools, which take one die or two.
  bool takes_two_dice() const { return reading != Reading::single && reading != Reading::under; }
  int total(int first_face, int second_face) const;
  int outcome(int first_face, int second_face) const;
};

// What the player has done to one throw of the next roll so far.
struct ThrowInHand {
  enum class Known : std::uint8_t { nothing, face, hits, injuries };
  int modifier = 0;  // besides the rules' own
  Known known = Known::nothing;
  int score = 0;
};
using RollInHand = std::array<ThrowInHand, 2>;

// Leaves to chance only the dice that are still to be thrown.
void take_in_hand(Roll& roll, const RollInHand& so_far);

}  // namespace muster::battle
