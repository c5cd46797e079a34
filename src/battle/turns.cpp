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

bool is_secret_order(const Battle& battle) {
  return battle.setup().kind == Kind::skirmish && battle.decision().question == Question::order;
}

}  // namespace

bool is_waiting(const Battle& battle, UnitId id) {
  const Procedure* phase = phase_of(battle);
  return phase != nullptr && phase->waits(battle, id);
}

void call_up(Battle& battle, UnitId id) { phase_of(battle)->take_turn(battle, id); }

bool let_choose_first(Battle& battle, const std::vector<bool>& commanded) {
  std::vector<Task>& agenda = battle.state.agenda;
  if (battle.decision().question == Question::stance) {
    Task& other = agenda[agenda.size() - 2];
    if (other.procedure != &duel::pick_stance || !commanded[battle.unit(other.unit).side]) return false;
    std::swap(other, agenda.back());
    return true;
  }
  if (!is_secret_order(battle)) return false;
  for (const UnitId id : battle.unit_ids()) {
    if (!commanded[battle.unit(id).side] || !is_waiting(battle, id)) continue;
    call_up(battle, id);
    return true;
  }
  return false;
}

Battle view_of(const Battle& battle, int side) {
  Battle view = battle;
  view.log = nullptr;
  const bool secret_orders = is_secret_order(battle);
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
