#include "battle/ambush.h"

#include "battle/ground.h"

namespace muster::battle {
namespace {

void look_for_hidden(Battle& battle, const Task& task) {
  for (const UnitId id : battle.unit_ids()) {
    if (!battle[id].has(hidden) || battle[id].has(searched_for) || !battle[id].on_field()) continue;
    for (const UnitId foe : battle.unit_ids()) {
      if (!are_foes(battle, id, foe) || !battle[foe].on_field()) continue;
      if (const int distance = gap(battle, foe, id); distance > 1 || distance < task.amount) continue;
      battle[id].mark(searched_for);
      battle.then({{&spot, foe, id}, task});
      return;
    }
  }
}

void describe_spotting(Battle& battle, const Task& task) {
  Roll& roll = battle.roll(Purpose::spotting, Reading::single);
  roll.add_throw(task.unit, task.other, 6);
  roll.pass_on(battle.rules().spot_on);
}

void settle_spotting(Battle& battle, const Task& task, int spotted) {
  if (spotted != 0) reveal(battle, task.other);
}

}  // namespace

const Procedure spotting = {.name = "spotting", .begin = look_for_hidden};
const Procedure spot = {.name = "spot", .begin = describe_spotting, .rolled = settle_spotting};

void reveal(Battle& battle, UnitId id) {
  battle[id].unmark(hidden | searched_for);
  battle.tell(Happening::revealed, id);
}

void spring_ambush(Battle& battle, UnitId attacker, UnitId target) {
  if (!battle[attacker].has(hidden)) return;
  battle[attacker].unmark(hidden | searched_for);
  battle[target].mark(surprised);
  battle.tell(Happening::revealed, attacker, 0, target);
}

}  // namespace muster::battle
