#include "app/battle/saved.h"

#include <algorithm>

#include "base/error.h"
#include "battle/system.h"

namespace muster::battle {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CommanderState, place, inspirations_spent, busy, lost, undermined)

}  // namespace muster::battle

namespace muster::app {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Adjustment, throw_index, name, value, switches_off)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Handful, successes, faces)

namespace {

// A list rather than an object, since every step saves every unit.
template <class UnitState, class Visit>
void visit_fields(UnitState& unit, Visit visit) {
  visit(unit.strength, unit.recoverable, unit.fresh_loss, unit.marks, unit.place, unit.came_from, unit.destination,
        unit.foe, unit.status, unit.order, unit.stance, unit.lean, unit.injuries, unit.initiative,
        unit.inspirations_spent, unit.buffer_spent);
}

template <class AnyGame, class Visit>
void visit_settings(AnyGame& game, Visit visit) {
  visit("seed", game.seed);
  visit("draws", game.draws);
  visit("orders_given", game.orders_given);
  visit("round", game.round);
  visit("controls", game.controls);
  visit("asks_for_dice", game.asks_for_dice);
  visit("free_play", game.free_play);
  visit("end_reported", game.end_reported);
  visit("resources", game.resources);
  visit("typed_faces", game.typed_faces);
  visit("adjustments", game.adjustments);
  visit("handfuls", game.handfuls);
  visit("question", game.question);
  visit("rolls", game.rolls);
  visit("pause_at", game.pause_at);
  visit("last_action", game.last_action);
  visit("aside", game.aside);
  visit("parent", game.parent);
  visit("commanders", game.battle().state.commanders);
  visit("first", game.battle().state.first);
  visit("clock", game.battle().state.clock);
  visit("winner", game.battle().state.winner);
  visit("held", game.battle().state.held);
  visit("goal_met", game.battle().state.goal_met);
}

bool fits_scenario(const Game& game) {
  const battle::Setup& setup = game.setup();
  const battle::State& state = game.battle().state;
  const auto within = [](int index, const auto& items) { return index >= -1 && index < std::ssize(items); };
  const auto& zones = setup.field->zones();
  const auto unit_fits = [&](const battle::UnitState& unit) {
    return unit.place >= 0 && within(unit.place, zones) && within(unit.came_from, zones) &&
           within(unit.destination, zones) && within(unit.foe, setup.units) && unit.strength >= 0 &&
           unit.status < battle::Status::unseen;
  };
  const auto task_fits = [&](const battle::Task& task) {
    return task.procedure != nullptr && within(task.unit, setup.units) &&
           (within(task.other, setup.units) || within(task.other, setup.commanders));
  };
  return state.commanders.size() == setup.commanders.size() && game.controls.size() == setup.sides.size() &&
         game.resources.size() == setup.heroes.size() && within(state.first, setup.sides) &&
         state.winner < setup.camps && within(state.goal_met, setup.goals) &&
         std::ranges::all_of(state.units, unit_fits) && std::ranges::all_of(state.agenda, task_fits);
}

}  // namespace

Json position_of(const Game& game) {
  Json position = {{"units", Json::array()}, {"agenda", Json::array()}};
  visit_settings(game, [&](const char* key, const auto& value) { position[key] = value; });
  for (const battle::UnitState& unit : game.battle().state.units) {
    visit_fields(unit, [&](const auto&... fields) {
      position["units"].push_back(std::array{static_cast<std::int64_t>(fields)...});
    });
  }
  for (const battle::Task& task : game.battle().state.agenda) {
    position["agenda"].push_back({task.procedure->name, task.unit, task.other, task.amount, task.manner});
  }
  return position;
}

Game game_at(Json scenario, const Json& position) {
  const auto damaged = [] {
    return InputError("the saved battle is damaged", "Undo its last step, or start it again.");
  };
  Game game(std::move(scenario));
  battle::State& state = game.battle().state;
  try {
    visit_settings(
        game, [&](const char* key, auto& value) { value = position.at(key).get<std::decay_t<decltype(value)>>(); });
    for (std::size_t id = 0; id < state.units.size(); ++id) {
      const Json& saved = position.at("units").at(id);
      std::size_t index = 0;
      visit_fields(state.units[id], [&](auto&... fields) { (saved.at(index++).get_to(fields), ...); });
    }
    state.agenda.clear();
    for (const Json& task : position.at("agenda")) {
      state.agenda.push_back({battle::find_procedure(game.setup().kind, task.at(0).get<std::string>()), task.at(1),
                              task.at(2), task.at(3), task.at(4)});
    }
  } catch (const Json::exception&) {
    throw damaged();
  }
  if (!fits_scenario(game)) throw damaged();
  game.settle();
  return game;
}

}  // namespace muster::app
