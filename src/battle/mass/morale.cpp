#include "battle/mass/morale.h"

#include "battle/ground.h"
#include "battle/mass/command.h"
#include "battle/mass/exchange.h"
#include "battle/mass/panic.h"
#include "battle/rounds.h"

namespace muster::battle::mass {
namespace {

constexpr std::uint64_t is_reroll = 1;

int morale_base(const Battle& battle, UnitId id) {
  const Unit& unit = battle.unit(id);
  if (unit.morale_from_strength) return battle[id].strength;
  return unit.quality + (battle[id].has(under_banner) ? battle.rules().banner_bonus : 0);
}

void describe_test(const Battle& battle, UnitId id, Cause cause, Roll& roll) {
  const MassRules& rules = battle.rules().mass;
  const Command command = command_over(battle, id);
  const Band band = battle.rules().band(battle[id].strength, battle.unit(id).strength);
  Throw& die = roll.add_throw(id, nobody, 6);
  die.add(battle.unit(id).morale_from_strength ? "strength" : "quality", morale_base(battle, id));
  die.add("leadership", leadership_of(battle, id));
  if (cause == Cause::panic) die.add("panic", -rules.panic_penalty);
  if (command == Command::out_of_range) die.add("out of command", -rules.out_of_command_penalty);
  if (command == Command::disputed) die.add("rival commanders", -rules.rivalry_penalty);
  die.add("worn down", -rules.band_morale_penalty[static_cast<int>(band)] -
                           rules.threshold_morale_penalty * rules.thresholds_above(battle[id].strength));
  roll.cause = cause;
  roll.highest_face_passes = rules.six_always_passes;
  roll.pass_on(rules.morale_target + (rules.morale_tie_passes ? 0 : 1));
}

bool is_excused(Battle& battle, UnitId id, Cause cause) {
  if (cause == Cause::rally || cause == Cause::ruling) return false;
  if ((cause == Cause::terror || cause == Cause::power) && is_held_steady(battle, id)) return true;
  if (!battle.rules().mass.command_ignores_first || battle[id].has(excused_a_test)) return false;
  if (command_over(battle, id) != Command::in_range) return false;
  battle[id].mark(excused_a_test);
  return true;
}

void settle_test(Battle& battle, const Task& task, int passed) {
  const bool rallying = static_cast<Cause>(task.amount) == Cause::rally;
  if (passed != 0) {
    if (!rallying) return;
    battle[task.unit].status = Status::steady;
    battle.tell(Happening::rallied, task.unit);
  } else if (task.manner != is_reroll && battle.rules().mass.command_rerolls &&
             command_over(battle, task.unit) == Command::in_range) {
    battle.tell(Happening::reroll, task.unit);
    battle.then({&morale_test, task.unit, nobody, task.amount, is_reroll});
  } else if (rallying) {
    rout(battle, task.unit);
  } else {
    battle.then({&failed_test, task.unit});
  }
}

void begin_test(Battle& battle, const Task& task) {
  if (!battle[task.unit].on_field()) return;
  if (!battle.rules().morale) return settle_test(battle, task, 1);
  const auto cause = static_cast<Cause>(task.amount);
  if (task.manner != is_reroll && is_excused(battle, task.unit, cause)) {
    return battle.tell(Happening::spared, task.unit, -1);
  }
  describe_test(battle, task.unit, cause, battle.roll(Purpose::morale, Reading::single));
}

void ask_failure(Battle& battle, const Task& task) {
  if (battle[task.unit].on_field()) battle.ask(Question::failure, task.unit, battle.unit(task.unit).side);
}

void list_failures(const Battle& battle, const Task& task, Choices& choices) {
  for (const ZoneId zone : battle.field()[battle[task.unit].place].next) {
    if (!battle.field()[zone].impassable && seen_foe_in(battle, task.unit, zone) == nobody) {
      choices.push_back({Act::fall_back, nobody, zone});
    }
  }
  if (battle[task.unit].status == Status::steady) choices.push_back({Act::break_formation});
  choices.push_back({Act::rout});
}

Choice standing_failure(const Battle& battle, const Task& task) {
  return {battle[task.unit].status == Status::steady ? Act::break_formation : Act::rout};
}

void apply_failure(Battle& battle, const Task& task, Choice choice) {
  const UnitId id = task.unit;
  if (choice.act == Act::rout) return rout(battle, id);
  if (choice.act == Act::break_formation) {
    battle[id].status = Status::shaken;
    battle.tell(Happening::shaken, id);
    return start_panic(battle, id);
  }
  enter(battle, id, choice.zone);
  battle[id].mark(regrouping);
  battle[id].foe = nobody;
  battle.tell(Happening::moves, id, choice.zone);
  lose_heart(battle, id, battle.rules().mass.fall_back_cost);
}

}  // namespace

const Procedure morale_test = {.name = "morale test", .begin = begin_test, .rolled = settle_test};
const Procedure failed_test = {.name = "failed test",
                               .begin = ask_failure,
                               .choices = list_failures,
                               .standing_order = standing_failure,
                               .chosen = apply_failure};

void test_morale(Battle& battle, UnitId id, Cause cause) {
  battle.then({&morale_test, id, nobody, static_cast<int>(cause)});
}

void rout(Battle& battle, UnitId id) {
  leave_field(battle, id, Status::routed);
  start_panic(battle, id);
  battle.then({&verdict});
}

int morale_of(const Battle& battle, UnitId id) { return morale_base(battle, id) + leadership_of(battle, id); }

bool is_held_steady(const Battle& battle, UnitId id) {
  return battle.rules().mass.command_steadies && command_over(battle, id) == Command::in_range;
}

bool can_pass_a_test(const Battle& battle, UnitId id) {
  Roll roll;
  describe_test(battle, id, Cause::losses, roll);
  return !battle.rules().morale || roll.outcome(6, 0) == 1;
}

}  // namespace muster::battle::mass
