#include "app/battle/action.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/battle/playing.h"
#include "app/battle/words.h"
#include "base/text.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"

namespace muster::app {

int Doing::index_in(const formats::Node& name, const std::vector<std::string>& names, std::string_view what) const {
  return formats::index_of_name(names, name.text(), what);
}

battle::UnitId Doing::unit(const formats::Node& name) const {
  return static_cast<battle::UnitId>(index_in(name, formats::names_of(game.setup().units), "unit"));
}

battle::UnitId Doing::unit_on_field(const formats::Node& name_given) const {
  const battle::UnitId id = unit(name_given);
  if (battle()[id].on_field()) return id;
  throw InputError(fmt::format("{} is not on the field ({})", name(id), word_for(battle()[id].status)),
                   "Choose another, or bring it back by setting its state to steady.");
}

int Doing::commander(const std::string& key) const {
  const auto& commanders = game.setup().commanders;
  const auto found =
      std::ranges::find(commanders, fold(action[key].text()), [](const auto& one) { return fold(one.name); });
  return found == commanders.end() ? -1 : static_cast<int>(found - commanders.begin());
}

int Doing::side(const std::string& key) const {
  return index_in(action.required(key), formats::names_of(game.setup().sides), "side");
}

std::string Doing::value_text() const {
  const Json& value = action.required("value").json();
  return value.is_string() ? value.get<std::string>() : value.dump();
}

void Doing::need(battle::Kind kind) const {
  if (game.setup().kind == kind) return;
  throw InputError(fmt::format("that can be done only in a {}",
                               kind == battle::Kind::mass ? "mass battle" : formats::kind_name(kind)));
}

void Doing::need_roll() const {
  if (game.step() == battle::Step::roll) return;
  throw InputError("no roll is waiting", "Type pause to stop before the next, or overrule to go back to the last.");
}

void Doing::rule(const std::string& text, battle::UnitId id) const {
  const std::string reason(trim(action["reason"].text()));
  game.report("ruling", fmt::format("Ruling: {}{}.", text, reason.empty() ? "" : ", because " + reason), id);
}

void perform(Game& game, const Json& action) {
  std::vector<ActionType> types = turn_actions();
  for (const auto& more : {ruling_actions(), amending_actions(), hero_actions()})
    types.insert(types.end(), more.begin(), more.end());
  std::vector<std::string> names;
  names.reserve(types.size());
  for (const ActionType& type : types) names.push_back(formats::word_form(type.type));

  const formats::Document document = formats::document_of(action);
  const Doing doing{game, formats::Node(document)};
  const ActionType& type = types[doing.action.required("type").one_of(names, "action")];
  std::vector<std::string> keys = split_words(type.keys);
  keys.insert(keys.end(), {"type", "reason"});
  doing.action.allow_only(keys);
  if (game.finished() && !type.after_the_end) throw InputError("the battle is over", "Undo a step to go on with it.");

  game.last_action = action;
  const battle::State before = game.battle().state;
  const bool part_thrown = !game.handfuls.empty();
  type.perform(doing);
  // Dice already thrown belong to the roll as it stood.
  if (part_thrown && !game.handfuls.empty() && (game.amended() || !(game.battle().state == before))) {
    throw InputError("a roll is half made", "Finish it, or undo its first dice, and then try again.");
  }
  if (type.then == ActionType::Then::play_on) play_until_asked(game);
}

}  // namespace muster::app
