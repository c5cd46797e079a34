#include "battle/skirmish/melee.h"

#include <tuple>

#include "battle/ambush.h"
#include "battle/ground.h"
#include "battle/rounds.h"
#include "battle/skirmish/morale.h"
#include "battle/skirmish/skirmish.h"

namespace muster::battle::skirmish {
namespace {

bool is_at_hand(const Battle& battle, UnitId id, UnitId foe) {
  return battle[foe].place == battle[id].place && sees_foe(battle, id, foe);
}

bool is_ready_with_pikes(const Battle& battle, UnitId id) {
  return battle.unit(id).type.pike_line && battle[id].on_field() &&
         !battle[id].has(acted | idle | surprised | began_engaged);
}

bool forms_pike_line(const Battle& battle, UnitId id) {
  return battle[id].order == Act::hold && is_ready_with_pikes(battle, id);
}

// A line faces one way: it meets the first foe to come on, and any other comes at it unopposed.
void strike_with_next_line(Battle& battle, const Task& task) {
  for (const UnitId id : battle.unit_ids()) {
    if (!forms_pike_line(battle, id)) continue;
    for (const UnitId foe : battle.unit_ids()) {
      if (!is_at_hand(battle, id, foe) || !battle[foe].has(moving) || battle.unit(foe).flanking) continue;
      battle[id].mark(acted);
      battle[id].foe = foe;
      spring_ambush(battle, id, foe);
      battle.then(task);
      return meet_with_pikes(battle, id, foe, 0);
    }
  }
}

// All that orders two blows, short of `first`.
auto precedence(const Battle& battle, UnitId id) {
  const Unit& unit = battle.unit(id);
  const int at_equal_reach = unit.type.mounted ? 1 : unit.melee_weapon.before_mounted ? 0 : 2;
  return std::tuple(battle[id].has(surprised), -unit.melee_weapon.reach, at_equal_reach, -unit.training);
}

auto strike_order(const Battle& battle, UnitId id) { return std::pair(precedence(battle, id), turn_order(battle, id)); }

bool has_yet_to_strike(const Battle& battle, UnitId id) {
  return battle[id].on_field() && !battle[id].has(acted | idle) && seen_foe_in(battle, id, battle[id].place) != nobody;
}

Task blow_by(Battle& battle, UnitId id) {
  const UnitId target = melee_target(battle, id);
  const Manner manner =
      (battle[id].has(charging) ? on_the_charge : 0) | (takes_in_flank(battle, id, target) ? flank : 0);
  battle[id].mark(acted);
  battle[id].foe = target;
  const UnitId front = battle[target].foe;
  if (front == nobody || !in_contact(battle, target, front)) battle[target].foe = id;
  return {&blow, id, target, 0, manner};
}

void strike(Battle& battle, UnitId id) {
  const Task task = blow_by(battle, id);
  battle.then({task, {&reckoning, task.other}});
}

void strike_together(Battle& battle, UnitId soonest_unit) {
  const auto shared = precedence(battle, soonest_unit);
  battle.then({&reckoning});
  for (const UnitId id : battle.unit_ids() | std::views::reverse) {
    if (!has_yet_to_strike(battle, id) || precedence(battle, id) != shared) continue;
    Task task = blow_by(battle, id);
    task.manner |= together;
    task.amount = fighters(battle.unit(id), battle[id].strength);
    battle.then(task);
  }
}

void spring_ambushes(Battle& battle) {
  for (const UnitId id : battle.unit_ids()) {
    if (!battle[id].has(hidden) || !battle[id].on_field()) continue;
    if (const UnitId foe = foe_in(battle, id, battle[id].place); foe != nobody) spring_ambush(battle, id, foe);
  }
}

void next_blow(Battle& battle, const Task& phase) {
  spring_ambushes(battle);
  const UnitId id = soonest(battle, has_yet_to_strike, strike_order);
  if (id == nobody) return;
  battle.then(phase);
  if (battle.rules().skirmish.simultaneous) return strike_together(battle, id);
  strike(battle, id);
}

}  // namespace

const Procedure pike_lines = {.name = "pike lines", .begin = strike_with_next_line};
const Procedure melee = {.name = "melee", .begin = next_blow, .waits = has_yet_to_strike, .take_turn = strike};

bool could_form_pike_line(const Battle& battle, UnitId id) {
  if (battle[id].order != Act::none) return forms_pike_line(battle, id);
  return is_ready_with_pikes(battle, id) && foe_in(battle, id, battle[id].place) == nobody;
}

void meet_with_pikes(Battle& battle, UnitId pikes, UnitId foe, Manner manner) {
  battle.then({{&blow, pikes, foe, 0, manner | in_pike_line}, {&pike_shock, foe, pikes}});
}

UnitId melee_target(const Battle& battle, UnitId id) {
  const UnitId present = battle[id].foe;
  if (present != nobody && is_at_hand(battle, id, present)) return present;
  return seen_foe_in(battle, id, battle[id].place);
}

}  // namespace muster::battle::skirmish
