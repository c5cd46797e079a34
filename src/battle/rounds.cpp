#include "battle/rounds.h"

#include "battle/goals.h"
#include "battle/ground.h"
#include "battle/system.h"

namespace muster::battle {
namespace {

// A d6 where the sides can share its faces evenly.
int die_for_first(const Setup& setup) {
  const auto sides = static_cast<int>(setup.sides.size());
  return 6 % sides == 0 ? 6 : sides;
}

void describe_first(Battle& battle, const Task& /*task*/) {
  battle.roll(Purpose::first_side, Reading::single).add_throw(nobody, nobody, die_for_first(battle.setup()));
}

void settle_first(Battle& battle, const Task& /*task*/, int face) {
  battle.state.first = static_cast<std::int16_t>(side_going_first(battle.setup(), face));
  battle.tell(Happening::first_side, nobody, battle.state.first);
}

void bring_on_reserves(Battle& battle) {
  if (battle.setup().last_counted_round == 0) return;
  if (battle.state.clock < battle.setup().last_counted_round) ++battle.state.clock;
  for (const UnitId id : battle.unit_ids()) {
    if (battle[id].status != Status::reserve || battle.unit(id).arrives > battle.state.clock) continue;
    battle[id].status = Status::steady;
    if (foe_in(battle, id, battle[id].place) != nobody) battle[id].mark(intruder);
    note_arrival(battle, id);
    battle.tell(Happening::arrives, id, battle[id].place);
  }
}

void begin_round(Battle& battle, const Task& /*task*/, Choice /*choice*/) {
  bring_on_reserves(battle);
  battle.then({{&close_round}, {&new_round}});
  battle.system().play_round(battle);
}

void forget_the_round(Battle& battle, const Task& /*task*/) {
  for (const UnitId id : battle.unit_ids()) {
    UnitState& unit = battle[id];
    unit.unmark(round_marks);
    unit.order = Act::none;
    unit.destination = nowhere;
    unit.initiative = 0;
    if (unit.foe != nobody && !in_contact(battle, id, unit.foe)) unit.foe = nobody;
    if (unit.has(intruder) && foe_in(battle, id, unit.place) == nobody) unit.unmark(intruder);
  }
  for (CommanderState& commander : battle.state.commanders) commander.busy = false;
  if (!battle.setup().goals.empty()) battle.then({&judge_goals});
}

void judge(Battle& battle, const Task& /*task*/) {
  int camp = -1;
  for (const UnitId id : battle.unit_ids()) {
    if (!battle[id].on_field()) continue;
    if (camp >= 0 && battle.unit(id).camp != camp) return;
    camp = battle.unit(id).camp;
  }
  battle.end(camp);
}

}  // namespace

const Procedure roll_for_first = {.name = "roll for first", .begin = describe_first, .rolled = settle_first};

const Procedure new_round = {
    .name = "new round",
    .begin = [](Battle& battle, const Task&) { battle.ask(Question::round, nobody, -1); },
    .choices = [](const Battle&, const Task&, Choices& choices) { choices.push_back({Act::begin_round}); },
    .standing_order = [](const Battle&, const Task&) { return Choice{Act::begin_round}; },
    .chosen = begin_round};

const Procedure close_round = {.name = "close round", .begin = forget_the_round};
const Procedure verdict = {.name = "verdict", .begin = judge};

int side_going_first(const Setup& setup, int face) {
  const int die = die_for_first(setup);
  return (std::min(face, die) - 1) * static_cast<int>(setup.sides.size()) / die;
}

void leave_field(Battle& battle, UnitId id, Status status) {
  battle[id].status = status;
  battle.tell(Happening::leaves, id, static_cast<int>(status));
}

}  // namespace muster::battle
