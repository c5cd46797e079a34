#include "app/battle/roll_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "app/battle/throwing.h"
#include "app/battle/words.h"
#include "base/text.h"
#include "battle/stalemate.h"
#include "odds/binomial.h"

namespace muster::app {
namespace {

using battle::Purpose;
using battle::Reading;
using Counts = Stage::Counts;

std::string thrower(const Game& game, battle::UnitId id) {
  return id == battle::nobody ? "" : game.setup().units[id].name;
}

bool reads_table(const battle::Roll& roll) {
  return roll.purpose == Purpose::attack || roll.purpose == Purpose::defensive_fire;
}

std::string exchange_label(const Game& game, const battle::Roll& roll, int outcome) {
  if (outcome == 2) return "a tie: both check for injury";
  return thrower(game, roll.throw_list.at(outcome < 2 ? 0 : 1).unit) +
         (outcome % 4 == 0 ? " is struck down" : " checks for injury");
}

std::string outcome_label(const Game& game, const battle::Roll& roll, int outcome) {
  const auto either = [&](const char* no, const char* yes) { return outcome != 0 ? yes : no; };
  switch (roll.purpose) {
    case Purpose::attack:
    case Purpose::defensive_fire: {
      const int loss = game.setup().rules.mass.table.loss(roll.throw_list[0].strength, outcome);
      return loss == 0 ? "no effect" : with_commas(loss) + " SP";
    }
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

std::string stage_text(const Game& game, const battle::Roll& roll, const Stage& stage) {
  const battle::Throw& dice = roll.throw_list.at(stage.throw_index);
  const std::string modifiers = modifier_text(game, stage.throw_index);
  const std::string whose =
      roll.throw_count > 1 ? thrower(game, stage.counts == Counts::saves ? dice.target : dice.unit) + ", " : "";
  const std::string handful =
      fmt::format("{}{}d{}", whose, stage.dice == 1 ? "" : std::to_string(stage.dice), stage.sides);
  switch (stage.counts) {
    case Counts::hits:
      return fmt::format("{} to hit on {}{}", handful, face_needed(stage.succeeds_on),
                         modifiers.empty() ? "" : " (" + modifiers + ")");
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
    return fmt::format("{}, needing {} or under{}", text, dice.needs + dice.modifier,
                       modifiers.empty() ? "" : " (" + modifiers + ")");
  }
  if (!modifiers.empty()) text += " " + modifiers;
  if (!roll.is_test()) return text;
  const char* on = roll.purpose == Purpose::injury ? "down on" : roll.purpose == Purpose::death ? "dead on" : "needing";
  return fmt::format("{}, {} {}+", text, on, dice.needs);
}

const char* counted_word(Counts counts) {
  return counts == Counts::hits ? "hits" : counts == Counts::saves ? "saves" : "injuries";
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
    if (dice.unit != battle::nobody) shown["unit"] = thrower(game, dice.unit);
    if (dice.target != battle::nobody) shown["target"] = thrower(game, dice.target);
    if (dice.needs != 0) shown["needs"] = dice.needs;
    if (roll.reading == Reading::pools) shown.update({{"save", dice.saves_on}, {"hit_on", dice.hits_on()}});
  }
  return throws;
}

// Injuries in a few ranges, of which the first and last take in the tails.
Json injury_odds(const battle::Throw& pool) {
  constexpr int most_ranges = 7;
  constexpr double tail = 0.01;
  const odds::Binomial binomial(pool.dice, pool.injury_chance());
  const auto& chances = binomial.chances;
  const int size = static_cast<int>(chances.size());
  int low = 0;
  int high = size - 1;
  for (double below = chances[low]; below < tail;) below += chances[++low];
  for (double above = chances[high]; above < tail;) above += chances[--high];
  const int width = (high - low) / most_ranges + 1;
  Json ranges = Json::array();
  for (int from = low; from <= high; from += width) {
    const int first = from == low ? 0 : from;
    const int last = from + width > high ? size - 1 : from + width - 1;
    const int least = first == 0 && size > 1 ? 0 : binomial.lowest + first;
    const std::string span = first == last      ? std::to_string(least)
                             : last == size - 1 ? fmt::format("{}+", least)
                                                : fmt::format("{}–{}", least, binomial.lowest + last);
    ranges.push_back({{"label", span + (span == "1" ? " injury" : " injuries")},
                      {"chance", std::accumulate(chances.begin() + first, chances.begin() + last + 1, 0.0)}});
  }
  return ranges;
}

Json outcome_odds(const Game& game, const battle::Roll& roll) {
  Json odds = Json::array();
  for (const auto [outcome, chance] : battle::branches(roll)) {
    const std::string label = outcome_label(game, roll, outcome);
    if (label.empty()) continue;
    if (odds.empty() || odds.back()["label"] != label) odds.push_back({{"label", label}, {"chance", 0.0}});
    odds.back()["chance"] = odds.back()["chance"].get<double>() + chance;
  }
  return odds;
}

// Adds one handful to its throw's JSON, and returns it as {"text", "faces", "succeeds_on", "sum"} for a report.
Json describe_handful(const Game& game, const battle::Roll& roll, const Stage& stage, const Handful& handful,
                      Json& shown) {
  Json line = {{"text", stage_text(game, roll, stage)}};
  if (!handful.faces.empty()) line["faces"] = handful.faces;
  if (stage.counts == Counts::nothing) {
    const int modifier = roll.throw_list.at(stage.throw_index).modifier;
    const int total = roll.reading == Reading::contest ? handful.faces[0] + modifier
                                                       : roll.total(handful.faces.front(), handful.faces.back());
    shown.update({{"faces", handful.faces}, {"total", total}});
    if (total != handful.faces[0] || stage.dice > 1) line["sum"] = std::to_string(total);
    return line;
  }
  line["succeeds_on"] = stage.succeeds_on;
  if (stage.counts == Counts::hits) {
    line["sum"] = counted(handful.successes, "hit");
    shown["hits"] = handful.successes;
    if (!handful.faces.empty()) shown["faces"] = handful.faces;
    return line;
  }
  line["sum"] = with_commas(handful.successes) + (stage.counts == Counts::saves ? " saved" : " injured");
  shown["saves"] = {{"succeeds_on", stage.succeeds_on},
                    {"count", handful.successes},
                    {"by", stage.counts == Counts::saves ? "defender" : "attacker"}};
  if (!handful.faces.empty()) shown["saves"]["faces"] = handful.faces;
  return line;
}

std::string attackers_text(const Game& game, const battle::Throw& dice) {
  std::vector<std::string> names = {thrower(game, dice.unit)};
  for (const battle::UnitId id : game.battle().unit_ids()) {
    const battle::UnitState& helper = game.battle()[id];
    if (helper.has(battle::joins_attack) && helper.foe == dice.target) names.push_back(thrower(game, id));
  }
  return join(names, " and ");
}

}  // namespace

std::vector<ShownModifier> modifiers_of(const Game& game, int throw_index) {
  std::vector<ShownModifier> modifiers;
  for (const auto& [name, value] : game.battle().pending_roll().throw_list.at(throw_index).modifiers())
    modifiers.push_back({name, value});
  for (const Adjustment& adjustment : game.adjustments) {
    if (adjustment.throw_index != throw_index) continue;
    if (!adjustment.switches_off) modifiers.push_back({adjustment.name, adjustment.value});
    for (ShownModifier& modifier : modifiers) {
      if (adjustment.switches_off && modifier.name == adjustment.name) modifier.on = false;
    }
  }
  return modifiers;
}

std::string roll_heading(const Game& game, const battle::Roll& roll) {
  const battle::Throw& dice = roll.throw_list[0];
  const std::string unit = thrower(game, dice.unit);
  const std::string target = thrower(game, dice.target);
  const char* inspired = reads_table(roll) && game.battle()[dice.unit].has(battle::inspired) ? ", inspired" : "";
  if (roll.reading == Reading::pools && roll.throw_count > 1) {
    return fmt::format("Blows together: {} and {}", unit, thrower(game, roll.throw_list[1].unit));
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

Json roll_prompt(const Game& game) {
  const battle::Roll roll = adjusted_roll(game);
  const Stage stage = *next_stage(game);
  const battle::Throw& dice = roll.throw_list.at(stage.throw_index);
  Json prompt = {{"kind", "roll"},
                 {"purpose", word_for(roll.purpose)},
                 {"text", roll_heading(game, roll)},
                 {"throws", throws_json(game, roll)},
                 {"is_test", roll.is_test()},
                 {"stage",
                  {{"text", stage_text(game, roll, stage)},
                   {"dice", stage.dice},
                   {"sides", stage.sides},
                   {"throw", stage.throw_index}}}};
  if (reads_table(roll)) prompt["table_row"] = game.setup().rules.mass.table.row_of(dice.strength);
  if (stage.counts == Counts::nothing) {
    prompt["odds"] = outcome_odds(game, roll);
    return prompt;
  }
  battle::Throw left = dice;
  if (stage.counts != Counts::hits) left = {.dice = stage.dice, .saves_on = dice.saves_on};
  prompt["stage"]["counts"] = counted_word(stage.counts);
  prompt["odds"] = injury_odds(left);
  prompt["mean"] = left.dice * (left.injury_chance() / 36.0);
  return prompt;
}

void report_roll(Game& game, const battle::Roll& roll, battle::Outcome outcome) {
  Json throws = throws_json(game, roll);
  Json lines = Json::array();
  for (std::size_t thrown = 0; thrown < game.handfuls.size(); ++thrown) {
    const Stage stage = *stage_after(game, roll, thrown);
    lines.push_back(describe_handful(game, roll, stage, game.handfuls[thrown], throws[stage.throw_index]));
  }
  std::vector<std::string> results;
  for (int index = 0; index < roll.throw_count && roll.reading == Reading::pools; ++index) {
    throws[index]["injuries"] = outcome.at(index);
    results.push_back(counted(outcome.at(index), "injury", "injuries"));
  }
  const battle::Throw& first = roll.throw_list[0];
  Json& event = game.report("roll", roll_heading(game, roll), first.unit);
  event["purpose"] = word_for(roll.purpose);
  event["result"] = results.empty() ? outcome_label(game, roll, outcome[0]) : join(results, " and ");
  event["throws"] = std::move(throws);
  event["handfuls"] = std::move(lines);
  if (first.target != battle::nobody) event["target"] = thrower(game, first.target);
  if (reads_table(roll))
    event["cell"] = {{"row", game.setup().rules.mass.table.row_of(first.strength)}, {"column", outcome[0] + 1}};
}

}  // namespace muster::app
