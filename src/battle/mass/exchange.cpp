#include "battle/mass/exchange.h"

#include <algorithm>
#include <utility>

#include "battle/ambush.h"
#include "battle/ground.h"
#include "battle/mass/morale.h"
#include "battle/mass/panic.h"
#include "battle/rounds.h"

namespace muster::battle::mass {
namespace {

// The manner of an exchange. In all its tasks `unit` is the attacker and `other` the defender.
constexpr std::uint64_t unmeasured = 1;
constexpr std::uint64_t on_the_flank = 2;
constexpr std::uint64_t from_afar = 4;
constexpr std::uint64_t jointly = 8;

bool is_attacker(const Battle& battle, const Task& task, UnitId id) {
  return id == task.unit ||
         ((task.manner & jointly) != 0 && battle[id].has(joins_attack) && battle[id].foe == task.other);
}

void lose(Battle& battle, UnitId id, int amount) {
  UnitState& unit = battle[id];
  const Unit& raised = battle.unit(id);
  const int loss = std::min(amount, unit.strength);
  if (loss == 0) return;
  if (unit.strength >= raised.break_below && unit.strength - loss < raised.break_below) unit.mark(past_break_point);
  unit.strength -= loss;
  unit.fresh_loss += loss;
  if (battle.rules().mass.buffer) {
    const int disorder = std::clamp(raised.leadership - unit.buffer_spent, 0, loss);
    unit.buffer_spent += disorder;
    unit.recoverable += disorder;
  }
  battle.tell(Happening::loss, id, loss);
  if (unit.strength > 0) return;
  leave_field(battle, id, Status::destroyed);
  battle.then({{&verdict}, {&mourning, id}});
}

Throw& look_up(Battle& battle, Purpose purpose, UnitId striker, UnitId target) {
  const MassRules& rules = battle.rules().mass;
  const Band band = battle.rules().band(battle[striker].strength, battle.unit(striker).strength);
  Roll& roll = battle.roll(purpose, Reading::single);
  roll.cut_at({2, 3, 4, 5, 6});
  Throw& die = roll.add_throw(striker, target, 6);
  die.strength = battle[striker].strength + (battle[striker].has(inspired) ? rules.inspire_bonus : 0);
  if (battle.unit(striker).tiny) die.add("tiny", rules.tiny_bonus);
  die.add("worn down", -rules.band_combat_penalty[static_cast<int>(band)] -
                           rules.threshold_combat_penalty * rules.thresholds_above(battle[striker].strength));
  return die;
}

int loss_from(Battle& battle, int column) {
  const Throw& die = battle.pending_roll().throw_list[0];
  battle[die.unit].unmark(inspired);
  return battle.rules().mass.table.loss(die.strength, column);
}

void describe_attack(Battle& battle, const Task& task) {
  const bool able = (task.manner & unmeasured) != 0
                        ? battle[task.unit].on_field()
                        : battle[task.unit].status == Status::steady && !battle[task.unit].has(regrouping);
  if (!able || !battle[task.other].on_field()) return;
  Throw& die = look_up(battle, Purpose::attack, task.unit, task.other);
  if ((task.manner & jointly) != 0) {
    for (const UnitId id : battle.unit_ids()) {
      if (id != task.unit && is_attacker(battle, task, id) && battle[id].on_field())
        die.strength += battle[id].strength;
    }
  }
  if ((task.manner & on_the_flank) != 0) die.add("flank", battle.rules().flank_bonus);
  die.add("cover", -cover_of(battle, task.other));
}

void settle_attack(Battle& battle, const Task& task, int column) {
  battle.then({&defensive_fire, task.unit, task.other, 0, task.manner});
  lose(battle, task.other, loss_from(battle, column));
}

// Whether the defender's fire can fall on this attacker.
bool is_exposed(const Battle& battle, const Task& task, UnitId id) {
  if (!is_attacker(battle, task, id) || !battle[id].on_field()) return false;
  if ((task.manner & unmeasured) == 0) return gap(battle, id, task.other) <= battle.unit(task.other).range;
  return (task.manner & from_afar) == 0 || battle.unit(task.other).range > contact_gap(battle.setup());
}

UnitId strongest_exposed(const Battle& battle, const Task& task) {
  if ((task.manner & jointly) == 0) return is_exposed(battle, task, task.unit) ? task.unit : nobody;
  return soonest(
      battle, [&](const Battle& on, UnitId id) { return is_exposed(on, task, id); },
      [](const Battle& on, UnitId id) { return -on[id].strength; });
}

void describe_defensive_fire(Battle& battle, const Task& task) {
  const UnitState& defender = battle[task.other];
  if (!defender.on_field()) return;
  if (defender.status == Status::shaken || defender.has(surprised) || strongest_exposed(battle, task) == nobody) {
    return battle.tell(Happening::no_defensive_fire, task.other);
  }
  look_up(battle, Purpose::defensive_fire, task.other, task.unit);
}

void settle_defensive_fire(Battle& battle, const Task& task, int column) {
  const int loss = loss_from(battle, column);
  if ((task.manner & jointly) == 0) return lose(battle, task.unit, loss);
  battle.then({&share_loss, task.unit, task.other, loss, task.manner});
}

void ask_share(Battle& battle, const Task& task) {
  if (task.amount > 0 && strongest_exposed(battle, task) != nobody) {
    battle.ask(Question::share, task.unit, battle.unit(task.unit).side);
  }
}

void list_shares(const Battle& battle, const Task& task, Choices& choices) {
  for (const UnitId id : battle.unit_ids()) {
    if (is_exposed(battle, task, id)) choices.push_back({Act::take_loss, id});
  }
}

void take_share(Battle& battle, const Task& task, Choice choice) {
  // A point at a time; a tenth at a time when there are dozens.
  const int share = std::min((task.amount + 9) / 10, battle[choice.target].strength);
  battle.then({&share_loss, task.unit, task.other, task.amount - share, task.manner});
  lose(battle, choice.target, share);
}

void count_all_costs(Battle& battle, const Task& task) {
  if ((task.manner & jointly) != 0) {
    for (const UnitId id : battle.unit_ids() | std::views::reverse) {
      if (id == task.unit || !is_attacker(battle, task, id)) continue;
      battle[id].unmark(joins_attack);
      battle.then({&count_cost, id});
    }
  }
  battle.then({{&count_cost, task.other}, {&count_cost, task.unit}});
}

void rout_or_test(Battle& battle, const Task& task) {
  const UnitId id = task.unit;
  const MassRules& rules = battle.rules().mass;
  const int lost = std::exchange(battle[id].fresh_loss, 0);
  const bool broke = battle[id].has(past_break_point);
  battle[id].unmark(past_break_point);
  if (!battle[id].on_field() || !battle.rules().morale) return;
  if (battle.setup().scale.name == Scale::Name::warband && lost > 0 && battle[id].strength <= rules.warband_routs_at &&
      !is_held_steady(battle, id)) {
    rout(battle, id);
  } else if (lost >= rules.morale_trigger) {
    test_morale(battle, id, Cause::losses);
  } else if (broke) {
    test_morale(battle, id, Cause::break_point);
  }
}

void face_terror(Battle& battle, UnitId id, UnitId foe) {
  if (!battle.unit(foe).terrifying || battle[id].has(met_terror)) return;
  battle[id].mark(met_terror);
  test_morale(battle, id, Cause::terror);
}

void open_exchange(Battle& battle, UnitId attacker, UnitId target, std::uint64_t manner) {
  if (takes_in_flank(battle, attacker, target)) manner |= on_the_flank;
  for (const UnitId id : battle.unit_ids()) {
    if (battle[id].has(joins_attack) && battle[id].foe == target) manner |= jointly;
  }
  if (in_contact(battle, attacker, target)) {
    battle[attacker].foe = target;
    if (battle[target].foe == nobody || !in_contact(battle, target, battle[target].foe)) battle[target].foe = attacker;
  }
  spring_ambush(battle, attacker, target);
  battle.then({{&attack, attacker, target, 0, manner}, {&close_exchange, attacker, target, 0, manner}});
  face_terror(battle, attacker, target);
  face_terror(battle, target, attacker);
}

}  // namespace

const Procedure attack = {.name = "attack", .begin = describe_attack, .rolled = settle_attack};
const Procedure defensive_fire = {
    .name = "defensive fire", .begin = describe_defensive_fire, .rolled = settle_defensive_fire};
const Procedure share_loss = {
    .name = "share loss",
    .begin = ask_share,
    .choices = list_shares,
    .standing_order = [](const Battle& on,
                         const Task& task) { return Choice{Act::take_loss, strongest_exposed(on, task)}; },
    .chosen = take_share};
const Procedure close_exchange = {.name = "close exchange", .begin = count_all_costs};
const Procedure count_cost = {.name = "count cost", .begin = rout_or_test};

void join_attack(Battle& battle, UnitId helper, UnitId target) {
  battle[helper].mark(joins_attack);
  battle[helper].foe = target;
  spring_ambush(battle, helper, target);
}

void fight_exchange(Battle& battle, UnitId attacker, UnitId target) { open_exchange(battle, attacker, target, 0); }

void fight_free_exchange(Battle& battle, const FreeAttack& declared) {
  for (const UnitId helper : declared.with) join_attack(battle, helper, declared.target);
  open_exchange(battle, declared.unit, declared.target,
                unmeasured | (declared.flank ? on_the_flank : 0) | (declared.ranged ? from_afar : 0));
}

void lose_outside_exchange(Battle& battle, UnitId id, int amount) {
  // Only an exchange's losses count toward a test, but any loss can pass a break point.
  const int fresh = battle[id].fresh_loss;
  lose(battle, id, amount);
  battle[id].fresh_loss = fresh;
  if (!battle[id].has(past_break_point) || fresh > 0) return;
  battle[id].unmark(past_break_point);
  test_morale(battle, id, Cause::break_point);
}

void lose_heart(Battle& battle, UnitId id, int amount) {
  const int loss = std::min(amount, battle[id].strength - 1);
  if (loss <= 0) return;
  battle[id].strength -= loss;
  battle[id].recoverable += loss;
  battle.tell(Happening::recoverable_loss, id, loss);
}

void recover(Battle& battle, UnitId id, int amount) {
  const int regained = std::min(amount, battle[id].recoverable);
  battle[id].strength += regained;
  battle[id].recoverable -= regained;
  battle.tell(Happening::recovers, id, regained);
}

}  // namespace muster::battle::mass
