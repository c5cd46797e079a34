#include "battle/goals.h"

#include <algorithm>

namespace muster::battle {
namespace {

// A place takes a steady unit in it, and no foe. Holding out takes only to be on the field.
bool is_holding(const Battle& battle, const Goal& goal) {
  const int camp = battle.setup().sides[goal.side].camp;
  bool held = false;
  for (const UnitId id : battle.unit_ids()) {
    if (!battle[id].on_field() || (goal.place && !battle.field().is_at(battle[id].place, goal.place))) continue;
    if (battle.unit(id).camp != camp) {
      if (goal.place) return false;
    } else if (goal.unit == nobody || goal.unit == id) {
      held |= !goal.place || battle[id].status == Status::steady;
    }
  }
  return held;
}

void weigh_goals(Battle& battle, const Task& /*task*/) {
  for (int index = 0; index < std::ssize(battle.setup().goals); ++index) {
    const Goal& goal = battle.setup().goals[index];
    std::uint8_t& held = battle.state.held.at(index);
    held = static_cast<std::uint8_t>(is_holding(battle, goal) ? std::min(held + 1, goal.hold) : 0);
    if (held < goal.hold || battle.state.clock < goal.round) continue;
    battle.state.goal_met = static_cast<std::int16_t>(index);
    return battle.end(battle.setup().sides[goal.side].camp);
  }
}

}  // namespace

const Procedure judge_goals = {.name = "judge goals", .begin = weigh_goals};

}  // namespace muster::battle
