#include "battle/mass/command.h"

#include <algorithm>

#include "battle/mass/morale.h"

namespace muster::battle::mass {
namespace {

auto commander_ids(const Battle& battle) {
  return std::views::iota(0, static_cast<int>(battle.state.commanders.size()));
}

bool reaches(const Battle& battle, int commander, UnitId id) {
  const ZoneId place = commanders_place(battle, commander);
  return place != nowhere &&
         battle.field().distance(battle[id].place, place) <= battle.setup().commanders[commander].range;
}

int own_inspirations(const Battle& battle, UnitId id) {
  return std::max(0, leadership_of(battle, id) - battle[id].inspirations_spent);
}

}  // namespace

int leadership_of(const Battle& battle, UnitId id) {
  return battle[id].has(leaderless) ? 0 : battle.unit(id).leadership;
}

int commanders_leadership(const Battle& battle, int commander) {
  return battle.state.commanders[commander].undermined ? 0 : battle.setup().commanders[commander].leadership;
}

ZoneId commanders_place(const Battle& battle, int commander) {
  const CommanderState& state = battle.state.commanders[commander];
  if (state.lost) return nowhere;
  if (state.place != nowhere) return state.place;
  const UnitState& escort = battle[battle.setup().commanders[commander].rides_with];
  return escort.on_field() ? escort.place : nowhere;
}

bool commands(const Battle& battle, int commander, UnitId id) {
  return battle.setup().commanders[commander].side == battle.unit(id).side && reaches(battle, commander, id);
}

std::vector<UnitId> units_under(const Battle& battle, int commander) {
  std::vector<UnitId> units;
  for (const UnitId id : battle.unit_ids()) {
    if (battle[id].on_field() && commands(battle, commander, id)) units.push_back(id);
  }
  return units;
}

Command command_over(const Battle& battle, UnitId id) {
  Command command = Command::none;
  for (const int index : commander_ids(battle)) {
    const Commander& commander = battle.setup().commanders[index];
    if (commander.side != battle.unit(id).side || commanders_place(battle, index) == nowhere) continue;
    if (reaches(battle, index, id)) {
      if (commander.rival >= 0 && reaches(battle, commander.rival, id)) return Command::disputed;
      command = Command::in_range;
    } else if (command == Command::none) {
      command = Command::out_of_range;
    }
  }
  return command;
}

int commanders_inspirations(const Battle& battle, int commander) {
  return std::max(0, commanders_leadership(battle, commander) - battle.state.commanders[commander].inspirations_spent);
}

int inspirations_for(const Battle& battle, UnitId id) {
  int left = own_inspirations(battle, id);
  for (const int commander : commander_ids(battle)) {
    if (commands(battle, commander, id)) left += commanders_inspirations(battle, commander);
  }
  return left;
}

void inspire(Battle& battle, UnitId id) {
  battle[id].mark(inspired);
  if (own_inspirations(battle, id) > 0) {
    ++battle[id].inspirations_spent;
    return;
  }
  for (const int commander : commander_ids(battle)) {
    if (!commands(battle, commander, id) || commanders_inspirations(battle, commander) == 0) continue;
    ++battle.state.commanders[commander].inspirations_spent;
    return;
  }
}

void lose_leader(Battle& battle, UnitId id) {
  battle[id].mark(leaderless);
  battle.tell(Happening::leader_lost, id);
  test_morale(battle, id, Cause::leader_lost);
}

void lose_commander(Battle& battle, int commander) {
  const std::vector<UnitId> bereft = units_under(battle, commander);
  battle.state.commanders[commander].lost = true;
  battle.tell(Happening::commander_lost, nobody, commander);
  for (const UnitId id : bereft | std::views::reverse) test_morale(battle, id, Cause::leader_lost);
}

}  // namespace muster::battle::mass
