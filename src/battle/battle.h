#pragma once

#include <initializer_list>
#include <ranges>
#include <string_view>
#include <vector>

#include "battle/event.h"
#include "battle/roll.h"
#include "battle/state.h"

// The one machine that every driver runs. It always stands at a decision, a roll or the end.
namespace muster::battle {

class Battle;
struct System;

enum class Step : std::uint8_t { decision, roll, end };

// Each round opens with a `round` decision, whose only choice is to begin it. Drivers count rounds by it.
enum class Question : std::uint8_t { round, order, failure, share, step_in, stance, foe, deed };

struct Decision {
  Question question = Question::round;
  UnitId unit = nobody;
  int side = -1;
};

struct Choice {
  Act act = Act::none;
  UnitId target = nobody;
  ZoneId zone = nowhere;

  bool operator==(const Choice&) const = default;
};

using Choices = std::vector<Choice>;

// One paragraph of the rules.
struct Procedure {
  std::string_view name;  // as saved
  // Either changes the state, or calls ask() or roll() and changes nothing, since it is run again until answered.
  void (*begin)(Battle&, const Task&) = nullptr;
  // What follows a roll. For pools it is not told the outcome, which the roll's own effect applies.
  void (*rolled)(Battle&, const Task&, int outcome) = nullptr;
  void (*choices)(const Battle&, const Task&, Choices&) = nullptr;
  Choice (*standing_order)(const Battle&, const Task&) = nullptr;
  void (*chosen)(Battle&, const Task&, Choice) = nullptr;
  // A phase in which units take turns: who has yet to, and how one does.
  bool (*waits)(const Battle&, UnitId) = nullptr;
  void (*take_turn)(Battle&, UnitId) = nullptr;
};

class Battle {
 public:
  // At the opening position. `setup` must outlive the battle.
  explicit Battle(const Setup& setup);

  State state;
  Log* log = nullptr;  // without one, no event is even built

  // For drivers. After any change, next() comes before the others.
  Step next();
  const Decision& decision() const { return decision_; }
  const Roll& pending_roll() const { return roll_; }
  Choices choices() const;
  Choice standing_order() const;
  void choose(Choice choice);
  void resolve(Outcome outcome);
  // Moves past a roll of pools without its effect, for a driver that applies every outcome at once.
  void pass_pools() { move_past_roll(0); }
  void end(int winning_camp);
  // For odds from the middle of a roll, or with a modifier waiting for the next.
  void take_roll_in_hand(const RollInHand& so_far);

  // For rules.
  const Setup& setup() const { return *setup_; }
  const Ruleset& rules() const { return setup_->rules; }
  const Field& field() const { return *field_; }
  const System& system() const { return *system_; }
  auto unit_ids() const { return std::views::iota(UnitId{0}, unit_count_); }
  const Unit& unit(UnitId id) const { return units_[id]; }
  UnitState& operator[](UnitId id) { return state.units[id]; }
  const UnitState& operator[](UnitId id) const { return state.units[id]; }

  void ask(Question question, UnitId unit, int side);
  Roll& roll(Purpose purpose, Reading reading);
  // These come next, in this order, before all that was on the agenda.
  void then(const Task& task) { state.agenda.push_back(task); }
  void then(std::initializer_list<Task> tasks) {
    for (const Task& task : tasks | std::views::reverse) then(task);
  }
  void tell(Happening what, UnitId id, int amount = 0, UnitId other = nobody) {
    if (log != nullptr) [[unlikely]] {
      log->push_back({what, id, other, amount, id == nobody ? 0 : state.units[id].strength});
    }
  }

 private:
  Task take_task();
  void move_past_roll(int outcome);

  const Setup* setup_;
  const Field* field_;
  const System* system_;
  const Unit* units_;
  UnitId unit_count_;
  Step step_ = Step::end;
  Decision decision_;
  Roll roll_;
  RollInHand in_hand_;
};

UnitState opening_state(const Unit& unit);

}  // namespace muster::battle
