#include "formats/battle/ruleset.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/text.h"
#include "battle/roll.h"
#include "formats/battle/combat_table.h"

namespace muster::formats {
namespace {

using battle::Ruleset;

constexpr int largest_modifier = 100;
constexpr std::size_t most_thresholds = 20;

int chosen_rule(const Node& node) { return node.one_of(rule_choices().at(node.key())); }
int modifier(const Node& node) { return node.integer(-largest_modifier, largest_modifier, 0); }
int amount(const Node& node) { return node.integer(0, largest_modifier, 0); }
int positive(const Node& node) { return node.integer(1, largest_modifier, 1); }
int creatures(const Node& node) { return node.integer(1, battle::most_in_a_unit); }

std::vector<int> rising(const Node& list, int most) {
  std::vector<int> numbers;
  for (const Node& item : list.items()) numbers.push_back(item.integer(1, most));
  std::ranges::sort(numbers);
  return numbers;
}

battle::Share read_share(const Node& node) {
  const std::vector<Node> parts = node.items();
  if (parts.size() != 2) throw node.error(node.key() + " must be a fraction", "Write three quarters as [3, 4].");
  const int denominator = positive(parts[1]);
  return {parts[0].integer(0, denominator), denominator};
}

std::array<int, 4> read_band_penalties(const Node& table) {
  table.allow_only({"green", "yellow", "red"});
  return {modifier(table["green"]), modifier(table["yellow"]), modifier(table["red"]), 0};
}

battle::MassRules read_mass_rules(const Node& root) {
  battle::MassRules rules{.morale_trigger = amount(root["morale_trigger"]),
                          .morale_target = positive(root["morale_target"]),
                          .morale_from_strength = chosen_rule(root["morale_base"]) == 1,
                          .morale_tie_passes = root["morale_tie_passes"].flag(),
                          .six_always_passes = root["six_always_passes"].flag(),
                          .panic_penalty = modifier(root["panic_penalty"]),
                          .fall_back_cost = amount(root["fall_back_cost"]),
                          .buffer = root["buffer"].flag(),
                          .command_range = amount(root["command_range"]),
                          .out_of_command_penalty = modifier(root["out_of_command_penalty"]),
                          .rivalry_penalty = modifier(root["rivalry_penalty"]),
                          .step_in = rising(root["step_in"], largest_modifier),
                          .inspire_bonus = amount(root["inspire_bonus"]),
                          .warband_routs_at = amount(root["warband_routs_at"]),
                          .tiny_up_to = amount(root["tiny_up_to"]),
                          .tiny_bonus = modifier(root["tiny_bonus"]),
                          .foot_move = amount(root["foot_move"]),
                          .mounted_move = amount(root["mounted_move"]),
                          .missile_range = amount(root["missile_range"]),
                          .table = read_combat_table(root["combat_table"]),
                          .band_morale_penalty = read_band_penalties(root["band_morale_penalty"]),
                          .band_combat_penalty = read_band_penalties(root["band_combat_penalty"]),
                          .thresholds = rising(root["thresholds"], battle::most_in_a_unit),
                          .threshold_morale_penalty = modifier(root["threshold_morale_penalty"]),
                          .threshold_combat_penalty = modifier(root["threshold_combat_penalty"])};
  if (rules.thresholds.size() > most_thresholds) throw root["thresholds"].error("there are over 20 thresholds");
  if (rules.step_in.empty() || rules.step_in.size() > battle::Roll::most_cuts) {
    throw root["step_in"].error("step_in must have one to six numbers", "For example: step_in = [6, 8]");
  }
  const std::array benefits = {&rules.command_rerolls, &rules.command_ignores_first, &rules.command_steadies};
  for (const Node& benefit : root["command_benefits"].items()) *benefits.at(chosen_rule(benefit)) = true;
  return rules;
}

battle::SkirmishRules read_skirmish_rules(const Node& root) {
  return {.simultaneous = root["simultaneous"].flag(),
          .natural_one_misses = root["natural_one_misses"].flag(),
          .attacker_rolls_injuries = root["attacker_rolls_injuries"].flag(),
          .shield_bonus = modifier(root["shield_bonus"]),
          .melee_hits_on = positive(root["melee_hits_on"]),
          .ranged_hits_on = positive(root["ranged_hits_on"]),
          .training_bonus = modifier(root["training_bonus"]),
          .reach_bonus = modifier(root["reach_bonus"]),
          .charge_bonus = modifier(root["charge_bonus"]),
          .fortified_penalty = modifier(root["fortified_penalty"]),
          .marksman_training = amount(root["marksman_training"]),
          .marksman_bonus = modifier(root["marksman_bonus"]),
          .cover_penalty = modifier(root["cover_penalty"]),
          .normal_range = amount(root["normal_range"]),
          .extreme_range = amount(root["extreme_range"]),
          .extreme_range_penalty = modifier(root["extreme_range_penalty"]),
          .pike_line_dice = root["pike_line_dice"].integer(1, 5),
          .pike_bonus_against_foot = modifier(root["pike_bonus_against_foot"]),
          .pike_bonus_against_mounted = modifier(root["pike_bonus_against_mounted"]),
          .test_at_percent = amount(root["test_at_percent"]),
          .open_ground_depth = amount(root["open_ground_depth"])};
}

battle::DuelRules read_duel_rules(const Node& root) {
  return {.die = root["duel_die"].integer(2, 100),
          .stance_bonus = modifier(root["stance_bonus"]),
          .stance_injury = modifier(root["stance_injury"]),
          .training_bonus = modifier(root["duel_training_bonus"]),
          .reach_bonus = modifier(root["duel_reach_bonus"]),
          .outnumbered_penalty = modifier(root["outnumbered_penalty"]),
          .decisive_gap = positive(root["decisive_gap"]),
          .injury_penalty = modifier(root["injury_penalty"]),
          .down_on = positive(root["down_on"]),
          .dead_on = positive(root["dead_on"]),
          .shot_on = positive(root["duel_shot_on"]),
          .marksman_bonus = modifier(root["duel_marksman_bonus"]),
          .initiative_by_person = chosen_rule(root["initiative"]) == 1};
}

battle::ScaleRules read_scale_rules(const Node& table) {
  return {.warband = creatures(table["warband"]),
          .army = creatures(table["army"]),
          .army_base = amount(table["army_base"]),
          .warband_below = creatures(table["warband_below"]),
          .army_from = creatures(table["army_from"]),
          .between = rising(table["between"], battle::most_in_a_unit),
          .largest_size = creatures(table["largest_size"])};
}

battle::RosterRules read_roster_rules(const Node& table) {
  return {.quality_base = modifier(table["quality_base"]),
          .mounted_quality = modifier(table["mounted_quality"]),
          .captain = amount(table["captain"]),
          .no_captain = amount(table["no_captain"]),
          .hungry_training = modifier(table["hungry_training"])};
}

std::vector<battle::Grade> read_grades(const Node& table, int (*value_of)(const Node&)) {
  std::vector<battle::Grade> grades;
  for (const Node& entry : table.entries()) grades.push_back({word_form(entry.key()), value_of(entry)});
  std::ranges::stable_sort(grades, {}, &battle::Grade::value);
  return grades;
}

std::vector<battle::Armor> read_armors(const Node& root) {
  std::vector<battle::Armor> armors;
  std::vector<std::string> keys;
  for (const Node& save : root["saves"].entries()) {
    keys.push_back(save.key());
    armors.push_back({word_form(save.key()), amount(save), modifier(root["duel_armor"][save.key()]),
                      modifier(root["armor_quality"][save.key()])});
  }
  root["duel_armor"].allow_only(keys);
  root["armor_quality"].allow_only(keys);
  std::ranges::stable_sort(armors, std::greater(), &battle::Armor::save);
  return armors;
}

battle::Weapon read_weapon(const Node& node) {
  node.allow_only({"reach", "before_mounted", "missile", "standing_shots", "untrained_penalty", "injury"});
  return {.name = word_form(node.key()),
          .reach = positive(node["reach"]),
          .before_mounted = node["before_mounted"].flag(),
          .missile = node["missile"].flag(),
          .standing_shots = node["standing_shots"].integer(1, 10, 1),
          .untrained_penalty = modifier(node["untrained_penalty"]),
          .injury = modifier(node["injury"])};
}

std::vector<std::string> read_words(const Node& list, const std::vector<std::string>& known, std::string_view what) {
  std::vector<std::string> words;
  for (const Node& item : list.items()) words.push_back(known[item.one_of(known, what)]);
  return words;
}

battle::TroopType read_type(const Node& node, const Ruleset& rules) {
  node.allow_only({"weapons", "forbidden_armor", "moves", "hits", "charge_dice", "mounted", "pike_line"});
  battle::TroopType type{.name = word_form(node.key()),
                         .weapons = read_words(node["weapons"], names_of(rules.weapons), "weapon"),
                         .forbidden_armor = read_words(node["forbidden_armor"], names_of(rules.armors), "armor"),
                         .moves = node["moves"].integer(0, 20, 1),
                         .hits = positive(node["hits"]),
                         .charge_dice = node["charge_dice"].integer(1, 5, 1),
                         .mounted = node["mounted"].flag(),
                         .pike_line = node["pike_line"].flag()};
  if (type.weapons.empty()) throw node.error(type.name + " have no weapon", "Give them some: weapons = [\"sword\"]");
  return type;
}

}  // namespace

std::string_view default_rules_text() { return *embedded_file("data/rules.toml"); }

const Document& default_rules() {
  static const Document document = read_toml(default_rules_text(), "the built-in rules");
  return document;
}

const std::map<std::string, std::vector<std::string>>& rule_choices() {
  static const std::map<std::string, std::vector<std::string>> choices = {
      {"morale_base", {"quality", "strength"}},
      {"initiative", {"side", "person"}},
      {"command_benefits", {"reroll", "ignore first", "steady"}}};
  return choices;
}

const Ruleset& default_ruleset() {
  static const Ruleset rules = read_ruleset(default_rules());
  return rules;
}

Document complete_rules(const Document& house_rules) {
  const auto keys_of = [](const Node& table) {
    std::vector<std::string> keys;
    for (const Node& entry : table.entries()) keys.push_back(entry.key());
    return keys;
  };
  const Node defaults(default_rules());
  const Node given(house_rules);
  given.allow_only(keys_of(defaults));
  for (const char* closed : {"scales", "bands", "roster", "defaults"})
    given[closed].allow_only(keys_of(defaults[closed]));

  Document complete = default_rules();
  complete.merge(house_rules);
  // A save given under another name for an armor, such as "unarmored", is that armor's.
  for (const Node& save : given["saves"].entries()) {
    const std::string armor = key_form(Node(complete)["aliases"][save.key()].text());
    if (!defaults["saves"][armor]) continue;
    complete.root["saves"][armor] = amount(save);
    complete.root["saves"].erase(save.key());
  }
  return complete;
}

Ruleset read_ruleset(const Document& complete) {
  const Node root(complete);
  Ruleset rules{.morale = root["morale"].flag(),
                .spot_on = positive(root["spot_on"]),
                .flank_bonus = modifier(root["flank_bonus"]),
                .deed_on = positive(root["deed_on"]),
                .banner_bonus = amount(root["banner_bonus"]),
                .raised_sp = positive(root["raised_sp"]),
                .raised_fighters = positive(root["raised_fighters"]),
                .green_above = read_share(root["bands"]["green_above"]),
                .yellow_above = read_share(root["bands"]["yellow_above"]),
                .mass = read_mass_rules(root),
                .scales = read_scale_rules(root["scales"]),
                .roster = read_roster_rules(root["roster"]),
                .skirmish = read_skirmish_rules(root),
                .duel = read_duel_rules(root),
                .leadership = read_grades(root["leadership"], amount),
                .quality = read_grades(root["quality"], amount),
                .traits = read_grades(root["traits"], modifier),
                .training = read_grades(root["training"], positive),
                .armors = read_armors(root)};
  for (const Node& weapon : root["weapons"].entries()) rules.weapons.push_back(read_weapon(weapon));
  for (const Node& type : root["types"].entries()) rules.types.push_back(read_type(type, rules));
  for (const Node& alias : root["aliases"].entries()) rules.aliases[word_form(alias.key())] = word_form(alias.text());
  const auto read_default = [&](const char* key, const std::vector<std::string>& known) {
    rules.defaults[key] = known[root["defaults"][key].one_of(known)];
  };
  read_default("type", names_of(rules.types));
  read_default("armor", names_of(rules.armors));
  read_default("training", names_of(rules.training));
  read_default("sidearm", names_of(rules.weapons));
  return rules;
}

}  // namespace muster::formats
