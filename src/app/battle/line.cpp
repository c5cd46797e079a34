#include "app/battle/line.h"

#include <algorithm>

#include "app/battle/line_reader.h"
#include "app/battle/playing.h"
#include "base/text.h"
#include "battle/turns.h"
#include "dice/roll.h"
#include "formats/battle/phrase.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"

namespace muster::app {
namespace {

struct Typed {
  const Game& game;
  std::string word;
  LineReader rest;

  std::vector<std::string> units() const { return formats::names_of(game.setup().units); }
  std::vector<std::string> leaders() const {
    std::vector<std::string> names = units();
    for (const battle::Commander& commander : game.setup().commanders) names.push_back(commander.name);
    return names;
  }
  std::string unit() { return rest.take_name(units(), "unit"); }
  std::string leader() { return rest.take_name(leaders(), "unit"); }
  std::string side() { return rest.take_name(formats::names_of(game.setup().sides), "side"); }
  std::string zone() {
    rest.take_word("to");
    std::vector<std::string> names;
    for (const battle::Zone& zone : game.battle().field().zones()) names.push_back(zone.hex ? zone.label : zone.name);
    const auto name = rest.try_name(names);
    return name ? *name : rest.take_any("zone");
  }
  void skip_preposition() {
    static_cast<void>(rest.take_word("on") || rest.take_word("at") || rest.take_word("against"));
  }

