#include "battle/skirmish/morale.h"

#include <utility>

#include "battle/ground.h"
#include "battle/rounds.h"
#include "battle/skirmish/skirmish.h"

namespace muster::battle::skirmish {
namespace {

// A test against pikes that serves as the test at half strength too.
constexpr std::uint64_t also_for_losses = 1;

// True once only for each unit.
bool falls_to_half(Battle& battle, UnitId id) {
  const Unit& unit = battle.unit(id);
  if (!battle.rules().morale || battle[id].has(tested_at_half)) return false;
  if (100LL * fighters(unit, battle[id].strength) > 1LL * battle.rules().skirmish.test_at_percent * unit.count)
    return false;
  battle[id].mark(tested_at_half);
  return true;
}

void shake(Battle& battle, UnitId id) {
  battle[id].status = Status::shaken;
  battle.tell(Happening::shaken, id);
  const WhenShaken next = battle.unit(id).when_shaken;
  if (next == WhenShaken::hold) return;
  leave_field(battle, id, next == WhenShaken::surrender ? Status::surrendered : Status::withdrawn);
}

void recoil(Battle& battle, UnitId id, UnitId pikes) {
  UnitState& unit = battle[id];
  if (unit.place == battle[pikes].place) {
    // A unit that was met before it took a step has no zone that it came from.
    const ZoneId back = unit.came_from != nowhere ? unit.came_from : step_away(battle, id);
    if (back != nowhere) enter(battle, id, back);
  }
  unit.foe = unit.came_from = nowhere;
  if (battle[pikes].foe == id) battle[pikes].foe = nobody;
  battle.tell(Happening::repulsed, id, 0, pikes);
}

void describe_morale(Battle& battle, const Task& task) {
  if (!battle[task.unit].on_field() || !battle.rules().morale) return;
  const Unit& unit = battle.unit(task.unit);
  Roll& roll = battle.roll(Purpose::morale, Reading::under);
  roll.cause = static_cast<Cause>(task.amount);
  Throw& die = roll.add_throw(task.unit, nobody, 6);
  die.needs = unit.training;
  if (battle[task.unit].has(under_banner)) die.add("banner", battle.rules().banner_bonus);
  if (unit.hungry) die.add("hungry", -battle.rules().roster.hungry_training);
}

void settle_morale(Battle& battle, const Task& task, int passed) {
  if (passed != 0) return;
  const auto cause = static_cast<Cause>(task.amount);
  battle[task.unit].mark(idle);
  if (cause == Cause::rally) return battle.tell(Happening::falters, task.unit);
  if (cause == Cause::pikes) recoil(battle, task.unit, task.other);
  if (cause != Cause::pikes || task.manner == also_for_losses) shake(battle, task.unit);
}

void test_the_shaken(Battle& battle, const Task& /*task*/) {
  for (const UnitId id : battle.unit_ids() | std::views::reverse) {
    if (battle[id].status == Status::shaken) battle.then(morale_task(id, Cause::rally));
  }
}

bool remove_if_destroyed(Battle& battle, UnitId id) {
  if (!battle[id].on_field() || battle[id].strength > 0) return false;
  leave_field(battle, id, Status::destroyed);
  return true;
}

void reckon(Battle& battle, const Task& task) {
  const auto struck = task.unit == nobody ? battle.unit_ids() : std::views::iota(task.unit, UnitId(task.unit + 1));
  bool destroyed = false;
  bool tests = false;
  for (const UnitId id : struck) destroyed |= remove_if_destroyed(battle, id);
  for (const UnitId id : struck | std::views::reverse) {
    if (!battle[id].on_field() || !falls_to_half(battle, id)) continue;
    if (!std::exchange(tests, true)) battle.then({&verdict});
    battle.then(morale_task(id, Cause::losses));
  }
  if (destroyed) battle.then({&verdict});
}

void reckon_with_pikes(Battle& battle, const Task& task) {
  battle.then({&verdict});
  if (remove_if_destroyed(battle, task.unit)) return;
  battle.then({&morale_test, task.unit, task.other, static_cast<int>(Cause::pikes),
               falls_to_half(battle, task.unit) ? also_for_losses : 0});
}

}  // namespace

const Procedure steadying = {.name = "steadying", .begin = test_the_shaken};
const Procedure reckoning = {.name = "reckoning", .begin = reckon};
const Procedure pike_shock = {.name = "pike shock", .begin = reckon_with_pikes};
const Procedure morale_test = {.name = "morale test", .begin = describe_morale, .rolled = settle_morale};

Task morale_task(UnitId id, Cause cause) { return {&morale_test, id, nobody, static_cast<int>(cause)}; }

}  // namespace muster::battle::skirmish
