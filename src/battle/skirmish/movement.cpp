#include "battle/skirmish/movement.h"

#include <utility>

#include "battle/ambush.h"
#include "battle/ground.h"
#include "battle/rounds.h"
#include "battle/skirmish/melee.h"

namespace muster::battle::skirmish {
namespace {

// With no ground left to give, it leaves the field.
void give_ground(Battle& battle, UnitId id) {
  if (step_away(battle, id) == nowhere) {
    leave_field(battle, id, Status::withdrawn);
    return battle.then({&verdict});
  }
  for (int step = 0; step < battle.unit(id).type.moves && foe_in(battle, id, battle[id].place) == nobody; ++step) {
    if (const ZoneId back = step_away(battle, id); back != nowhere) enter(battle, id, back);
  }
  battle.tell(Happening::gives_ground, id, battle[id].place);
}

// Unless it rode into an ambush.
void ride_back(Battle& battle, UnitId id) {
  if (battle[id].destination == nowhere || foe_in(battle, id, battle[id].place) != nobody) return;
  enter(battle, id, battle[id].destination);
  battle.tell(Happening::rides_back, id, battle[id].place);
}

bool is_free_to_move(const Battle& battle, UnitId id) {
  return battle[id].on_field() && battle[id].order != Act::hold && battle[id].order != Act::none &&
         !battle[id].has(idle | began_engaged);
}

void start_moving(Battle& battle, const Task& /*task*/) {
  bool under_way = false;
  for (const UnitId id : battle.unit_ids()) {
    if (!is_free_to_move(battle, id)) continue;
    if (!std::exchange(under_way, true)) battle.then({{&impulse}, {&pike_lines}});
    if (battle[id].order == Act::withdraw) {
      give_ground(battle, id);
    } else if (battle[id].order == Act::harass) {
      ride_back(battle, id);
    } else {
      battle[id].mark(moving | left_its_ground);
      battle[id].came_from = nowhere;
    }
  }
}

ZoneId goal_of(const Battle& battle, UnitId id) {
  if (battle[id].order == Act::move) return battle[id].destination;
  const UnitId ordered = battle[id].foe;
  const UnitId foe = ordered != nobody && sees_foe(battle, id, ordered) ? ordered : nearest_foe(battle, id);
  return battle[foe == nobody ? id : foe].place;
}

void finish_moving(Battle& battle) {
  for (const UnitId id : battle.unit_ids()) {
    UnitState& unit = battle[id];
    if (!unit.has(moving)) continue;
    const UnitId met = seen_foe_in(battle, id, unit.place);
    if (met != nobody) {
      unit.mark(charging);
      battle.tell(Happening::meets, id, unit.place, melee_target(battle, id));
    } else {
      battle.tell(Happening::moves, id, unit.place);
    }
  }
}

void take_a_step(Battle& battle, const Task& task) {
  bool stepped = false;
  // The first side steps first, and so chooses the zone in which two units meet.
  for (const bool of_first_side : {true, false}) {
    for (const UnitId id : battle.unit_ids()) {
      const UnitState& unit = battle[id];
      if (!unit.has(moving) || (turn_order(battle, id) == 0) != of_first_side) continue;
      if (battle.unit(id).type.moves <= task.amount || foe_in(battle, id, unit.place) != nobody) continue;
      const ZoneId next = battle.field().step_toward(unit.place, goal_of(battle, id));
      if (next != unit.place) enter(battle, id, next);
      stepped = true;
    }
  }
  if (!stepped) return finish_moving(battle);
  battle.then({{&spotting, nobody, nobody, 1}, {&impulse, nobody, nobody, task.amount + 1}});
}

}  // namespace

const Procedure movement = {.name = "movement", .begin = start_moving};
const Procedure impulse = {.name = "impulse", .begin = take_a_step};

}  // namespace muster::battle::skirmish
