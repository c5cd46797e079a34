#include "battle/mass/orders.h"

#include <algorithm>
#include <tuple>

#include "battle/ambush.h"
#include "battle/ground.h"
#include "battle/mass/exchange.h"
#include "battle/mass/morale.h"
#include "battle/rounds.h"

namespace muster::battle::mass {
namespace {

struct Leg {
  ZoneId zone;
  int from;  // the leg before, as an index
  int steps;
};

// Every zone that a unit can move to, its own first. A foe's zone ends a move; a foe's hex cannot be entered.
const std::vector<Leg>& marches(const Battle& battle, UnitId id) {
  thread_local std::vector<Leg> legs;
  const Field& field = battle.field();
  legs.assign(1, {battle[id].place, -1, 0});
  for (int i = 0; i < std::ssize(legs) && legs[i].steps < battle.unit(id).move; ++i) {
    if (i > 0 && seen_foe_in(battle, id, legs[i].zone) != nobody) continue;
    for (const ZoneId next : field[legs[i].zone].next) {
      if (field[next].impassable || std::ranges::find(legs, next, &Leg::zone) != legs.end()) continue;
      if (field.layout() == Layout::grid && seen_foe_in(battle, id, next) != nobody) continue;
      legs.push_back({next, i, legs[i].steps + 1});
    }
  }
  return legs;
}

// Returns false if a hidden foe stopped it on the way.
bool march_along(Battle& battle, UnitId id, const std::vector<Leg>& legs, const Leg& leg) {
  if (leg.from < 0) return true;
  if (!march_along(battle, id, legs, legs[leg.from])) return false;
  const UnitId foe = foe_in(battle, id, leg.zone);
  if (foe == nobody || battle.field().layout() != Layout::grid) enter(battle, id, leg.zone);
  return foe == nobody;
}

void march(Battle& battle, UnitId id, ZoneId destination) {
  const std::vector<Leg>& legs = marches(battle, id);
  march_along(battle, id, legs, *std::ranges::find(legs, destination, &Leg::zone));
  battle.tell(Happening::moves, id, battle[id].place);
  battle.then({&spotting});
}

bool can_strike(const Battle& battle, UnitId id, UnitId target) {
  return sees_foe(battle, id, target) && gap(battle, id, target) <= battle.unit(id).range;
}

// Its present foe; or else the nearest in range, and of those the weakest.
UnitId likeliest_target(const Battle& battle, UnitId id) {
  const UnitId foe = battle[id].foe;
  if (foe != nobody && can_strike(battle, id, foe)) return foe;
  return soonest(
      battle, [id](const Battle& on, UnitId other) { return can_strike(on, id, other); },
      [id](const Battle& on, UnitId other) { return std::pair(gap(on, id, other), on[other].strength); });
}

Choice head_for(const Battle& battle, UnitId id, ZoneId goal, int near_enough) {
  const Field& field = battle.field();
  const auto left_to_go = [&](const Leg& leg) {
    return field.distance(leg.zone, goal) <= near_enough ? 0 : field.walk(leg.zone, goal);
  };
  const Leg& best = *std::ranges::min_element(marches(battle, id), {}, left_to_go);
  return best.steps == 0 ? Choice{Act::hold} : Choice{Act::move, nobody, best.zone};
}

bool has_help(const Battle& battle, UnitId id, UnitId target) {
  return std::ranges::any_of(battle.unit_ids(), [&](UnitId helper) { return can_join(battle, helper, id, target); });
}

Choice attack_on(const Battle& battle, UnitId id, UnitId target) {
  return {battle.unit(id).stacks && has_help(battle, id, target) ? Act::joint_attack : Act::attack, target};
}

Choice standing_turn(const Battle& battle, const Task& task) {
  const UnitId id = task.unit;
  const Unit& unit = battle.unit(id);
  const auto can_set_off = [&](Choice onward) {
    return onward.act == Act::move && seen_foe_in(battle, id, battle[id].place) == nobody;
  };
  if (unit.objective && !is_at_objective(battle, id)) {
    if (const Choice onward = head_for(battle, id, unit.objective.zone, 0); can_set_off(onward)) return onward;
  }
  if (unit.orders == StandingOrders::hold) return {Act::hold};
  if (const UnitId quarry = quarry_of(battle, id); quarry != nobody) {
    if (can_strike(battle, id, quarry)) return attack_on(battle, id, quarry);
    const Choice after_it = head_for(battle, id, battle[quarry].place, unit.range);
    if (!unit.objective && can_set_off(after_it)) return after_it;
  }
  if (const UnitId target = likeliest_target(battle, id); target != nobody) return attack_on(battle, id, target);
  const bool waits = unit.objective || battle[id].has(hidden);
  if (waits && unit.orders != StandingOrders::advance) return {Act::hold};
  const UnitId foe = nearest_foe(battle, id);
  return foe == nobody ? head_for(battle, id, line_of_march(battle, id), 0)
                       : head_for(battle, id, battle[foe].place, unit.range);
}

void list_turns(const Battle& battle, const Task& task, Choices& choices) {
  const UnitId id = task.unit;
  for (const UnitId target : battle.unit_ids()) {
    if (!can_strike(battle, id, target)) continue;
    choices.push_back({Act::attack, target});
    if (has_help(battle, id, target)) choices.push_back({Act::joint_attack, target});
  }
  choices.push_back({Act::hold});
  for (const Leg& leg : marches(battle, id)) {
    if (leg.steps > 0) choices.push_back({Act::move, nobody, leg.zone});
  }
}

void begin_turn(Battle& battle, const Task& task) {
  UnitState& unit = battle[task.unit];
  if (!unit.on_field() || unit.has(acted)) return;
  if (unit.status == Status::steady && !unit.has(regrouping)) {
    return battle.ask(Question::order, task.unit, battle.unit(task.unit).side);
  }
  unit.mark(acted);
  if (!unit.has(regrouping)) return test_morale(battle, task.unit, Cause::rally);
  unit.unmark(regrouping);
  battle.tell(Happening::regroups, task.unit);
}

void carry_out_turn(Battle& battle, const Task& task, Choice choice) {
  battle[task.unit].mark(acted);
  if (choice.act == Act::hold) return;
  if (choice.act == Act::move) return march(battle, task.unit, choice.zone);
  if (choice.act == Act::joint_attack) {
    for (const UnitId helper : battle.unit_ids()) {
      if (can_join(battle, helper, task.unit, choice.target)) commit_to_attack(battle, helper, choice.target);
    }
  }
  fight_exchange(battle, task.unit, choice.target);
}

bool awaits_turn(const Battle& battle, UnitId id) { return battle[id].on_field() && !battle[id].has(acted); }

}  // namespace

const Procedure turns = {.name = "turns",
                         .begin = next_in_turn<awaits_turn, turn_order>,
                         .waits = awaits_turn,
                         .take_turn = [](Battle& battle, UnitId id) { battle.then({&unit_turn, id}); }};

const Procedure unit_turn = {.name = "unit turn",
                             .begin = begin_turn,
                             .choices = list_turns,
                             .standing_order = standing_turn,
                             .chosen = carry_out_turn};

bool can_join(const Battle& battle, UnitId helper, UnitId attacker, UnitId target) {
  return helper != attacker && battle.unit(helper).side == battle.unit(attacker).side &&
         battle[helper].status == Status::steady && !battle[helper].has(acted | regrouping) &&
         can_strike(battle, helper, target);
}

void commit_to_attack(Battle& battle, UnitId helper, UnitId target) {
  battle[helper].mark(acted);
  join_attack(battle, helper, target);
}

}  // namespace muster::battle::mass
