#include "support/battles.h"

#include <fmt/format.h>

#include "app/battle/action.h"
#include "app/battle/line.h"
#include "app/battle/playing.h"
#include "app/battle/report.h"
#include "app/battle/service.h"
#include "app/battle/view.h"
#include "base/text.h"
#include "formats/battle/scenario.h"

namespace muster::testing {

Playing::Playing(std::string_view toml) : game(app::new_game(formats::read_toml(toml, "test"), {.seed = 1})) {
  std::ranges::fill(game.controls, app::Control::player);
  app::play_until_asked(game);
}

Playing& Playing::type(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) app::perform(game, app::action_from_line(game, line));
  return *this;
}

Json Playing::next_roll() {
  while (game.step() == battle::Step::decision) type({"go"});
  return prompt();
}

Playing& Playing::dice(const std::vector<std::string>& handfuls) {
  for (const std::string& handful : handfuls) {
    next_roll();
    type({handful});
  }
  return *this;
}

Json Playing::view() const { return app::view_of(game); }

Json Playing::unit(std::string_view name) const {
  const Json units = view()["units"];
  for (const Json& one : units) {
    if (one["name"] == std::string(name)) return one;
  }
  throw std::out_of_range("no such unit");
}

std::string Playing::modifiers(int throw_index) {
  std::vector<std::string> named;
  const Json roll = next_roll();
  for (const Json& modifier : roll.at("throws").at(throw_index).at("modifiers")) {
    if (modifier["on"] == true)
      named.push_back(fmt::format("{} {:+}", modifier["name"].get<std::string>(), modifier["value"].get<int>()));
  }
  return join(named, ", ");
}

std::string Playing::log() const { return app::show_events(game.events, {}); }

battle::Setup setup_of(std::string_view toml) { return formats::read_scenario(formats::read_toml(toml, "test")); }

}  // namespace muster::testing
