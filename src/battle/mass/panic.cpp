#include "battle/mass/panic.h"

#include <algorithm>

#include "battle/ground.h"
#include "battle/mass/command.h"
#include "battle/mass/morale.h"
#include "battle/rounds.h"

namespace muster::battle::mass {
namespace {

bool is_near_friend(const Battle& battle, UnitId source, UnitId other) {
  return other != source && !are_foes(battle, source, other) && battle[other].on_field() &&
         gap(battle, other, source) <= 1;
}

// Of the panicking units that the commander reaches, the likeliest to fail.
UnitId neediest(const Battle& battle, int commander) {
  const auto can_be_spared = [commander](const Battle& on, UnitId id) {
    return on[id].has(panicking) && commands(on, commander, id) && command_over(on, id) == Command::in_range;
  };
  return soonest(battle, can_be_spared, morale_of);
}

void offer_to_step_in(Battle& battle, const Task& task) {
  const UnitId id = neediest(battle, task.amount);
  if (id != nobody) battle.ask(Question::step_in, id, battle.setup().commanders[task.amount].side);
}

void decide_to_step_in(Battle& battle, const Task& task, Choice choice) {
  if (choice.act != Act::step_in) return;
  battle.state.commanders[task.amount].busy = true;
  battle.then({&stem_panic, nobody, nobody, task.amount});
}

void describe_stemming(Battle& battle, const Task& task) {
  Roll& roll = battle.roll(Purpose::step_in, Reading::single);
  roll.add_throw(nobody, nobody, 6).add("leadership", commanders_leadership(battle, task.amount));
  for (const int total : battle.rules().mass.step_in) roll.cut_at({total});
}

void spare_units(Battle& battle, const Task& task, int spared) {
  for (int i = 0; i < spared; ++i) {
    const UnitId id = neediest(battle, task.amount);
    if (id == nobody) return;
    battle[id].unmark(panicking);
    battle.tell(Happening::spared, id, task.amount);
  }
}

void test_the_panicking(Battle& battle, const Task& /*task*/) {
  for (const UnitId id : battle.unit_ids() | std::views::reverse) {
    if (!battle[id].has(panicking)) continue;
    battle[id].unmark(panicking);
    test_morale(battle, id, Cause::panic);
  }
}

void forget_chain(Battle& battle, const Task& /*task*/) {
  for (UnitState& unit : battle.state.units) unit.unmark(in_chain);
}

void test_mourners(Battle& battle, const Task& task) {
  for (const UnitId id : battle.unit_ids() | std::views::reverse) {
    if (is_near_friend(battle, task.unit, id)) test_morale(battle, id, Cause::friend_destroyed);
  }
}

}  // namespace

const Procedure step_in = {
    .name = "step in",
    .begin = offer_to_step_in,
    .choices = [](const Battle&, const Task&, Choices& choices) { choices = {{Act::step_in}, {Act::stand_aside}}; },
    .standing_order = [](const Battle&, const Task&) { return Choice{Act::step_in}; },
    .chosen = decide_to_step_in};
const Procedure stem_panic = {.name = "stem panic", .begin = describe_stemming, .rolled = spare_units};
const Procedure spread_panic = {.name = "spread panic", .begin = test_the_panicking};
const Procedure close_chain = {.name = "close chain", .begin = forget_chain};
const Procedure mourning = {.name = "mourning", .begin = test_mourners};

void start_panic(Battle& battle, UnitId source) {
  if (!battle.rules().morale) return;
  const bool new_chain = !battle[source].has(in_chain);
  bool spreads = false;
  for (const UnitId id : battle.unit_ids()) {
    if (!is_near_friend(battle, source, id) || battle[id].has(in_chain)) continue;
    battle[id].mark(in_chain | panicking);
    battle.tell(Happening::panic, source, 0, id);
    spreads = true;
  }
  if (!spreads) return;
  battle[source].mark(in_chain);
  if (new_chain) battle.then({&close_chain});
  battle.then({&spread_panic});
  for (int commander = 0; commander < std::ssize(battle.state.commanders); ++commander) {
    if (battle.state.commanders[commander].busy || neediest(battle, commander) == nobody) continue;
    return battle.then({&step_in, nobody, nobody, commander});
  }
}

}  // namespace muster::battle::mass
