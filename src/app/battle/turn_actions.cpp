#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "app/battle/action.h"
#include "app/battle/narration.h"
#include "app/battle/playing.h"
#include "app/battle/roll_words.h"
#include "app/battle/throwing.h"
#include "app/battle/words.h"
#include "base/text.h"
#include "battle/ground.h"
#include "battle/mass/orders.h"
#include "battle/system.h"
#include "battle/turns.h"
#include "dice/roll.h"
#include "formats/battle/field.h"

// Giving orders and throwing dice.
namespace muster::app {
namespace {

using battle::Act;
using battle::Choice;

void take_or_open(Game& game, Choice choice) {
  if (choice.act == Act::begin_round) return open_round(game);
  take_choice(game, choice);
}

void go_on(const Doing& doing) {
  Game& game = doing.game;
  if (game.step() == battle::Step::decision) return take_or_open(game, doing.battle().standing_order());
  do {
    throw_handful(game);
  } while (!game.handfuls.empty());
}

void choose(const Doing& doing) {
  if (doing.game.step() != battle::Step::decision)
    throw InputError("a roll is waiting, and not a choice", "Roll it first.");
  const battle::Choices choices = doing.battle().choices();
  take_or_open(doing.game, choices[doing.action.required("index").integer(0, static_cast<int>(choices.size()) - 1)]);
}

// Brings the game to a decision for the unit named, or for whichever is next.
void reach_turn(const Doing& doing) {
  Game& game = doing.game;
  if (at_round_opening(game)) {
    open_round(game);
    play_until_asked(game);
  }
  if (game.step() != battle::Step::decision || at_round_opening(game)) {
    throw InputError("no unit is waiting for that order", "Go on to its turn, or declare an attack in free play.");
  }
  if (!doing.action["unit"]) return;
  const battle::UnitId id = doing.unit_on_field();
  const battle::Decision asked = doing.battle().decision();
  if (asked.unit == id) return;
  const auto has_no_turn = [&] {
    return InputError(fmt::format("{} cannot be given an order now", doing.name(id)),
                      "It has acted, is shaken or engaged, or its side's turn has not come. Free play needs no turn.");
  };
  if (!battle::is_waiting(doing.battle(), id) || game.setup().units[id].side != asked.side) throw has_no_turn();
  battle::call_up(doing.battle(), id);
  if (game.settle() != battle::Step::decision || doing.battle().decision().unit != id) throw has_no_turn();
}

// How well a legal choice answers an order: 0 best, and nothing if it does not.
std::optional<int> fit_of(Choice choice, Choice order) {
  if (order.target != battle::nobody && choice.target != order.target) return std::nullopt;
  if (order.zone != battle::nowhere && choice.zone != order.zone) return std::nullopt;
  if (choice.act == order.act) return choice == order ? 0 : 1;
  // In a skirmish a unit attacks by advancing, and shoots or fights on by holding.
  const bool aimed = choice.target != battle::nobody;
  if (choice.act == Act::hold && aimed && (order.act == Act::attack || order.act == Act::shoot)) return 2;
  if (choice.act == Act::harass && order.act == Act::shoot) return 3;
  if (choice.act == Act::advance && order.act == Act::attack) return 4;
  return std::nullopt;
}

Choice choice_for(const Doing& doing, Choice order) {
  const Choice standing = doing.battle().standing_order();
  std::optional<std::pair<int, bool>> best_fit;
  Choice best;
  std::vector<std::string> labels;
  for (const Choice choice : doing.battle().choices()) {
    if (constexpr std::size_t most_listed = 8; labels.size() < most_listed)
      labels.push_back(choice_label(doing.game, choice));
    const auto fit = fit_of(choice, order);
    if (!fit || (best_fit && *best_fit <= std::pair(*fit, choice != standing))) continue;
    best_fit = {*fit, choice != standing};
    best = choice;
  }
  if (best_fit) return best;
  throw InputError(fmt::format("{} cannot do that now", doing.name(doing.battle().decision().unit)),
                   fmt::format("Choose from: {}.", join(labels, "; ")));
}

// The name of a patch stands for whichever of its hexes the unit can get to.
battle::ZoneId zone_ordered(const Doing& doing) {
  if (!doing.action["zone"]) return battle::nowhere;
  const battle::Field& field = doing.battle().field();
  const battle::Destination place = formats::destination_at(field, doing.action["zone"].text());
  for (const Choice choice : doing.battle().choices()) {
    if (choice.zone != battle::nowhere && field.is_at(choice.zone, place)) return choice.zone;
  }
  return place.zone;
}

void give_order(const Doing& doing) {
  const formats::Node& action = doing.action;
  reach_turn(doing);
  const Choice choice =
      choice_for(doing, {static_cast<Act>(action.required("act").one_of(act_words())),
                         action["target"] ? doing.unit_on_field("target") : battle::nobody, zone_ordered(doing)});
  for (const formats::Node& name : action["with"].items()) {
    doing.need(battle::Kind::mass);
    const battle::UnitId helper = doing.unit_on_field(name);
    if (choice.act != Act::attack ||
        !battle::mass::can_join(doing.battle(), helper, doing.battle().decision().unit, choice.target)) {
      throw InputError(doing.name(helper) + " cannot join this attack", "It must be steady, in range, and yet to act.");
    }
    battle::mass::commit_to_attack(doing.battle(), helper, choice.target);
  }
  take_choice(doing.game, choice);
}

void check_declared(const Doing& doing, const battle::FreeAttack& attack) {
  const battle::Kind kind = doing.game.setup().kind;
  const battle::Unit& attacker = doing.battle().unit(attack.unit);
  std::vector<battle::UnitId> all = attack.with;
  all.insert(all.end(), {attack.unit, attack.target});
  std::ranges::sort(all);
  if (std::ranges::adjacent_find(all) != all.end())
    throw InputError("a unit is named twice in this attack", "Name each once.");
  if (!attack.with.empty()) doing.need(battle::Kind::mass);
  if (attack.charging || attack.pike_line) doing.need(battle::Kind::skirmish);
  if (attack.flank && kind == battle::Kind::duel)
    throw InputError("a duel has no flanks", "Add a modifier to the roll instead.");
  if (attack.ranged && (attack.charging || attack.pike_line))
    throw InputError("a shot is neither a charge nor a pike line");
  if (attack.ranged && kind != battle::Kind::mass && !attacker.weapon.missile) {
    throw InputError(attacker.name + " has nothing to shoot with", "Attack in melee, or set its weapon.");
  }
}

void declare_attack(const Doing& doing) {
  const formats::Node& action = doing.action;
  battle::FreeAttack attack{.unit = doing.unit_on_field(),
                            .target = doing.unit_on_field("target"),
                            .charging = action["charging"].flag(),
                            .flank = action["flank"].flag(),
                            .ranged = action["ranged"].flag(),
                            .pike_line = action["pike_line"].flag()};
  for (const formats::Node& helper : action["with"].items()) attack.with.push_back(doing.unit_on_field(helper));
  check_declared(doing, attack);
  if (!doing.game.free_play || action["reason"]) {
    doing.rule(fmt::format("{} attacked {} out of turn", doing.name(attack.unit), doing.name(attack.target)),
               attack.unit);
  }
  doing.battle().system().free_attack(doing.battle(), attack);
}

void type_faces(const Doing& doing) {
  doing.game.typed_faces.clear();
  for (const formats::Node& faces : doing.action["faces"].items()) {
    std::ranges::copy(dice::parse_faces(faces.text()), std::back_inserter(doing.game.typed_faces));
  }
  if (!doing.game.typed_faces.empty())
    doing.rule(fmt::format("the player's own dice, {}", fmt::join(doing.game.typed_faces, " ")));
}

void type_count(const Doing& doing) {
  doing.need_roll();
  int count = doing.action.required("count").integer(0, INT_MAX);
  const Stage stage = *next_stage(doing.game);
  if (doing.action["of"] && stage.counts != Stage::Counts::nothing) {
    const auto counted_as = static_cast<Stage::Counts>(1 + doing.action["of"].one_of({"hits", "saves", "injuries"}));
    if ((counted_as == Stage::Counts::hits) != (stage.counts == Stage::Counts::hits)) {
      throw InputError(stage.counts == Stage::Counts::hits ? "the hits come first" : "the hits are known already",
                       stage.counts == Stage::Counts::hits ? "Type: hits N" : "Type: saves N, or injuries N");
    }
    // Saves and injuries are two sides of the same dice.
    if (counted_as != stage.counts && count <= stage.dice) count = stage.dice - count;
  }
  doing.rule(fmt::format("the player's own dice, scoring {}", count));
  count_handful(doing.game, count);
}

int throw_named(const Doing& doing) {
  if (doing.game.step() != battle::Step::roll) return doing.action["throw"].integer(0, 1, 0);
  const Stage stage = *next_stage(doing.game);
  const int index = doing.action["throw"].integer(0, doing.battle().pending_roll().throw_count - 1, stage.throw_index);
  if (index < stage.throw_index || (index == stage.throw_index && stage.counts > Stage::Counts::hits)) {
    throw InputError("those dice have been thrown", "Undo them first, or type the number of saves that you rule.");
  }
  return index;
}

void add_modifier(const Doing& doing) {
  constexpr std::size_t most_adjustments = 50;
  if (doing.game.adjustments.size() >= most_adjustments) throw InputError("this roll has 50 modifiers already");
  const Adjustment added{throw_named(doing), doing.action["name"] ? doing.action["name"].name() : "ruling",
                         doing.action.required("value").integer(-100, 100)};
  doing.game.adjustments.push_back(added);
  doing.rule(
      fmt::format("{} on the next roll{}", with_sign(added.value), doing.action["name"] ? " for " + added.name : ""));
}

void switch_modifier(const Doing& doing) {
  doing.need_roll();
  const int index = throw_named(doing);
  std::vector<std::string> names;
  for (const ShownModifier& modifier : modifiers_of(doing.game, index)) names.push_back(modifier.name);
  const std::string name = names[doing.index_in(doing.action.required("name"), names, "modifier")];
  const bool on = doing.action.required("on").flag();
  std::erase_if(doing.game.adjustments, [&](const Adjustment& one) {
    return one.switches_off && one.throw_index == index && one.name == name;
  });
  if (!on) doing.game.adjustments.push_back({index, name, 0, true});
  doing.rule(fmt::format("\"{}\" {} on this roll", name, on ? "counts" : "does not count"));
}

void force(const Doing& doing) {
  doing.need_roll();
  const bool pass = doing.action.required("pass").flag();
  doing.rule(fmt::format("{} without dice ({})", pass ? "passed" : "failed",
                         roll_heading(doing.game, adjusted_roll(doing.game))));
  force_roll(doing.game, pass);
}

void skip(const Doing& doing) {
  doing.need_roll();
  doing.rule(fmt::format("skipped ({})", roll_heading(doing.game, adjusted_roll(doing.game))));
  skip_roll(doing.game);
}

void pause_before_roll(const Doing& doing) {
  doing.game.pause_at = doing.game.rolls;
  if (at_round_opening(doing.game) && !doing.game.free_play) open_round(doing.game);
}

void play_the_round(const Doing& doing) {
  play_through(doing.game, doing.game.round + (at_round_opening(doing.game) || doing.game.round == 0 ? 1 : 0));
}

void hand_over(const Doing& doing) {
  Game& game = doing.game;
  for (const int side :
       hand_over_command(game, doing.action.required("side").text(), doing.action.required("commander").text())) {
    game.report("note", fmt::format("Command of {} passed to: {}.", game.setup().sides[side].name,
                                    control_words()[static_cast<int>(game.controls[side])]));
  }
}

}  // namespace

std::vector<ActionType> turn_actions() {
  using Then = ActionType::Then;
  return {{"go", "", go_on},
          {"choose", "index", choose},
          {"order", "unit act target zone with", give_order},
          {"attack", "unit target with charging flank ranged pike_line", declare_attack},
          {"dice", "faces", type_faces},
          {"count", "count of", type_count},
          {"modifier", "value name throw", add_modifier, Then::stay},
          {"switch", "name on throw", switch_modifier, Then::stay},
          {"force", "pass unit", force},
          {"skip", "unit", skip},
          {"pause", "", pause_before_roll},
          {"round", "", play_the_round},
          {"finish", "", [](const Doing& doing) { play_through(doing.game, INT_MAX); }},
          {"command", "side commander", hand_over},
          {"dice_mode", "mode",
           [](const Doing& doing) {
             doing.game.asks_for_dice = doing.action.required("mode").one_of({"auto", "ask"}) == 1;
           }},
          {"free_play", "on", [](const Doing& doing) { doing.game.free_play = doing.action.required("on").flag(); }}};
}

}  // namespace muster::app
