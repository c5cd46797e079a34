#include "battle/deeds.h"

#include <algorithm>

#include "battle/mass/command.h"
#include "battle/mass/morale.h"
#include "battle/system.h"

namespace muster::battle {
namespace {

void describe_chance(Battle& battle, const Task& task) {
  battle.roll(Purpose::chance, Reading::under).add_throw(nobody, task.unit, 100).needs = task.amount;
}

void lose_faith(Battle& battle, UnitId id, int leadership) {
  battle.system().test_morale(battle, id, Cause::leader_lost);
  if (leadership > 0) battle.system().lose(battle, id, leadership);
}

void settle_infiltration(Battle& battle, const Task& task, int succeeded) {
  if (succeeded == 0) return;
  const int commander = task.other;
  battle.tell(Happening::undermined, task.unit, commander);
  if (commander < 0) {
    const int leadership = battle.setup().kind == Kind::mass ? mass::leadership_of(battle, task.unit) : 0;
    battle[task.unit].mark(leaderless);
    lose_faith(battle, task.unit, leadership);
    return;
  }
  const int leadership = mass::commanders_leadership(battle, commander);
  battle.state.commanders[commander].undermined = true;
  const std::vector<UnitId> under_him = mass::units_under(battle, commander);
  for (const UnitId id : under_him | std::views::reverse) lose_faith(battle, id, leadership);
}

void describe_deed(Battle& battle, const Task& task) {
  Roll& roll = battle.roll(Purpose::deed, Reading::single);
  roll.add_throw(nobody, task.unit, 6);
  roll.pass_on(battle.rules().deed_on);
}

void settle_deed(Battle& battle, const Task& task, int worked) {
  if (worked != 0) battle.then({&deed_effect, task.unit, nobody, task.amount});
}

void begin_deed_effect(Battle& battle, const Task& task) {
  if (!battle[task.unit].on_field()) return;
  if (battle.setup().kind == Kind::mass) return battle.ask(Question::deed, task.unit, task.amount);
  battle.roll(Purpose::deed_injuries, Reading::single).add_throw(nobody, task.unit, 6);
}

void list_deed_effects(const Battle& battle, const Task& task, Choices& choices) {
  choices.push_back({Act::lose_strength, task.unit});
  if (battle.rules().morale) choices.push_back({Act::fail_test, task.unit});
}

void apply_deed_effect(Battle& battle, const Task& task, Choice choice) {
  if (choice.act == Act::fail_test) return battle.then({&mass::failed_test, task.unit});
  battle.system().lose(battle, task.unit, 1);
}

}  // namespace

const Procedure chance_check = {
    .name = "chance check", .begin = describe_chance, .rolled = [](Battle&, const Task&, int) {}};
const Procedure infiltration = {.name = "infiltration", .begin = describe_chance, .rolled = settle_infiltration};
const Procedure deed = {.name = "deed", .begin = describe_deed, .rolled = settle_deed};
const Procedure deed_effect = {
    .name = "deed effect",
    .begin = begin_deed_effect,
    .rolled = [](Battle& battle, const Task& task, int injuries) { battle.system().lose(battle, task.unit, injuries); },
    .choices = list_deed_effects,
    .standing_order = [](const Battle&, const Task& task) { return Choice{Act::lose_strength, task.unit}; },
    .chosen = apply_deed_effect};

void check_chance(Battle& battle, int percent) { battle.then({&chance_check, nobody, nobody, percent}); }

void infiltrate(Battle& battle, int commander, UnitId unit, int percent) {
  battle.then({&infiltration, unit, static_cast<UnitId>(commander), percent});
}

void raise_banner(Battle& battle, UnitId id) {
  battle[id].mark(under_banner);
  // Q is a part of SP.
  if (battle.setup().kind == Kind::mass) battle[id].strength += battle.rules().banner_bonus;
}

void call_down_power(Battle& battle, int hero_camp, ZoneId zone) {
  for (const UnitId id : battle.unit_ids() | std::views::reverse) {
    if (battle.unit(id).camp != hero_camp && battle[id].on_field() && battle[id].place == zone) {
      battle.system().test_morale(battle, id, Cause::power);
    }
  }
}

void attempt_deed(Battle& battle, int hero_side, UnitId target) { battle.then({&deed, target, nobody, hero_side}); }

int lost_for_good(const Battle& battle, UnitId id) {
  return std::max(0, battle.unit(id).strength - battle[id].strength - battle[id].recoverable);
}

void raise_the_fallen(Battle& battle, UnitId id, int amount) {
  const int each = battle.setup().kind == Kind::skirmish ? battle.unit(id).type.hits : 1;
  const int raised = std::min(amount * each, lost_for_good(battle, id));
  battle[id].strength += raised;
  if (battle[id].status == Status::destroyed) battle[id].status = Status::steady;
  battle.tell(Happening::raised, id, raised);
}

}  // namespace muster::battle