  // Whether an order, rather than a ruling, is how this unit would act now.
  bool has_turn(const std::string& name) const {
    if (game.free_play || game.step() != battle::Step::decision || at_round_opening(game)) return false;
    const auto id = std::ranges::find(game.setup().units, name, &battle::Unit::name) - game.setup().units.begin();
    return id < std::ssize(game.setup().units) && game.setup().units[id].side == game.battle().decision().side &&
           battle::is_waiting(game.battle(), static_cast<battle::UnitId>(id));
  }
};

Json bare(Typed& typed) { return {{"type", typed.word}}; }
Json on_unit(Typed& typed) { return {{"type", typed.word}, {"unit", typed.unit()}}; }
Json plain_order(const std::string& act) { return {{"type", "order"}, {"act", act}}; }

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
  const bool declared = typed.word == "charge" || typed.word == "pikes" || !manner.empty() ||
                        (action.contains("unit") && typed.word != "advance" && !typed.has_turn(action["unit"]));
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

struct Grammar {
  PlayWord word;
  Json (*read)(Typed&);
};

std::vector<Grammar> grammar() {
  return {
      {{"go", "", "Take the standing order, or roll (so does Enter)", "Playing"},
       [](Typed&) { return Json{{"type", "go"}}; }},
      {{"round", "", "Play to the end of the round", "Playing"}, bare},
      {{"finish", "", "Play to the end of the battle", "Playing"}, bare},
      {{"undo", "", "Take back the last step", "Playing"}, bare},
      {{"redo", "", "Do it again, with the same dice", "Playing"}, bare},
      {{"command", "SIDE|all WHO", "me, orders, cautious, steady, reckless, cunning or general", "Playing"},
       [](Typed& typed) {
         const std::string side = typed.rest.take_word("all") ? "all" : typed.side();
         return Json{{"type", "command"}, {"side", side}, {"commander", typed.rest.take_any("commander")}};
       }},
      {{"free", "[off]", "Free play: no rounds, just declare attacks", "Playing"},
       [](Typed& typed) {
         return Json{{"type", "free_play"}, {"on", typed.rest.take_word("on") || !typed.rest.take_word("off")}};
       }},
      {{"attack", "[UNIT] TARGET [charging] [flank] [with UNIT|all]", "Out of turn, or with a manner, it is free play",
        "Orders"},
       attack},
      {{"shoot", "[UNIT] TARGET", "Shoot", "Orders"}, attack},
      {{"charge", "UNIT TARGET", "A charge, in free play", "Orders"}, attack},
      {{"pikes", "UNIT TARGET", "A pike line's strike, in free play", "Orders"}, attack},
      {{"advance", "[[UNIT] TARGET]", "Close with a foe", "Orders"}, attack},
      {{"hold", "[UNIT]", "Stand", "Orders"}, order_for_unit},
      {{"withdraw", "[UNIT]", "Give ground", "Orders"}, order_for_unit},
      {{"move", "[UNIT] ZONE", "Move; out of turn, it is a ruling", "Orders"}, move_line},
      {{"fall", "back [ZONE]", "After a failed test", "Orders"}, fall_back},
      {{"break", "", "After a failed test: break formation", "Orders"}, order_for_unit},
      {{"rout", "", "After a failed test: leave the field", "Orders"}, order_for_unit},
      {{"defensive", "", "A duel's stance", "Orders"}, order_for_unit},
      {{"balanced", "", "A duel's stance", "Orders"}, order_for_unit},
      {{"aggressive", "", "A duel's stance", "Orders"}, order_for_unit},
      {{"lean", "FIGHTER WAY", "His stance roll leans defensive, aggressive or none", "Orders"}, set_line},
      {{"dice", "mine | auto | FACES", "Stop for your own dice, roll for you, or use these faces next", "Dice"}, faces},
      {{"hits", "N", "Your dice scored so many hits", "Dice"}, count},
      {{"saves", "N", "So many saves", "Dice"}, count},
      {{"injuries", "N", "So many injuries", "Dice"}, count},
      {{"mod", "N [NAME]", "Add to the next roll", "Dice"}, modifier},
      {{"off", "NAME", "Switch a modifier off for this roll", "Dice"},
       [](Typed& typed) { return Json{{"type", "switch"}, {"name", typed.rest.take_rest()}, {"on", false}}; }},
      {{"on", "NAME", "Switch it on again", "Dice"},
       [](Typed& typed) { return Json{{"type", "switch"}, {"name", typed.rest.take_rest()}, {"on", true}}; }},
      {{"pass", "", "Pass this test without dice", "Dice"},
       [](Typed&) { return Json{{"type", "force"}, {"pass", true}}; }},
      {{"fail", "", "Fail it", "Dice"}, [](Typed&) { return Json{{"type", "force"}, {"pass", false}}; }},
      {{"skip", "", "Do not make this roll", "Dice"}, bare},
      {{"set", "NAME KEY VALUE", "strength, state, hidden, a resource, or any key of a unit", "Rulings"}, set_line},
      {{"rule", "KEY VALUE", "Change a rule from here on", "Rulings"}, rule_line},
      {{"place", "NAME ZONE", "Put a unit or commander anywhere", "Rulings"}, move_line},
      {{"add", "SIDE TROOPS", "Bring on a unit: add Company 6 light cavalry", "Rulings"}, add_line},
      {{"next", "UNIT", "It acts or strikes next", "Rulings"}, on_unit},
      {{"first", "SIDE", "It wins ties of order", "Rulings"},
       [](Typed& typed) { return Json{{"type", "first"}, {"side", typed.side()}}; }},
      {{"test", "UNIT", "It tests morale", "Rulings"}, on_unit},
      {{"sting", "UNIT [N]", "It loses SP that it can recover", "Rulings"}, with_amount},
      {{"recover", "UNIT [N]", "It gets them back", "Rulings"}, with_amount},
      {{"slay", "NAME", "A commander, or a unit's leader, is lost", "Rulings"},
       [](Typed& typed) { return Json{{"type", "lose_leader"}, {"unit", typed.leader()}}; }},
      {{"end", "[WINNER]", "End the battle", "Rulings"},
       [](Typed& typed) { return typed.rest.done() ? bare(typed) : Json{{"type", "end"}, {"winner", typed.side()}}; }},
      {{"note", "TEXT", "Write in the log", "Rulings"},
       [](Typed& typed) { return Json{{"type", "note"}, {"text", typed.rest.take_rest()}}; }},
      {{"chance", "PERCENT [QUESTION]", "A chance check", "Heroes"},
       [](Typed& typed) {
         const int percent = typed.rest.take_number("percentage");
         return Json{{"type", "chance"}, {"percent", percent}, {"question", typed.rest.take_rest()}};
       }},
      {{"inspire", "UNIT", "+1 SP for its next look-up", "Heroes"}, on_unit},
      {{"infiltrate", "NAME PERCENT", "Undo a leader. Any deed may end: by HERO spending RESOURCE", "Heroes"},
       hero_line},
      {{"banner", "UNIT", "Raise a banner over it", "Heroes"}, hero_line},
      {{"power", "[UNIT|ZONE]", "Every enemy there tests morale", "Heroes"}, hero_line},
      {{"deed", "UNIT", "Any other deed against it", "Heroes"}, hero_line},
      {{"duel", "NAME NAME", "Pause for a duel between two leaders", "Heroes"}, aside_line},
      {{"zoom", "UNIT UNIT", "Play one mass exchange as a skirmish", "Heroes"}, aside_line},
      {{"back", "", "Return from either, with its result", "Heroes"},
       [](Typed&) { return Json{{"type", "take_back"}}; }},
  };
}

// A bare number is a choice; at a roll, numbers are faces.
Json numbers_line(const Game& game, std::string_view line) {
  const std::vector<std::int64_t> numbers = dice::parse_faces(line);
  if (game.step() == battle::Step::roll) return {{"type", "dice"}, {"faces", numbers}};
  const std::int64_t choices = game.finished() ? 0 : std::ssize(game.battle().choices());
  if (numbers.size() == 1 && numbers[0] >= 1 && numbers[0] <= choices && !at_round_opening(game)) {
    return {{"type", "choose"}, {"index", numbers[0] - 1}};
  }
  throw InputError("there is no such choice",
                   "Type a number from the list. For faces of your own dice, type: dice 5 3");
}

}  // namespace

std::vector<PlayWord> play_words() {
  std::vector<PlayWord> words;
  for (const Grammar& entry : grammar()) words.push_back(entry.word);
  return words;
}

Json action_from_line(const Game& game, std::string_view line) {
  constexpr std::size_t longest_line = 100'000;
  if (line.size() > longest_line) throw InputError("the line is over 100,000 letters");
  line = trim(utf8_text(line));
  if (line.empty()) return {{"type", "go"}};
  if (line.find_first_not_of("0123456789, ") == std::string_view::npos) return numbers_line(game, line);

  const std::size_t word_ends = std::min(line.find(' '), line.size());
  std::string word = fold(line.substr(0, word_ends));
  if (word == "note") return {{"type", "note"}, {"text", trim(line.substr(word_ends))}};
  constexpr std::string_view because = " because ";
  const std::size_t reason_at = word == "chance" ? std::string_view::npos : line.find(because);
  std::vector<std::string> words = split_words(line.substr(0, reason_at));
  const bool signed_number = parse_integer(word).has_value();
  if (!signed_number) words.erase(words.begin());
  word = signed_number ? "mod" : word == "roll" ? "go" : word;

  const std::vector<Grammar> known = grammar();
  const auto entry = std::ranges::find(known, word, [](const Grammar& one) { return one.word.word; });
  if (entry == known.end()) {
    std::vector<std::string> names = {"help", "status", "odds", "advice", "log", "report", "quit"};
    for (const Grammar& one : known) names.emplace_back(one.word.word);
    throw unknown_word("command", word, names);
  }
  Typed typed{game, word, LineReader(std::move(words))};
  Json action = entry->read(typed);
  typed.rest.expect_end();
  if (reason_at != std::string_view::npos) action["reason"] = line.substr(reason_at + because.size());
  return action;
}

}  // namespace muster::app
