#include "formats/battle/unit.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"
#include "battle/duel/wounds.h"
#include "battle/ground.h"
#include "battle/mass/strength.h"
#include "formats/battle/field.h"
#include "formats/battle/ruleset.h"

namespace muster::formats {
namespace {

using battle::Kind;
using battle::Ruleset;
using battle::Unit;

constexpr std::string_view every_kind = "mass skirmish duel";
constexpr std::array<UnitKey, 37> all_unit_keys = {{
    {"name", every_kind, "What it is called; no two units share a name"},
    {"side", every_kind, "Whose it is; its own name if left out"},
    {"notes", every_kind, "Anything that you want to remember"},
    {"count", every_kind, "How many fighters"},
    {"type", every_kind, "Its troop type"},
    {"weapon", every_kind, "One of its type's weapons"},
    {"sidearm", "skirmish duel", "What a unit that shoots uses in melee"},
    {"armor", every_kind, "Its armor"},
    {"shield", every_kind, "Only description, unless a house rule gives shields a bonus"},
    {"training", every_kind, "From untrained to elite. A mass battle takes Q from it if no quality is given"},
    {"captain", every_kind, "Its leader's name"},
    {"piercing", "skirmish", "Taken off the saves against its attacks"},
    {"hungry", "mass skirmish", "Lower quality, or lower training for morale tests"},
    {"zone", every_kind, "Where it starts"},
    {"objective", "mass skirmish", "A place that it marches to and holds"},
    {"target", "mass skirmish", "A foe that it goes after before any other"},
    {"arrives", every_kind, "The round in which a reserve comes on"},
    {"cover", every_kind, "Cover of its own, lost when it moves"},
    {"fortified", "skirmish", "Harder to hit in melee, until it moves"},
    {"surprised", "mass skirmish", "Caught unready in round 1"},
    {"hidden", "mass skirmish", "In ambush until it attacks or is spotted"},
    {"flanking", "mass skirmish", "Comes at the enemy from another direction than its friends"},
    {"orders", "mass skirmish", "What it does when nobody commands it: advance or hold"},
    {"when_shaken", "skirmish", "Fall back, surrender or hold"},
    {"sp", "mass", "Strength points outright, in place of T + L + Q"},
    {"size", "mass", "Troop size T, in place of one from its count"},
    {"leadership", "mass", "L, as a word or a number"},
    {"quality", "mass", "Q, as words or a number"},
    {"traits", "mass", "Each adds to its quality, or takes from it"},
    {"move", "mass", "Zones or hexes that it moves in a round"},
    {"range", "mass", "Zones or hexes that it strikes across"},
    {"terrifying", "mass", "A foe tests morale on first meeting it"},
    {"stacks", "mass", "It attacks together with every friend who can join in"},
    {"break_point", "mass", "It tests morale on falling below this SP, or a share such as 50%"},
    {"injuries", "duel", "Injuries already held"},
    {"stance", "duel", "A stance that he keeps"},
    {"lean", "duel", "Which way his stance roll leans: defensive, aggressive or none"},
}};

template <class Named>
const Named& named(const std::vector<Named>& items, const std::string& name) {
  return *std::ranges::find(items, name, &Named::name);
}

// The item that a word or its alias names.
template <class Named>
const Named& pick(const Node& node, const std::vector<Named>& items, const Ruleset& rules) {
  const auto alias = rules.aliases.find(word_form(node.text()));
  if (alias != rules.aliases.end() && std::ranges::count(items, alias->first, &Named::name) == 0 &&
      std::ranges::count(items, alias->second, &Named::name) > 0) {
    return named(items, alias->second);
  }
  return items[node.one_of(names_of(items))];
}

bool is_number(const Node& node) {
  return node.json().is_number() || (node.json().is_string() && parse_number(node.text()));
}

int read_grade(const Node& node, const std::vector<battle::Grade>& grades, int least, int most) {
  return is_number(node) ? node.integer(least, most) : grades[node.one_of(names_of(grades))].value;
}

bool lists(const battle::TroopType& type, const std::string& weapon) {
  return std::ranges::count(type.weapons, weapon) > 0;
}

void check_weapon(const Node& node, const Unit& unit, const Ruleset& rules) {
  if (lists(unit.type, unit.weapon.name)) return;
  const auto bearer =
      std::ranges::find_if(rules.types, [&](const auto& type) { return lists(type, unit.weapon.name); });
  const bool same_kind = named(rules.weapons, unit.type.weapons.front()).missile == unit.weapon.missile;
  if (bearer == rules.types.end() && same_kind) return;
  std::string mend = fmt::format("Give them one of: {}.", join(unit.type.weapons, ", "));
  if (bearer != rules.types.end()) mend += fmt::format(" Or write: type = \"{}\"", bearer->name);
  throw node.error(fmt::format("{} cannot carry a {}", unit.type.name, unit.weapon.name), mend);
}

void read_arms(const Node& node, const battle::Setup& setup, Unit& unit) {
  const Ruleset& rules = setup.rules;
  const auto or_default = [&](const char* key, const auto& items) {
    return node[key] ? pick(node[key], items, rules) : named(items, rules.defaults.at(key));
  };
  unit.type = or_default("type", rules.types);
  unit.armor = or_default("armor", rules.armors);
  unit.weapon =
      node["weapon"] ? pick(node["weapon"], rules.weapons, rules) : named(rules.weapons, unit.type.weapons.front());
  const battle::Weapon sidearm = or_default("sidearm", rules.weapons);
  unit.melee_weapon = unit.weapon.missile ? sidearm : unit.weapon;
  if (sidearm.missile) throw node["sidearm"].error("a sidearm must be a melee weapon", "Try sword, axe or spear.");
  if (node["type"] || setup.kind == Kind::skirmish) check_weapon(node["weapon"], unit, rules);
  if (std::ranges::count(unit.type.forbidden_armor, unit.armor.name) > 0) {
    std::vector<std::string> allowed = names_of(rules.armors);
    std::erase_if(allowed,
                  [&](const std::string& name) { return std::ranges::count(unit.type.forbidden_armor, name) > 0; });
    throw node["armor"].error(fmt::format("{} cannot wear {} armor", unit.type.name, unit.armor.name),
                              fmt::format("Give them one of: {}.", join(allowed, ", ")));
  }
  unit.training = node["training"] ? read_grade(node["training"], rules.training, rules.training.front().value,
                                                rules.training.back().value)
                                   : named(rules.training, rules.defaults.at("training")).value;
  unit.piercing = node["piercing"].integer(0, 100, 0);
  unit.shield = node["shield"].flag();
}

void read_posture(const Node& node, const battle::Setup& setup, Unit& unit) {
  const Node cover = node["cover"];
  unit.cover = cover && is_number(cover) ? cover.integer(0, 100) : static_cast<int>(cover.flag());
  unit.fortified = node["fortified"].flag();
  unit.surprised = node["surprised"].flag();
  unit.hidden = node["hidden"].flag() && setup.kind != Kind::duel;
  unit.flanking = node["flanking"].flag();
  unit.hungry = node["hungry"].flag();
  unit.arrives = node["arrives"].integer(1, 1000, 1);
  unit.zone = read_zone(node["zone"], setup);
  unit.objective = read_destination(node["objective"], setup);
  if (node["orders"]) {
    const bool holds = node["orders"].one_of({"hold", "advance", "attack"}) == 0;
    unit.orders = holds ? battle::StandingOrders::hold : battle::StandingOrders::advance;
  }
  if (node["when_shaken"]) {
    unit.when_shaken = static_cast<battle::WhenShaken>(node["when_shaken"].one_of({"fall back", "surrender", "hold"}));
  }
  unit.injuries = node["injuries"].integer(0, battle::duel::most_injuries, 0);
  if (setup.kind != Kind::duel) unit.injuries = 0;
  if (node["stance"])
    unit.stance = static_cast<battle::Stance>(1 + node["stance"].one_of({"defensive", "balanced", "aggressive"}));
  if (node["lean"]) unit.lean = read_lean(node["lean"]);
}

// The sum of numbers and words such as "elite, well armed", in any grouping.
int sum_of_words(const Node& list, const std::vector<battle::Grade>& grades) {
  int sum = 0;
  for (const Node& item : list.items()) {
    if (is_number(item)) {
      sum += item.integer(0, 100);
      continue;
    }
    std::string words = word_form(item.text());
    std::ranges::replace_if(words, [](char letter) { return letter == ',' || letter == '+' || letter == ';'; }, ' ');
    for (std::string_view rest = trim(words); !rest.empty(); rest = trim(rest)) {
      const auto opens = [&](const battle::Grade& grade) {
        return (std::string(rest) + " ").starts_with(grade.name + " ");
      };
      const auto grade = std::ranges::find_if(grades, opens);
      if (grade == grades.end()) throw unknown_word(list.key(), split(rest, ' ')[0], names_of(grades)).at(item.place());
      sum = std::clamp(sum + grade->value, -1000, 1000);
      rest.remove_prefix(grade->name.size());
    }
  }
  return sum;
}

void read_leadership_and_quality(const Node& node, const Ruleset& rules, Unit& unit) {
  const bool from_roster = node["training"] && !node["quality"] && !node["sp"];
  std::vector<battle::Grade> words = rules.quality;
  words.insert(words.end(), rules.traits.begin(), rules.traits.end());
  int quality = from_roster ? battle::mass::roster_quality(rules.roster, unit) : sum_of_words(node["quality"], words);
  quality += sum_of_words(node["traits"], rules.traits) + (unit.hungry ? named(rules.traits, "hungry").value : 0);
  unit.quality = std::max(0, quality);
  unit.leadership = node["leadership"] ? read_leadership(node["leadership"], rules)
                    : from_roster      ? battle::mass::roster_leadership(rules.roster, unit)
                                       : 0;
  unit.morale_from_strength = rules.mass.morale_from_strength || (node["sp"] && !node["quality"]);
}

int read_break_point(const Node& node, int strength) {
  if (!node || is_number(node)) return node.integer(0, battle::most_in_a_unit, 0);
  const std::string text(trim(node.text()));
  const auto percent = text.ends_with('%') ? parse_integer(text.substr(0, text.size() - 1)) : std::nullopt;
  if (!percent || *percent < 0 || *percent > 100)
    throw node.error("break_point cannot be " + text, R"(Write 3, or "50%".)");
  return static_cast<int>((strength * *percent + 99) / 100);
}

void read_strength_points(const Node& node, const battle::Setup& setup, Unit& unit) {
  const Ruleset& rules = setup.rules;
  read_leadership_and_quality(node, rules, unit);
  if (node["sp"]) {
    if (node["size"]) throw node["size"].error("sp already includes size", "Give one or the other.");
    unit.strength = node["sp"].integer(1, battle::most_in_a_unit);
  } else {
    if (!node["size"] && !node["count"])
      throw node.error(unit.name + " has no strength", "Give it a count, a size or sp.");
    // Several sizes are groups that have merged.
    double size = 0;
    for (const Node& group : node["size"].items()) size += group.number(0.01, battle::most_in_a_unit);
    constexpr double rounding_slack = 1e-9;
    unit.size = node["size"] ? static_cast<int>(std::clamp<double>(size + rounding_slack, 1, battle::most_in_a_unit))
                             : battle::mass::troop_size(rules.scales, setup.scale, unit.count);
    unit.strength = unit.size + unit.leadership + unit.quality;
  }
  unit.tiny = setup.scale.name == battle::Scale::Name::warband && unit.count > 0 && unit.count <= rules.mass.tiny_up_to;
  unit.terrifying = node["terrifying"].flag();
  unit.stacks = node["stacks"].flag();
  unit.move =
      node["move"].integer(0, 20, std::min(20, unit.type.mounted ? rules.mass.mounted_move : rules.mass.foot_move));
  unit.range =
      node["range"].integer(0, 100, battle::contact_gap(setup) + (unit.weapon.missile ? rules.mass.missile_range : 0));
  unit.break_below = read_break_point(node["break_point"], unit.strength);
}

}  // namespace

std::span<const UnitKey> unit_keys() { return all_unit_keys; }

Unit read_unit(const Node& node, const battle::Setup& setup) {
  Unit unit{.name = node.required("name").name(), .notes = node["notes"].text()};
  if (node["captain"] && !node["captain"].text().empty()) unit.captain = node["captain"].name();
  unit.count =
      (setup.kind == Kind::skirmish ? node.required("count") : node["count"]).integer(1, battle::most_in_a_unit, 0);
  read_arms(node, setup, unit);
  read_posture(node, setup, unit);
  switch (setup.kind) {
    case Kind::mass: read_strength_points(node, setup, unit); break;
    case Kind::skirmish: unit.strength = unit.count * unit.type.hits; break;
    case Kind::duel: unit.strength = 1; break;
  }
  return unit;
}

int read_leadership(const Node& node, const Ruleset& rules) { return read_grade(node, rules.leadership, 0, 100); }

battle::Stance read_lean(const Node& node) {
  constexpr std::array leans = {battle::Stance::defensive, battle::Stance::aggressive, battle::Stance::balanced};
  return leans.at(node.one_of({"defensive", "aggressive", "none"}));
}

battle::ZoneId read_zone(const Node& node, const battle::Setup& setup) {
  if (!node) return battle::nowhere;
  if (setup.field->layout() == battle::Layout::open) {
    throw node.error(fmt::format("{} needs a field, and this battle has none", node.key()),
                     "Add [[zone]] tables or a [grid].");
  }
  try {
    return find_passable_zone(*setup.field, node.text());
  } catch (const InputError& error) {
    throw error.at(node.place());
  }
}

battle::Destination read_destination(const Node& node, const battle::Setup& setup) {
  return read_zone(node, setup) == battle::nowhere ? battle::Destination() : destination_at(*setup.field, node.text());
}

}  // namespace muster::formats
