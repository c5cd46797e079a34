#include "app/battle/overruling.h"

#include "app/battle/action.h"
#include "app/battle/narration.h"
#include "app/battle/saved.h"
#include "app/battle/service.h"
#include "base/text.h"

namespace muster::app {
namespace {

bool has_modifier(const Json& roll, const std::string& name) {
  for (const Json& dice : roll["throws"]) {
    for (const Json& modifier : dice["modifiers"]) {
      if (fold(modifier["name"].get<std::string>()) == fold(name)) return true;
    }
  }
  return false;
}

bool is_meant(const Json& event, const formats::Node& action) {
  if (event["type"] != "roll") return false;
  if (action["roll"]) return event["number"] == action["roll"].json();
  if (action["unit"] && fold(event.value("unit", "")) != fold(action["unit"].text())) return false;
  if (action["type"].text() == "force") return event.value("passed", Json()) == !action.required("pass").flag();
  return action["type"].text() != "switch" || has_modifier(event, action.required("name").text());
}

std::int64_t roll_meant(const Json& events, const formats::Node& action) {
  for (auto event = events.rbegin(); event != events.rend(); ++event) {
    if (is_meant(*event, action)) return (*event)["number"];
  }
  const char* what = action["type"].text() != "force" ? "such roll"
                     : action["pass"].flag()          ? "failed test"
                                                      : "passed test";
  throw InputError(std::string("the last step had no ") + what + " to go back to",
                   "Undo back to an earlier one, or type pause to stop before the next.");
}

}  // namespace

bool looks_back(const Game& game, const Json& action) {
  const Json& type = action["type"];
  if (type == "overrule") return true;
  if (type != "force" && type != "skip" && type != "switch") return false;
  if (game.step() != battle::Step::roll) return true;
  return action.contains("unit") && action["unit"] != name_of(game, game.battle().pending_roll().throw_list[0].unit);
}

Rewind rewind_to_roll(const store::BattleBook& book, const store::BattleRecord& record, const Json& action) {
  const formats::Document meant = formats::document_of(action);
  const std::int64_t number = roll_meant(book.events(record.id, record.step - 1, record.step), formats::Node(meant));
  const Json played = load_battle(book, record.id).last_action;
  if (played.is_null()) throw InputError("that roll cannot be gone back to", "Rule on what came of it instead.");
  Game replay = load_battle(book, record.id, record.step - 1);
  if (replay.rolls == number && replay.step() == battle::Step::roll && replay.stops_for_roll())
    return {std::move(replay)};

  std::optional<store::BattleStep> step;
  Json scenario;
  replay.before_dice = [&](const Game& now) {
    if (now.rolls != number || step) return;
    scenario = now.scenario();
    step = {now.amended() ? scenario : Json(), position_of(now), now.events};
  };
  perform(replay, played);
  if (!step) throw InputError("that roll cannot be gone back to", "Undo the step instead.");
  Game game = game_at(std::move(scenario), step->position);
  game.pause_at = number;
  game.typed_faces.clear();
  step->position = position_of(game);
  return {std::move(game), std::move(step)};
}

}  // namespace muster::app
