#include "app/battle/line_forms.h"

#include <algorithm>

#include "app/battle/playing.h"
#include "base/text.h"
#include "battle/turns.h"
#include "dice/roll.h"
#include "formats/battle/phrase.h"
#include "formats/battle/ruleset.h"

namespace muster::app::line_forms {
namespace {

Json plain_order(const std::string& act) { return {{"type", "order"}, {"act", act}}; }

}  // namespace

std::vector<std::string> Typed::units() const { return formats::names_of(game.setup().units); }

std::vector<std::string> Typed::leaders() const {
  std::vector<std::string> names = units();
  for (const battle::Commander& commander : game.setup().commanders) names.push_back(commander.name);
  return names;
}

std::string Typed::side() { return rest.take_name(formats::names_of(game.setup().sides), "side"); }

std::string Typed::zone() {
  rest.take_word("to");
  std::vector<std::string> names;
  for (const battle::Zone& zone : game.battle().field().zones()) names.push_back(zone.hex ? zone.label : zone.name);
  const auto name = rest.try_name(names);
  return name ? *name : rest.take_any("zone");
}

void Typed::skip_preposition() {
  static_cast<void>(rest.take_word("on") || rest.take_word("at") || rest.take_word("against"));
}

bool Typed::has_turn(const std::string& name) const {
  if (game.free_play || game.step() != battle::Step::decision || at_round_opening(game)) return false;
  const auto id = std::ranges::find(game.setup().units, name, &battle::Unit::name) - game.setup().units.begin();
  return id < std::ssize(game.setup().units) && game.setup().units[id].side == game.battle().decision().side &&
         battle::is_waiting(game.battle(), static_cast<battle::UnitId>(id));
}

Json bare(Typed& typed) { return {{"type", typed.word}}; }
Json on_unit(Typed& typed) { return {{"type", typed.word}, {"unit", typed.unit()}}; }

Json order_for_unit(Typed& typed) {
  Json action = plain_order(typed.word == "break" ? "break formation" : typed.word);
  typed.rest.take_word("formation");
  if (!typed.rest.done()) action["unit"] = typed.unit();
  return action;
}

Json attack(Typed& typed) {
  LineReader& rest = typed.rest;
  Json action = {{"type", "order"}, {"act", typed.word}};
  typed.skip_preposition();
  if (!rest.done()) action["target"] = typed.unit();
  Json manner = Json::object();
  const auto take_manner = [&] {
    for (const char* word : {"charging", "flank", "ranged"}) {
      if (rest.take_word(word)) return (manner[word] = true).get<bool>();
    }
    return false;
  };
  typed.skip_preposition();
  if (const auto second = rest.try_name(typed.units()))
    action.update({{"unit", action["target"]}, {"target", *second}});
  while (take_manner()) continue;
  for (bool more = rest.take_word("with"); more; more = rest.take_word("and")) {
    if (rest.take_word("all")) action["act"] = "joint attack";
    if (action["act"] != "joint attack") action["with"].push_back(typed.unit());
  }
  while (take_manner()) continue;
  const bool declared =
      typed.word == "charge" || typed.word == "pikes" || !manner.empty() ||
      (action.contains("unit") && typed.word != "advance" && typed.word != "harass" && !typed.has_turn(action["unit"]));
  if (!declared) return action;
  if (!action.contains("unit"))
    throw InputError("a declared attack names both units", "Type: attack UNIT TARGET charging");
  action.erase("act");
  action.update(manner);
  action["type"] = "attack";
  if (typed.word != "attack")
    action[typed.word == "shoot" ? "ranged" : typed.word == "pikes" ? "pike_line" : "charging"] = true;
  return action;
}

Json move_line(Typed& typed) {
  LineReader only_a_zone = typed.rest;
  const auto mover = typed.rest.take_word("to") ? std::nullopt : typed.rest.try_name(typed.leaders());
  if (!mover || typed.rest.done()) {
    typed.rest = only_a_zone;
    return {{"type", "order"}, {"act", "move"}, {"zone", typed.zone()}};
  }
  if (typed.word == "move" && typed.has_turn(*mover))
    return {{"type", "order"}, {"act", "move"}, {"unit", *mover}, {"zone", typed.zone()}};
  return {{"type", "move"}, {"unit", *mover}, {"zone", typed.zone()}};
}

Json fall_back(Typed& typed) {
  Json action = plain_order("fall back");
  typed.rest.take_word("back");
  if (!typed.rest.done()) action["zone"] = typed.zone();
  return action;
}

Json faces(Typed& typed) {
  if (typed.rest.take_word("mine")) return {{"type", "dice_mode"}, {"mode", "ask"}};
  if (typed.rest.take_word("auto")) return {{"type", "dice_mode"}, {"mode", "auto"}};
  return {{"type", "dice"}, {"faces", dice::parse_faces(typed.rest.take_rest())}};
}

Json count(Typed& typed) { return {{"type", "count"}, {"count", typed.rest.take_number("count")}, {"of", typed.word}}; }

Json modifier(Typed& typed) {
  Json action = {{"type", "modifier"}, {"value", typed.rest.take_number("modifier")}};
  if (!typed.rest.done()) action["name"] = typed.rest.take_rest();
  return action;
}

Json set_line(Typed& typed) {
  std::vector<std::string> names = typed.leaders();
  for (const battle::Hero& hero : typed.game.setup().heroes) names.push_back(hero.name);
  const std::string who = typed.rest.take_name(names, "unit");
  const std::string key = typed.word == "lean" ? "lean" : typed.rest.take_any("key");
  const std::string value = typed.rest.take_any("value");
  return {
      {"type", "set"}, {"unit", who}, {"key", key}, {"value", std::string(trim(value + " " + typed.rest.take_rest()))}};
}

Json rule_line(Typed& typed) {
  const std::string key = typed.rest.take_any("rule");
  const std::string value = typed.rest.take_rest();
  return {{"type", "rule"}, {"key", key}, {"value", Json::accept(value) ? Json::parse(value) : Json(value)}};
}

Json add_line(Typed& typed) {
  const std::string side = typed.side();
  Json unit = formats::unit_from_phrase(typed.rest.take_rest(), typed.game.setup().rules, typed.game.setup().kind);
  unit["side"] = side;
  return {{"type", "add"}, {"unit", unit}};
}

Json with_amount(Typed& typed) {
  Json action = on_unit(typed);
  if (!typed.rest.done()) action["amount"] = typed.rest.take_number("amount");
  return action;
}

Json hero_line(Typed& typed) {
  Json action = {{"type", "hero"}, {"deed", typed.word}};
  LineReader& rest = typed.rest;
  if (typed.word == "power") {
    if (const auto unit = rest.try_name(typed.units())) action["target"] = *unit;
  } else {
    action["target"] = typed.leader();
  }
  if (const auto amount = typed.word == "raise" ? rest.try_number() : std::nullopt) action["amount"] = *amount;
  if (typed.word == "infiltrate") action["percent"] = rest.take_number("percentage");
  if (rest.take_word("by")) action["hero"] = rest.take_name(formats::names_of(typed.game.setup().heroes), "hero");
  if (rest.take_word("spending")) action["resource"] = rest.take_rest();
  if (typed.word == "power" && !rest.done()) action["zone"] = typed.zone();
  return action;
}

Json aside_line(Typed& typed) {
  const std::string unit = typed.leader();
  typed.skip_preposition();
  return {{"type", typed.word}, {"unit", unit}, {"target", typed.leader()}};
}

Json on_a_roll(Typed& typed) {
  Json action = bare(typed);
  if (typed.word == "pass" || typed.word == "fail") action = {{"type", "force"}, {"pass", typed.word == "pass"}};
  if (!typed.rest.done()) action["unit"] = typed.unit();
  return action;
}

Json merge_line(Typed& typed) {
  Json action = on_unit(typed);
  typed.rest.take_word("into");
  action["into"] = typed.unit();
  return action;
}

Json goal_line(Typed& typed) {
  Json action = {{"type", "goal"}, {"side", typed.side()}};
  while (!typed.rest.done()) {
    if (typed.rest.take_word("with")) {
      action["unit"] = typed.unit();
    } else if (typed.rest.take_word("hold")) {
      action["hold"] = typed.rest.take_number("number of rounds");
    } else if (typed.rest.take_word("round")) {
      action["round"] = typed.rest.take_number("round");
    } else if (!action.contains("zone")) {
      action["zone"] = typed.zone();
    } else {
      break;
    }
  }
  return action;
}

}  // namespace muster::app::line_forms
