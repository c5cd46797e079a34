#include "battle/skirmish/orders.h"

#include <algorithm>

#include "battle/ground.h"
#include "battle/rounds.h"
#include "battle/skirmish/blows.h"
#include "battle/skirmish/melee.h"
#include "battle/skirmish/shooting.h"

namespace muster::battle::skirmish {
namespace {

bool fights_hand_to_hand(const Unit& unit) { return !unit.weapon.missile && !unit.type.pike_line; }

Choice stand_and_shoot(const Battle& battle, UnitId id) {
  if (!battle.unit(id).weapon.missile) return {Act::hold};
  const UnitId mark = best_mark(battle, id);
  return {Act::hold, mark != nobody && a_six_would_hit(battle, id, mark) ? mark : nobody};
}

// Where a unit that heads for `goal` stands after its moves, stopping `short_by` steps before it.
Choice ride_toward(const Battle& battle, UnitId id, ZoneId goal, int short_by) {
  const Field& field = battle.field();
  ZoneId zone = battle[id].place;
  for (int step = 0; step < battle.unit(id).type.moves && field.distance(zone, goal) > short_by; ++step) {
    zone = field.step_toward(zone, goal);
  }
  return zone == battle[id].place ? stand_and_shoot(battle, id) : Choice{Act::move, nobody, zone};
}

bool can_be_caught(const Battle& battle, UnitId id) {
  return std::ranges::any_of(battle.unit_ids(), [&](UnitId foe) {
    return sees_foe(battle, id, foe) && !battle.unit(foe).weapon.missile &&
           battle.field().walk(battle[foe].place, battle[id].place) <= battle.unit(foe).type.moves;
  });
}

// If the ride brings the foe into normal range, and the riders into no foe's.
bool is_worth_harassing(const Battle& battle, UnitId id, UnitId foe) {
  if (!can_harass(battle, id, foe)) return false;
  const ZoneId nearer = ride_in(battle, id, foe);
  const auto is_in_range = [&](UnitId other) {
    return battle.field().distance(nearer, battle[other].place) <= battle.rules().skirmish.normal_range;
  };
  return is_in_range(foe) && std::ranges::none_of(battle.unit_ids(), [&](UnitId other) {
           return sees_foe(battle, id, other) && battle.unit(other).weapon.missile && is_in_range(other);
         });
}

Choice standing_order_for_shooters(const Battle& battle, UnitId id, UnitId foe) {
  const bool mounted = battle.unit(id).type.mounted;
  if (mounted && can_be_caught(battle, id) && step_away(battle, id) != nowhere) return {Act::withdraw};
  const int normal_range = battle.rules().skirmish.normal_range;
  if (is_worth_harassing(battle, id, foe)) return {Act::harass, foe};
  if (const Choice shoot = stand_and_shoot(battle, id); shoot.target != nobody) return shoot;
  if (mounted && gap(battle, id, foe) > normal_range) return ride_toward(battle, id, battle[foe].place, normal_range);
  return {Act::advance, foe};
}

Choice standing_order_for(const Battle& battle, const Task& task) {
  const UnitId id = task.unit;
  const Unit& unit = battle.unit(id);
  const ZoneId place = battle[id].place;
  if (seen_foe_in(battle, id, place) != nobody) return {Act::hold, melee_target(battle, id)};
  if (unit.objective && !is_at_objective(battle, id)) return ride_toward(battle, id, unit.objective.zone, 0);

  const bool told_to_advance = unit.orders == StandingOrders::advance;
  const bool stays = unit.orders == StandingOrders::hold || unit.objective || is_fortified(battle, id);
  if (stays && !told_to_advance) return stand_and_shoot(battle, id);
  const UnitId quarry = quarry_of(battle, id);
  const UnitId foe = quarry != nobody ? quarry : nearest_foe(battle, id);
  const bool lurks = battle[id].has(hidden) && !told_to_advance;
  if (foe == nobody) return lurks ? Choice{Act::hold} : ride_toward(battle, id, line_of_march(battle, id), 0);
  if (told_to_advance) return {Act::advance, foe};
  // It is no use waiting for a foe that a friend has locked in melee.
  if (!unit.weapon.missile && (lurks || unit.type.pike_line) && seen_foe_in(battle, foe, battle[foe].place) != nobody)
    return {Act::advance, foe};
  if (lurks) {
    const bool pounces = fights_hand_to_hand(unit) && battle.field().walk(place, battle[foe].place) <= unit.type.moves;
    return pounces ? Choice{Act::advance, foe} : stand_and_shoot(battle, id);
  }
  if (unit.weapon.missile) return standing_order_for_shooters(battle, id, foe);
  if (unit.type.pike_line && fights_hand_to_hand(battle.unit(foe))) return {Act::hold};
  return {Act::advance, foe};
}

void list_orders(const Battle& battle, const Task& task, Choices& choices) {
  const UnitId id = task.unit;
  const Unit& unit = battle.unit(id);
  const ZoneId place = battle[id].place;
  const bool engaged = seen_foe_in(battle, id, place) != nobody;
  if (!engaged) choices.push_back({Act::hold});
  for (const UnitId foe : battle.unit_ids()) {
    if (!sees_foe(battle, id, foe)) continue;
    if (engaged ? battle[foe].place == place : unit.weapon.missile && can_shoot_at(battle, id, foe)) {
      choices.push_back({Act::hold, foe});
    }
    if (!engaged && can_harass(battle, id, foe)) choices.push_back({Act::harass, foe});
    if (!engaged) choices.push_back({Act::advance, foe});
  }
  if (engaged) return;
  choices.push_back({Act::withdraw});
  const Choice standing = standing_order_for(battle, task);
  // Open ground has no places worth naming, so only the standing order moves to one.
  if (battle.field().layout() == Layout::open) {
    if (standing.act == Act::move) choices.push_back(standing);
    return;
  }
  for (ZoneId zone = 0; zone < std::ssize(battle.field().zones()); ++zone) {
    if (zone != place && battle.field().walk(zone, place) <= unit.type.moves)
      choices.push_back({Act::move, nobody, zone});
  }
}

bool awaits_order(const Battle& battle, UnitId id) { return battle[id].on_field() && battle[id].order == Act::none; }

void give_order(Battle& battle, const Task& task, Choice choice) {
  UnitState& unit = battle[task.unit];
  unit.order = choice.act;
  unit.foe = choice.target;
  unit.destination = choice.zone;
  if (foe_in(battle, task.unit, unit.place) != nobody) unit.mark(began_engaged);
}

void ask_order(Battle& battle, const Task& task) {
  const UnitId id = task.unit;
  if (!awaits_order(battle, id)) return;
  int foes_at_hand = 0;
  UnitId foe = nobody;
  for (const UnitId other : battle.unit_ids()) {
    if (battle[other].place != battle[id].place || !sees_foe(battle, id, other)) continue;
    ++foes_at_hand;
    foe = other;
  }
  // Locked with one foe, or unable to act, it has nothing to decide.
  if (foes_at_hand == 1) return give_order(battle, task, {Act::hold, foe});
  if (battle[id].has(idle)) return give_order(battle, task, {Act::hold, battle[id].foe});
  battle.ask(Question::order, id, battle.unit(id).side);
}

void order_all(Battle& battle, const Task& phase) {
  for (const UnitId id : battle.unit_ids()) {
    if (awaits_order(battle, id)) return battle.then({{&unit_order, id}, phase});
  }
}

}  // namespace

const Procedure orders = {
    .name = "orders", .begin = order_all, .waits = awaits_order, .take_turn = [](Battle& battle, UnitId id) {
      battle.then({&unit_order, id});
    }};

const Procedure unit_order = {.name = "unit order",
                              .begin = ask_order,
                              .choices = list_orders,
                              .standing_order = standing_order_for,
                              .chosen = give_order};

}  // namespace muster::battle::skirmish
