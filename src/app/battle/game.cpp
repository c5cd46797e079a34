#include "app/battle/game.h"

#include "app/battle/narration.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"

namespace muster::app {

std::vector<std::string> control_words() {
  return {"player", "orders", "cautious", "steady", "reckless", "cunning", "general"};
}

Game::Game(Json scenario) {
  amend(std::move(scenario));
  amended_ = false;
  for (const battle::Hero& hero : setup_->heroes) resources.push_back(hero.resources);
}

void Game::amend(Json scenario) {
  auto setup = std::make_unique<battle::Setup>(formats::read_scenario(scenario));
  auto battle = std::make_unique<battle::Battle>(*setup);
  if (battle_) {
    const std::vector<battle::UnitState> opening = std::exchange(battle->state, battle_->state).units;
    battle->state.units.insert(battle->state.units.end(), opening.begin() + std::ssize(battle_->state.units),
                               opening.end());
    battle->state.clock = static_cast<std::int16_t>(std::min(round, setup->last_counted_round));
  }
  battle->log = log_.get();
  scenario_ = std::move(scenario);
  setup_ = std::move(setup);
  battle_ = std::move(battle);
  controls.resize(setup_->sides.size(), Control::orders);
  amended_ = true;
}

battle::Step Game::settle() {
  step_ = battle_->next();
  for (const battle::Event& event : std::exchange(*log_, {})) narrate(*this, event);
  return step_;
}

Json& Game::report(const std::string& type, const std::string& text, battle::UnitId unit) {
  Json& event = events.emplace_back(Json::object());
  event["round"] = round;
  event["type"] = type;
  event["text"] = text;
  if (unit != battle::nobody) event["unit"] = setup_->units[unit].name;
  return event;
}

std::vector<int> hand_over_command(Game& game, const std::string& side, const std::string& who) {
  std::vector<std::string> names = formats::names_of(game.setup().sides);
  names.emplace_back("all");
  const int named = formats::index_of_name(names, side, "side");
  const int control = formats::index_of_name(control_words(), who == "me" ? "player" : who, "commander");
  std::vector<int> sides;
  for (int index = 0; index < std::ssize(game.controls); ++index) {
    if (index != named && named != std::ssize(game.controls)) continue;
    game.controls[index] = static_cast<Control>(control);
    sides.push_back(index);
  }
  return sides;
}

}  // namespace muster::app
