#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "battle/setup.h"

namespace muster::battle {

// The first two are on the field. `unseen` stands for a hidden unit in its enemy's view.
enum class Status : std::uint8_t { steady, shaken, reserve, routed, withdrawn, surrendered, destroyed, down, unseen };

// What a choice does, and so also the order that a unit holds.
enum class Act : std::uint8_t {
  none,
  begin_round,
  advance,
  hold,
  withdraw,
  move,
  attack,
  joint_attack,
  shoot,
  fall_back,
  break_formation,
  rout,
  take_loss,
  step_in,
  stand_aside,
  defensive,
  balanced,
  aggressive,
  roll_stance,
  lose_strength,
  fail_test,
  harass,
};

// Yes-or-no facts about a unit. Saved battles store these bits, so they keep their values.
enum Mark : std::uint32_t {
  // For this round only.
  acted = 1U << 0U,
  has_shot = 1U << 1U,
  idle = 1U << 2U,
  surprised = 1U << 3U,
  began_engaged = 1U << 4U,
  moving = 1U << 5U,
  charging = 1U << 6U,
  searched_for = 1U << 7U,
  excused_a_test = 1U << 8U,
  round_marks = (1U << 12U) - 1,
  // For one exchange or one panic.
  joins_attack = 1U << 12U,
  past_break_point = 1U << 13U,
  in_chain = 1U << 14U,
  panicking = 1U << 15U,
  // Until something lifts them.
  hidden = 1U << 16U,
  left_its_ground = 1U << 17U,
  intruder = 1U << 18U,
  tested_at_half = 1U << 19U,
  regrouping = 1U << 20U,
  met_terror = 1U << 21U,
  leaderless = 1U << 22U,
  under_banner = 1U << 23U,
  inspired = 1U << 24U,
  dead = 1U << 25U,
  critical = 1U << 26U,
  reached_objective = 1U << 27U,
  merged = 1U << 28U,
};

struct UnitState {
  std::int32_t strength = 0;     // in the measure of Unit::strength
  std::int32_t recoverable = 0;  // the part of its loss that can be given back
  std::int32_t fresh_loss = 0;   // in the exchange being fought
  std::uint32_t marks = 0;
  ZoneId place = nowhere;
  ZoneId came_from = nowhere;
  ZoneId destination = nowhere;
  UnitId foe = nobody;  // whom it is fighting, or is ordered against
  Status status = Status::steady;
  Act order = Act::none;
  Stance stance = Stance::none;
  Stance lean = Stance::none;
  std::uint8_t injuries = 0;
  std::uint8_t initiative = 0;
  std::uint8_t inspirations_spent = 0;
  std::uint8_t buffer_spent = 0;

  bool on_field() const { return status <= Status::shaken; }
  bool has(std::uint32_t any) const { return (marks & any) != 0; }
  void mark(std::uint32_t all) { marks |= all; }
  void unmark(std::uint32_t all) { marks &= ~all; }
};

struct CommanderState {
  ZoneId place = nowhere;  // nowhere while he rides with a unit
  std::uint8_t inspirations_spent = 0;
  bool busy = false;  // has stepped into a panic this round
  bool lost = false;
  bool undermined = false;  // L is 0
};

struct Procedure;

// A part of the rules that is still to be carried out. What the other fields mean is up to its procedure.
struct Task {
  const Procedure* procedure = nullptr;
  UnitId unit = nobody;
  UnitId other = nobody;
  std::int32_t amount = 0;
  std::uint64_t manner = 0;
};

// A position. Two that are equal play on alike, so it holds no round number and no statistic.
struct State {
  std::vector<UnitState> units;
  std::vector<CommanderState> commanders;
  std::vector<Task> agenda;                     // a stack; empty when the battle is over
  std::int16_t first = 0;                       // the side that wins ties of order
  std::int16_t clock = 0;                       // counts rounds only up to Setup::last_counted_round
  std::int16_t winner = -1;                     // a camp
  std::array<std::uint8_t, most_goals> held{};  // by goal: the rounds running for which its place has been held
  std::int16_t goal_met = -1;
  bool roll_in_hand = false;  // the next roll is made as Battle::take_roll_in_hand was told

  bool operator==(const State& other) const;
  std::size_t hash() const;

  // Falls whenever a unit is hurt or leaves, and rises only by a ruling or a hero's deed.
  std::int64_t rank() const;
};

struct StateHash {
  using is_avalanching = void;
  std::size_t operator()(const State& state) const { return state.hash(); }
};

}  // namespace muster::battle
