#include "battle/battle.h"

#include <algorithm>

#include "battle/ground.h"
#include "battle/rounds.h"
#include "battle/system.h"

namespace muster::battle {

UnitState opening_state(const Unit& unit) {
  return {.strength = unit.strength,
          .marks = (unit.hidden ? hidden : 0U) | (unit.surprised ? surprised : 0U),
          .place = unit.zone,
          .status = unit.arrives > 1 ? Status::reserve : Status::steady,
          .lean = unit.lean,
          .injuries = static_cast<std::uint8_t>(unit.injuries)};
}

Battle::Battle(const Setup& setup)
    : setup_(&setup),
      field_(setup.field.get()),
      system_(&system_of(setup.kind)),
      units_(setup.units.data()),
      unit_count_(static_cast<UnitId>(setup.units.size())) {
  for (const Unit& one : setup.units) state.units.push_back(opening_state(one));
  for (const UnitId id : unit_ids()) note_arrival(*this, id);
  for (const Commander& commander : setup.commanders) state.commanders.push_back({.place = commander.zone});
  state.first = static_cast<std::int16_t>(setup.first.value_or(0));
  then({&new_round});
  if (!setup.first && setup.kind != Kind::duel) then({&roll_for_first});
}

Step Battle::next() {
  step_ = Step::end;
  while (!state.agenda.empty()) {
    const Task task = take_task();
    task.procedure->begin(*this, task);
    if (step_ != Step::end) {
      then(task);
      if (state.roll_in_hand && step_ == Step::roll) [[unlikely]]
        take_in_hand(roll_, in_hand_);
      break;
    }
  }
  return step_;
}

Choices Battle::choices() const {
  Choices legal;
  state.agenda.back().procedure->choices(*this, state.agenda.back(), legal);
  return legal;
}

Choice Battle::standing_order() const {
  return state.agenda.back().procedure->standing_order(*this, state.agenda.back());
}

void Battle::choose(Choice choice) {
  const Task task = take_task();
  task.procedure->chosen(*this, task, choice);
}

void Battle::resolve(Outcome outcome) {
  if (roll_.reading == Reading::pools) {
    pass_pools();
    for (int i = 0; i < roll_.throw_count; ++i) {
      const UnitId target = roll_.throw_list[i].target;
      const int loss = std::min(outcome[i], state.units[target].strength);
      state.units[target].strength -= loss;
      if (loss > 0) tell(Happening::loss, target, loss);
    }
    return;
  }
  move_past_roll(outcome[0]);
}

void Battle::take_roll_in_hand(const RollInHand& so_far) {
  in_hand_ = so_far;
  state.roll_in_hand = true;
  next();
}

void Battle::move_past_roll(int outcome) {
  state.roll_in_hand = false;
  const Task task = take_task();
  task.procedure->rolled(*this, task, outcome);
}

void Battle::end(int winning_camp) {
  state.agenda.clear();
  state.winner = static_cast<std::int16_t>(winning_camp);
  if (system_->aftermath != nullptr) system_->aftermath(*this);
}

void Battle::ask(Question question, UnitId unit, int side) {
  step_ = Step::decision;
  decision_ = {question, unit, side};
}

Roll& Battle::roll(Purpose purpose, Reading reading) {
  step_ = Step::roll;
  roll_.purpose = purpose;
  roll_.reading = reading;
  roll_.highest_face_passes = false;
  roll_.throw_count = roll_.cut_count = roll_.first_face_known = 0;
  return roll_;
}

Task Battle::take_task() {
  const Task task = state.agenda.back();
  state.agenda.pop_back();
  return task;
}

}  // namespace muster::battle
