#include "battle/skirmish/blows.h"

#include <algorithm>

#include "battle/ground.h"
#include "battle/skirmish/skirmish.h"

namespace muster::battle::skirmish {
namespace {

void aim(const Battle& battle, Throw& dice) {
  const SkirmishRules& rules = battle.rules().skirmish;
  const Unit& shooter = battle.unit(dice.unit);
  dice.needs = rules.ranged_hits_on;
  if (shooter.training >= rules.marksman_training) dice.add("trained", rules.marksman_bonus);
  if (shooter.training <= battle.rules().training.front().value)
    dice.add("untrained", -shooter.weapon.untrained_penalty);
  if (cover_of(battle, dice.target) > 0) dice.add("cover", -rules.cover_penalty);
  if (gap(battle, dice.unit, dice.target) > rules.normal_range) dice.add("extreme range", -rules.extreme_range_penalty);
}

void swing(const Battle& battle, Throw& dice, Manner manner) {
  const SkirmishRules& rules = battle.rules().skirmish;
  const Unit& attacker = battle.unit(dice.unit);
  const Unit& target = battle.unit(dice.target);
  dice.needs = rules.melee_hits_on;
  if (attacker.training > target.training) dice.add("better trained", rules.training_bonus);
  if (attacker.melee_weapon.reach > target.melee_weapon.reach) dice.add("longer reach", rules.reach_bonus);
  if ((manner & on_the_charge) != 0) {
    dice.add("charging", rules.charge_bonus);
    if (!battle.field()[battle[dice.target].place].rough) dice.dice *= attacker.type.charge_dice;
  } else if ((manner & flank) != 0) {
    dice.add("flank", battle.rules().flank_bonus);
  }
  if ((manner & in_pike_line) != 0) {
    dice.dice *= rules.pike_line_dice;
    dice.add("pike line", target.type.mounted ? rules.pike_bonus_against_mounted : rules.pike_bonus_against_foot);
  }
  if (is_fortified(battle, dice.target)) dice.add("fortified", -rules.fortified_penalty);
}

void add_pool(const Battle& battle, const Task& task, Roll& roll) {
  const SkirmishRules& rules = battle.rules().skirmish;
  const Unit& attacker = battle.unit(task.unit);
  const Unit& target = battle.unit(task.other);
  Throw& dice = roll.add_throw(task.unit, task.other, 6);
  dice.dice = (task.manner & together) != 0 ? task.amount : fighters(attacker, battle[task.unit].strength);
  dice.one_misses = rules.natural_one_misses;
  dice.saves_on = std::clamp(target.armor.save + attacker.piercing - (target.shield ? rules.shield_bonus : 0), 1, 7);
  if ((task.manner & shot) != 0) return aim(battle, dice);
  swing(battle, dice, task.manner);
}

// The next blow, if it falls together with this one and on another unit, so that the two can be one roll.
const Task* partner_of(const Battle& battle, const Task& task) {
  if ((task.manner & together) == 0) return nullptr;
  const Task& next = battle.state.agenda.back();
  return next.procedure == &blow && (next.manner & together) != 0 && next.other != task.other ? &next : nullptr;
}

void describe_blow(Battle& battle, const Task& task) {
  if ((task.manner & together) == 0) {
    if (!battle[task.unit].on_field() || !battle[task.other].on_field()) return;
    if (battle[task.unit].has(idle) && (task.manner & undirected) == 0) return;
  }
  const Purpose purpose = (task.manner & shot) != 0           ? Purpose::shooting
                          : (task.manner & in_pike_line) != 0 ? Purpose::pike_line
                                                              : Purpose::melee;
  Roll& roll = battle.roll(purpose, Reading::pools);
  add_pool(battle, task, roll);
  if (const Task* partner = partner_of(battle, task)) add_pool(battle, *partner, roll);
}

void close_blow(Battle& battle, const Task& task, int /*outcome*/) {
  if (partner_of(battle, task) != nullptr) battle.state.agenda.pop_back();
}

}  // namespace

const Procedure blow = {.name = "blow", .begin = describe_blow, .rolled = close_blow};

bool a_six_would_hit(const Battle& battle, UnitId shooter, UnitId target) {
  Throw dice{.unit = shooter, .target = target};
  aim(battle, dice);
  return dice.hits_on() <= 6;
}

}  // namespace muster::battle::skirmish
