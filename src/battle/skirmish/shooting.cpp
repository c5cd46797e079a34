#include "battle/skirmish/shooting.h"

#include <tuple>

#include "battle/ambush.h"
#include "battle/ground.h"
#include "battle/rounds.h"
#include "battle/skirmish/blows.h"
#include "battle/skirmish/morale.h"

namespace muster::battle::skirmish {
namespace {

bool has_yet_to_shoot(const Battle& battle, UnitId id) {
  return battle.unit(id).weapon.missile && battle[id].on_field() && !battle[id].has(has_shot | idle | began_engaged);
}

auto shooting_order(const Battle& battle, UnitId id) {
  return std::tuple(battle[id].has(surprised), -battle.unit(id).training, turn_order(battle, id));
}

void open_fire(Battle& battle, UnitId id) {
  const Unit& unit = battle.unit(id);
  battle[id].mark(has_shot);
  const int volleys = battle[id].order == Act::hold && !unit.type.mounted ? unit.weapon.standing_shots : 1;
  for (int i = 0; i < volleys; ++i) battle.then({&volley, id});
  const UnitId target = battle[id].foe;
  if (battle[id].order != Act::harass || target == nobody || !can_harass(battle, id, target)) return;
  const ZoneId nearer = ride_in(battle, id, target);
  battle[id].destination = battle[id].place;
  enter(battle, id, nearer);
  battle.tell(Happening::rides_in, id, nearer);
  battle.then({&spotting, nobody, nobody, 1});
}

void loose(Battle& battle, const Task& task) {
  const UnitId id = task.unit;
  const UnitId ordered = battle[id].foe;
  const UnitId target = ordered != nobody && can_shoot_at(battle, id, ordered) ? ordered : best_mark(battle, id);
  if (target == nobody || !battle[id].on_field()) return;
  // Hidden archers do not give themselves away for a shot that cannot hit.
  if (battle[id].has(hidden) && target != ordered) return;
  spring_ambush(battle, id, target);
  battle.then({{&blow, id, target, 0, shot}, {&reckoning, target}});
}

}  // namespace

const Procedure shooting = {.name = "shooting",
                            .begin = next_in_turn<has_yet_to_shoot, shooting_order>,
                            .waits = has_yet_to_shoot,
                            .take_turn = open_fire};
const Procedure volley = {.name = "volley", .begin = loose};

bool can_shoot_at(const Battle& battle, UnitId shooter, UnitId target) {
  if (!sees_foe(battle, shooter, target)) return false;
  const int distance = gap(battle, shooter, target);
  return distance > 0 && distance <= battle.rules().skirmish.extreme_range;
}

ZoneId ride_in(const Battle& battle, UnitId shooter, UnitId target) {
  const Field& field = battle.field();
  const ZoneId goal = battle[target].place;
  ZoneId zone = battle[shooter].place;
  for (int step = 0; step < battle.unit(shooter).type.moves / 2; ++step) {
    const ZoneId next = field.step_toward(zone, goal);
    if (field.distance(zone, goal) <= battle.rules().skirmish.normal_range ||
        seen_foe_in(battle, shooter, next) != nobody)
      break;
    zone = next;
  }
  return zone;
}

bool can_harass(const Battle& battle, UnitId shooter, UnitId target) {
  const Unit& unit = battle.unit(shooter);
  if (!unit.type.mounted || !unit.weapon.missile || !sees_foe(battle, shooter, target)) return false;
  const int distance = battle.field().distance(ride_in(battle, shooter, target), battle[target].place);
  return distance < gap(battle, shooter, target) && distance <= battle.rules().skirmish.extreme_range;
}

UnitId best_mark(const Battle& battle, UnitId shooter) {
  return soonest(
      battle, [shooter](const Battle& on, UnitId target) { return can_shoot_at(on, shooter, target); },
      [shooter](const Battle& on, UnitId target) {
        const bool in_melee = seen_foe_in(on, target, on[target].place) != nobody;
        return std::tuple(!a_six_would_hit(on, shooter, target), target != on.unit(shooter).target, in_melee,
                          gap(on, shooter, target));
      });
}

}  // namespace muster::battle::skirmish
