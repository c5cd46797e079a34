#include "app/battle/roll_words.h"

#include <fmt/format.h>

#include "app/battle/narration.h"
#include "app/battle/words.h"
#include "base/text.h"
#include "battle/rounds.h"

namespace muster::app {
namespace {

using battle::Purpose;
using battle::Reading;
using Counts = Stage::Counts;

std::string exchange_label(const Game& game, const battle::Roll& roll, int outcome) {
  if (outcome == 2) return "a tie: both check for injury";
  return name_of(game, roll.throw_list.at(outcome < 2 ? 0 : 1).unit) +
         (outcome % 4 == 0 ? " is struck down" : " checks for injury");
}

std::string modifier_text(const Game& game, int throw_index) {
  std::vector<std::string> parts;
  for (const ShownModifier& modifier : modifiers_of(game, throw_index)) {
    if (modifier.on) parts.push_back(with_sign(modifier.value) + " " + modifier.name);
  }
  return join(parts, ", ");
}

std::string face_needed(int face) { return face > 6 ? "nothing" : fmt::format("{}+", face); }

std::string armor_text(const Game& game, const battle::Throw& pool) {
  const battle::Unit& target = game.setup().units[pool.target];
  const int piercing = game.setup().units[pool.unit].piercing;
  const int shield = target.shield ? game.setup().rules.skirmish.shield_bonus : 0;
  return (target.armor.name == "none" ? "no" : target.armor.name) + " armor" +
         (piercing != 0 ? fmt::format(", piercing {}", piercing) : "") +
         (shield != 0 ? ", " + with_sign(shield) + " shields" : "");
}

// What the die of a test must do, or those of a pool; empty for any other.
std::string aim_text(const battle::Roll& roll, const battle::Throw& dice) {
  if (roll.reading == Reading::pools) return "to hit on " + face_needed(dice.hits_on());
  if (roll.reading == Reading::under) return fmt::format("needing {} or under", dice.needs + dice.modifier);
  if (!roll.is_test()) return "";
  const char* on = roll.purpose == Purpose::injury ? "down on" : roll.purpose == Purpose::death ? "dead on" : "needing";
  return fmt::format("{} {}+", on, dice.needs);
}

std::string attackers_text(const Game& game, const battle::Throw& dice) {
  std::vector<std::string> names = {name_of(game, dice.unit)};
  for (const battle::UnitId id : game.battle().unit_ids()) {
    const battle::UnitState& helper = game.battle()[id];
    if (helper.has(battle::joins_attack) && helper.foe == dice.target) names.push_back(name_of(game, id));
  }
  return join(names, " and ");
}

}  // namespace

std::string roll_heading(const Game& game, const battle::Roll& roll) {
  const battle::Throw& dice = roll.throw_list[0];
  const std::string unit = name_of(game, dice.unit);
  const std::string target = name_of(game, dice.target);
  const char* inspired = reads_table(roll) && game.battle()[dice.unit].has(battle::inspired) ? ", inspired" : "";
  if (roll.reading == Reading::pools && roll.throw_count > 1) {
    return fmt::format("Blows together: {} and {}", unit, name_of(game, roll.throw_list[1].unit));
  }
  switch (roll.purpose) {
    case Purpose::first_side: return "Who goes first";
    case Purpose::spotting: return fmt::format("Lookout: {}, for an ambush", unit);
    case Purpose::chance: return game.question.empty() ? "Chance check" : "Chance: " + game.question;
    case Purpose::deed: return "A hero's deed against " + target;
    case Purpose::deed_injuries: return "The deed's toll on " + target;
    case Purpose::attack:
      return fmt::format("Attack: {} on {}, at SP {}{}", attackers_text(game, dice), target, dice.strength, inspired);
    case Purpose::defensive_fire: return fmt::format("Defensive fire: {}, at SP {}{}", unit, dice.strength, inspired);
    case Purpose::morale:
      if (roll.cause == battle::Cause::rally && game.setup().kind == battle::Kind::mass) return "Rally: " + unit;
      return fmt::format("Morale: {}, for {}", unit,
                         roll.cause == battle::Cause::rally ? "being shaken" : word_for(roll.cause));
    case Purpose::step_in: return "Stepping into the panic";
    case Purpose::melee: return fmt::format("Melee: {} on {}", unit, target);
    case Purpose::shooting: return fmt::format("Shooting: {} at {}", unit, target);
    case Purpose::pike_line: return fmt::format("Pike line: {} against {}", unit, target);
    case Purpose::initiative:
      return "Initiative: " + (game.setup().rules.duel.initiative_by_person
                                   ? unit
                                   : game.setup().sides[game.setup().units[dice.unit].side].name);
    case Purpose::stance: return "Stance: " + unit;
    case Purpose::exchange: return fmt::format("Exchange: {} and {}", unit, target);
    case Purpose::duel_shot: return fmt::format("Shot: {} at {}", unit, target);
    case Purpose::injury: return "Injury check: " + unit;
    default: return "Death roll: " + unit;
  }
}

std::string stage_text(const Game& game, const battle::Roll& roll, const Stage& stage) {
  const battle::Throw& dice = roll.throw_list.at(stage.throw_index);
  const std::string modifiers = modifier_text(game, stage.throw_index);
  const std::string whose =
      roll.throw_count > 1 ? name_of(game, stage.counts == Counts::saves ? dice.target : dice.unit) + ", " : "";
  const std::string handful =
      fmt::format("{}{}d{}", whose, stage.dice == 1 ? "" : std::to_string(stage.dice), stage.sides);
  switch (stage.counts) {
    case Counts::hits:
      return fmt::format("{} {}{}", handful, aim_text(roll, dice), modifiers.empty() ? "" : " (" + modifiers + ")");
    case Counts::saves:
      return fmt::format("{} to save on {} ({})", handful, face_needed(stage.succeeds_on), armor_text(game, dice));
    case Counts::injuries:
      return fmt::format("{} to injure on {} ({})", handful, face_needed(stage.succeeds_on), armor_text(game, dice));
    default: break;
  }
  std::string text = handful + (roll.reading == Reading::higher  ? ", the higher"
                                : roll.reading == Reading::lower ? ", the lower"
                                                                 : "");
  if (roll.reading == Reading::under) {
    return fmt::format("{}, {}{}", text, aim_text(roll, dice), modifiers.empty() ? "" : " (" + modifiers + ")");
  }
  if (!modifiers.empty()) text += " " + modifiers;
  return roll.is_test() ? text + ", " + aim_text(roll, dice) : text;
}

std::string outcome_label(const Game& game, const battle::Roll& roll, int outcome) {
  const auto either = [&](const char* no, const char* yes) { return outcome != 0 ? yes : no; };
  switch (roll.purpose) {
    case Purpose::attack:
    case Purpose::defensive_fire: {
      const int loss = game.setup().rules.mass.table.loss(roll.throw_list[0].strength, outcome);
      return loss == 0 ? "no effect" : with_commas(loss) + " SP";
    }
    case Purpose::first_side: return game.setup().sides[battle::side_going_first(game.setup(), outcome)].name;
    case Purpose::morale: return either("failed", "passed");
    case Purpose::spotting: return either("unseen", "spotted");
    case Purpose::chance: return either("no", "yes");
    case Purpose::deed: return either("no effect", "it works");
    case Purpose::duel_shot: return either("a miss", "a hit");
    case Purpose::injury: return either("still up", "down");
    case Purpose::death: return either("critical", "dead");
    case Purpose::step_in: return outcome == 0 ? "nobody spared" : fmt::format("{} spared", outcome);
    case Purpose::deed_injuries: return counted(outcome, "injury", "injuries");
    case Purpose::stance: return word_for(static_cast<battle::Stance>(outcome + 1));
    case Purpose::exchange: return exchange_label(game, roll, outcome);
    default: return "";
  }
}

Json throws_json(const Game& game, const battle::Roll& roll) {
  Json throws = Json::array();
  for (const battle::Throw& dice : roll.throws()) {
    Json modifiers = Json::array();
    for (const auto& [name, value, on] : modifiers_of(game, static_cast<int>(throws.size()))) {
      modifiers.push_back({{"name", name}, {"value", value}, {"on", on}});
    }
    Json& shown =
        throws.emplace_back(Json{{"dice", dice.dice}, {"sides", dice.sides}, {"modifiers", std::move(modifiers)}});
    if (dice.unit != battle::nobody) shown["unit"] = name_of(game, dice.unit);
    if (dice.target != battle::nobody) shown["target"] = name_of(game, dice.target);
    if (dice.needs != 0) shown.update({{"needs", dice.needs}, {"aim", aim_text(roll, dice)}});
    if (roll.reading == Reading::pools) shown.update({{"save", dice.saves_on}, {"hit_on", dice.hits_on()}});
  }
  return throws;
}

}  // namespace muster::app
