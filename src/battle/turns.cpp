#include "battle/turns.h"

#include <algorithm>

#include "battle/duel/exchange.h"

namespace muster::battle {
namespace {

const Procedure* phase_of(const Battle& battle) {
  for (const Task& task : battle.state.agenda | std::views::reverse) {
    if (task.procedure->waits != nullptr) return task.procedure;
  }
  return nullptr;
}

}  // namespace

bool is_waiting(const Battle& battle, UnitId id) {
  const Procedure* phase = phase_of(battle);
  return phase != nullptr && phase->waits(battle, id);
}

void call_up(Battle& battle, UnitId id) { phase_of(battle)->take_turn(battle, id); }

Battle view_of(const Battle& battle, int side) {
  Battle view = battle;
  view.log = nullptr;
  const bool secret_orders = battle.setup().kind == Kind::skirmish && battle.decision().question == Question::order;
  for (const UnitId id : view.unit_ids()) {
    if (view.unit(id).camp == view.setup().sides[side].camp) continue;
    UnitState& foe = view[id];
    if (foe.has(hidden)) {
      foe = {.marks = hidden, .place = view.unit(id).zone, .status = Status::unseen};
    } else if (secret_orders) {
      foe.order = Act::none;
      foe.foe = foe.destination = nowhere;
      foe.unmark(began_engaged);
    } else if (foe.stance != Stance::none && battle.decision().question == Question::stance) {
      foe.stance = Stance::none;
      view.state.agenda.insert(view.state.agenda.end() - 1, {&duel::pick_stance, id});
    }
  }
  return view;
}

}  // namespace muster::battle
