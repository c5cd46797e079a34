#pragma once

#include "battle/battle.h"

// How every battle opens, goes from round to round, and ends.
namespace muster::battle {

extern const Procedure roll_for_first;
extern const Procedure new_round;
extern const Procedure close_round;
// Ends the battle if only one camp, or none, has a unit on the field.
extern const Procedure verdict;

// The sides share the faces of that roll in the order listed.
int side_going_first(const Setup& setup, int face);

// Whoever calls this also puts a verdict on the agenda.
void leave_field(Battle& battle, UnitId id, Status status);

// Sides act in the order listed, starting from the first side. Lower is sooner.
inline int turn_order(const Battle& battle, UnitId id) {
  const int after_first = battle.unit(id).side - battle.state.first;
  return after_first < 0 ? after_first + static_cast<int>(battle.setup().sides.size()) : after_first;
}

// Of the units that `waits` accepts, the one with the lowest `order`, and of those the first in the file.
template <class Waits, class Order>
UnitId soonest(const Battle& battle, Waits waits, Order order) {
  UnitId best = nobody;
  decltype(order(battle, best)) best_order{};
  for (const UnitId id : battle.unit_ids()) {
    if (!waits(battle, id)) continue;
    if (const auto its_order = order(battle, id); best == nobody || its_order < best_order) {
      best = id;
      best_order = its_order;
    }
  }
  return best;
}

// The `begin` of a phase: gives the soonest waiting unit its turn, and comes back for the next.
template <auto waits, auto order>
void next_in_turn(Battle& battle, const Task& phase) {
  const UnitId id = soonest(battle, waits, order);
  if (id == nobody) return;
  battle.then(phase);
  phase.procedure->take_turn(battle, id);
}

}  // namespace muster::battle
