#include "app/battle/line.h"

#include <algorithm>

#include "app/battle/line_forms.h"
#include "app/battle/playing.h"
#include "base/cutting.h"
#include "base/text.h"
#include "dice/roll.h"

namespace muster::app {
namespace {

using line_forms::Typed;

struct Grammar {
  PlayWord word;
  Json (*read)(Typed&);
};

std::vector<Grammar> grammar() {
  using namespace line_forms;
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
      {{"harass", "[[UNIT] TARGET]", "Horse archers ride in, shoot and ride back", "Orders"}, attack},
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
      {{"off", "NAME", "Switch a modifier off, on the waiting roll or the one just made", "Dice"},
       [](Typed& typed) { return Json{{"type", "switch"}, {"name", typed.rest.take_rest()}, {"on", false}}; }},
      {{"on", "NAME", "Switch it on again", "Dice"},
       [](Typed& typed) { return Json{{"type", "switch"}, {"name", typed.rest.take_rest()}, {"on", true}}; }},
      {{"pass", "[UNIT]", "Pass the waiting test without dice, or the one just failed", "Dice"}, on_a_roll},
      {{"fail", "[UNIT]", "Fail the waiting test, or the one just passed", "Dice"}, on_a_roll},
      {{"skip", "[UNIT]", "Do without the waiting roll, or the one just made", "Dice"}, on_a_roll},
      {{"overrule", "[UNIT]", "Go back to before the roll just made", "Dice"}, on_a_roll},
      {{"pause", "", "Stop before the next roll, to see its odds", "Dice"}, bare},
      {{"set", "NAME KEY VALUE", "strength, state, hidden, a resource, or any key of a unit", "Rulings"}, set_line},
      {{"rule", "KEY VALUE", "Change a rule from here on", "Rulings"}, rule_line},
      {{"place", "NAME ZONE", "Put a unit or commander anywhere", "Rulings"}, move_line},
      {{"add", "SIDE TROOPS", "Bring on a unit: add Company 6 light cavalry", "Rulings"}, add_line},
      {{"merge", "UNIT into UNIT", "What is left of one joins the other", "Rulings"}, merge_line},
      {{"goal", "SIDE [ZONE] [with UNIT] [hold N] [round N]", "It can win by taking a place, or holding out",
        "Rulings"},
       goal_line},
      {{"next", "UNIT", "It acts or strikes next", "Rulings"}, on_unit},
      {{"first", "SIDE", "It wins ties of order", "Rulings"},
       [](Typed& typed) { return Json{{"type", "first"}, {"side", typed.side()}}; }},
      {{"test", "UNIT", "It tests morale", "Rulings"}, on_unit},
      {{"sting", "UNIT [N]", "It loses heart: SP that it can recover", "Rulings"}, with_amount},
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
      {{"raise", "UNIT [N]", "Magic brings back some of its fallen", "Heroes"}, hero_line},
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

  const std::size_t word_ends = first_word(line).size();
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
    std::vector<std::string> names = {"help", "status", "map", "odds", "advice", "log", "report", "quit"};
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
