#include "battle/duel/wounds.h"

#include "battle/ground.h"
#include "battle/rounds.h"

namespace muster::battle::duel {
namespace {

void wound(Battle& battle, UnitId id) {
  if (battle[id].injuries < most_injuries) ++battle[id].injuries;
  battle.tell(Happening::injured, id, battle[id].injuries);
}

void describe_shot(Battle& battle, const Task& task) {
  if (!battle[task.unit].on_field() || !battle[task.other].on_field()) return;
  Roll& roll = battle.roll(Purpose::duel_shot, cover_of(battle, task.other) > 0 ? Reading::lower : Reading::single);
  Throw& die = roll.add_throw(task.unit, task.other, 20);
  if (battle.unit(task.unit).training >= battle.rules().skirmish.marksman_training) {
    die.add("trained", battle.rules().duel.marksman_bonus);
  }
  roll.pass_on(battle.rules().duel.shot_on);
}

void settle_shot(Battle& battle, const Task& task, int hit) {
  if (hit != 0) battle.then({&injury_check, task.other, task.unit, battle.unit(task.unit).weapon.injury});
}

Throw& roll_against_injuries(Battle& battle, Purpose purpose, UnitId id, int worst_on) {
  Roll& roll = battle.roll(purpose, Reading::single);
  Throw& die = roll.add_throw(id, nobody, 20);
  die.add("injuries", battle[id].injuries * battle.rules().duel.injury_penalty);
  roll.pass_on(worst_on);
  return die;
}

void describe_injury_check(Battle& battle, const Task& task) {
  if (!battle[task.unit].on_field()) return;
  Throw& die = roll_against_injuries(battle, Purpose::injury, task.unit, battle.rules().duel.down_on);
  die.add("armor", -battle.unit(task.unit).armor.duel_protection);
  die.add(task.other == nobody ? "stances" : "missile", task.amount);
}

void settle_injury_check(Battle& battle, const Task& task, int goes_down) {
  if (goes_down != 0) return strike_down(battle, task.unit);
  wound(battle, task.unit);
}

void describe_death_roll(Battle& battle, const Task& task) {
  roll_against_injuries(battle, Purpose::death, task.unit, battle.rules().duel.dead_on);
}

void settle_death_roll(Battle& battle, const Task& task, int dies) {
  battle[task.unit].mark(dies != 0 ? dead : critical);
  battle.tell(Happening::fate, task.unit, dies);
}

}  // namespace

const Procedure shot = {.name = "shot", .begin = describe_shot, .rolled = settle_shot};
const Procedure injury_check = {.name = "injury check", .begin = describe_injury_check, .rolled = settle_injury_check};
const Procedure death_roll = {.name = "death roll", .begin = describe_death_roll, .rolled = settle_death_roll};

void strike_down(Battle& battle, UnitId id) {
  wound(battle, id);
  battle[id].strength = 0;
  leave_field(battle, id, Status::down);
}

void roll_for_the_fallen(Battle& battle) {
  for (const UnitId id : battle.unit_ids() | std::views::reverse) {
    if (battle[id].status == Status::down && !battle[id].has(dead | critical)) battle.then({&death_roll, id});
  }
}

}  // namespace muster::battle::duel
