#include "formats/battle/scenario.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "base/text.h"
#include "battle/mass/strength.h"
#include "formats/battle/field.h"
#include "formats/battle/goals.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/unit.h"

namespace muster::formats {
namespace {

using battle::Kind;
using battle::Setup;

constexpr int most_sides = 50;
constexpr int most_leaders = 100;

constexpr std::array kind_words = {"mass", "skirmish", "duel"};

int side_named(const Node& node, const Setup& setup) { return index_named(node, names_of(setup.sides), "side"); }

Node side_of_unit(const Node& unit) { return unit["side"] ? unit["side"] : unit.required("name"); }

// Units, commanders and heroes are all called on by name, so no two may share one.
class RollCall {
 public:
  void add(const std::string& name, const Node& node) {
    if (names_.insert(fold(name)).second) return;
    throw node["name"].error(fmt::format("the name \"{}\" is used twice", name),
                             fmt::format("Call this one \"{} 2\".", name));
  }

 private:
  std::set<std::string> names_;
};

void read_alliances(const Node& allies, Setup& setup) {
  std::vector<int> leader(setup.sides.size());
  std::iota(leader.begin(), leader.end(), 0);
  const bool several = allies && allies.json().is_array() && !allies.json().empty() && allies.json().front().is_array();
  for (const Node& alliance : several ? allies.items() : std::vector{allies}) {
    for (const Node& member : alliance.items()) {
      const auto [kept, merged] =
          std::minmax({leader[side_named(alliance.items()[0], setup)], leader[side_named(member, setup)]});
      std::ranges::replace(leader, merged, kept);
    }
  }
  for (std::size_t side = 0; side < leader.size(); ++side) {
    setup.sides[side].camp = leader[side] == static_cast<int>(side) ? setup.camps++ : setup.sides[leader[side]].camp;
  }
}

void read_sides(const Node& root, const std::vector<Node>& units, Setup& setup) {
  std::set<std::string> seen;
  for (const Node& unit : units) {
    const std::string name = side_of_unit(unit).name();
    if (seen.insert(fold(name)).second) setup.sides.push_back({name});
    if (seen.size() > most_sides)
      throw unit.error("there are over 50 sides", "Give each unit a side: side = \"Company\"");
  }
  read_alliances(root["allies"], setup);
  if (setup.camps < 2) throw root["unit"].error("there is nobody to fight", "Add a [[unit]] of another side.");
  if (root["first"]) setup.first = side_named(root["first"], setup);
}

battle::Scale read_scale(const Node& scale, const std::vector<Node>& units, const battle::ScaleRules& rules) {
  using Name = battle::Scale::Name;
  if (!scale) {
    int largest = 0;
    for (const Node& unit : units) largest = std::max(largest, unit["count"].integer(1, battle::most_in_a_unit, 0));
    return battle::mass::fitting_scale(rules, largest);
  }
  if (scale.json().is_number() || parse_number(scale.text()))
    return {Name::number, scale.integer(1, battle::most_in_a_unit)};
  if (scale.one_of({"warband", "army"}) == 0) return {Name::warband, rules.warband};
  return {Name::army, rules.army};
}

void read_units(const std::vector<Node>& nodes, const std::vector<battle::ZoneId>& starts, Setup& setup,
                RollCall& names) {
  std::map<std::pair<battle::ZoneId, int>, battle::ZoneId> far_sides;
  for (const Node& node : nodes) {
    battle::Unit unit = read_unit(node, setup);
    unit.side = side_named(side_of_unit(node), setup);
    unit.camp = setup.sides[unit.side].camp;
    if (unit.zone == battle::nowhere) unit.zone = starts[unit.camp];
    const auto [far_side, is_new] = far_sides.try_emplace({unit.zone, unit.camp}, starts[unit.camp == 0 ? 1 : 0]);
    if (is_new && setup.field->layout() != battle::Layout::open)
      far_side->second = setup.field->farthest_from(unit.zone);
    unit.far_side = far_side->second;
    if (unit.arrives > 1) setup.last_counted_round = std::max(setup.last_counted_round, unit.arrives);

    const int copies = setup.kind == Kind::duel ? std::max(1, std::exchange(unit.count, 1)) : 1;
    if (std::ssize(setup.units) + copies > battle::most_units) {
      throw node.error("there are over 1,000 fighters", "Fight it as a skirmish: kind = \"skirmish\"");
    }
    for (int copy = 1; copy <= copies; ++copy) {
      battle::Unit& added = setup.units.emplace_back(unit);
      if (copies > 1) added.name += fmt::format(" {}", copy);
      names.add(added.name, node);
    }
  }
}

void check_opening(const Node& root, const Setup& setup) {
  std::set<int> present;
  for (const battle::Unit& unit : setup.units) {
    if (unit.arrives == 1) present.insert(unit.camp);
  }
  if (present.size() >= 2) return;
  throw root["unit"].error("the battle would be over before the reserves arrive",
                           "Two opposed sides each need a unit without `arrives`.");
}

void read_commanders(const Node& list, Setup& setup, RollCall& names) {
  const std::vector<Node> nodes = list.items();
  if (nodes.size() > most_leaders) throw list.error("there are over 100 commanders");
  for (const Node& node : nodes) {
    node.allow_only({"name", "side", "leadership", "range", "zone", "unit", "rival"});
    battle::Commander commander{.name = node.required("name").name(),
                                .side = side_named(node.required("side"), setup),
                                .leadership = read_leadership(node.required("leadership"), setup.rules),
                                .range = node["range"].integer(0, 1000, setup.rules.mass.command_range),
                                .zone = read_zone(node["zone"], setup)};
    if (node["unit"]) {
      if (node["zone"]) throw node["zone"].error("a commander rides with a unit or stands in a zone", "Remove one.");
      commander.rides_with = static_cast<battle::UnitId>(index_named(node["unit"], names_of(setup.units), "unit"));
    } else if (!node["zone"]) {
      commander.zone = std::ranges::find(setup.units, commander.side, &battle::Unit::side)->zone;
    }
    names.add(commander.name, node);
    setup.commanders.push_back(std::move(commander));
  }
  for (int index = 0; index < std::ssize(nodes); ++index) {
    if (!nodes[index]["rival"]) continue;
    const int rival = index_named(nodes[index]["rival"], names_of(setup.commanders), "commander");
    if (rival == index) throw nodes[index]["rival"].error("a commander cannot be his own rival", "Name another.");
    setup.commanders[index].rival = rival;
    if (!nodes[rival]["rival"]) setup.commanders[rival].rival = index;
  }
}

void read_heroes(const Node& list, Setup& setup) {
  if (list.items().size() > most_leaders) throw list.error("there are over 100 heroes");
  // A hero may well be a commander too, so heroes have a roll call of their own.
  RollCall names;
  for (const Node& node : list.items()) {
    node.allow_only({"name", "side", "resources"});
    battle::Hero& hero =
        setup.heroes.emplace_back(battle::Hero{node.required("name").name(), side_named(node.required("side"), setup)});
    for (const Node& resource : node["resources"].entries()) {
      hero.resources[word_form(resource.key())] = resource.integer(0, battle::most_in_a_unit);
    }
    names.add(hero.name, node);
  }
}

void note_idle_keys(const Node& root, const Setup& setup, std::vector<std::string>& warnings) {
  const std::string_view kind = kind_name(setup.kind);
  std::set<std::string> noted;
  const auto note = [&](const Node& node, std::string_view where) {
    if (!node || !noted.insert(node.key()).second) return;
    warnings.push_back(node.error(fmt::format("{} has no effect {}", node.key(), where)).describe());
  };
  const std::string in_this_kind = fmt::format("in a {}", setup.kind == Kind::mass ? "mass battle" : kind);
  for (const Node& unit : root["unit"].items()) {
    for (const UnitKey& key : unit_keys()) {
      if (key.kinds.find(kind) == std::string_view::npos) note(unit[std::string(key.key)], in_this_kind);
    }
  }
  if (setup.kind == Kind::mass) note(root["distance"], in_this_kind);
  if (setup.kind != Kind::mass) note(root["scale"], in_this_kind);
  if (setup.kind != Kind::mass && !root["commander"].items().empty()) note(root["commander"], in_this_kind);
  if (setup.kind == Kind::duel && !root["goal"].items().empty()) note(root["goal"], in_this_kind);
  if (setup.kind != Kind::skirmish) note(root["rough"], in_this_kind);
  if (setup.field->layout() != battle::Layout::open) note(root["distance"], "on a field with zones");
}

}  // namespace

Setup read_scenario(const Document& scenario, std::vector<std::string>* warnings) {
  const Node root(scenario);
  root.allow_only({"title", "notes", "kind", "first", "distance", "rough", "scale", "allies", "rules", "grid", "zone",
                   "unit", "commander", "hero", "goal"});
  const std::vector<Node> units = root["unit"].items();
  if (units.size() > battle::most_units) throw root["unit"].error("there are over 1,000 units", "Merge some of them.");
  std::vector<std::string> keys;
  for (const UnitKey& key : unit_keys()) keys.emplace_back(key.key);
  for (const Node& unit : units) unit.allow_only(keys);
  if (!root["kind"]) throw root.error("kind is missing", R"(Begin with: kind = "skirmish" (or "mass", or "duel").)");

  Setup setup{.title = root["title"].text(),
              .notes = std::string(trim(root["notes"].text())),
              .kind = static_cast<Kind>(root["kind"].one_of(kind_names())),
              .rules = read_ruleset(complete_rules(scenario.part("rules")))};
  read_sides(root, units, setup);
  if (trim(setup.title).empty())
    setup.title = fmt::format("{} against {}", setup.sides.front().name, setup.sides.back().name);
  setup.scale = read_scale(root["scale"], units, setup.rules.scales);
  RollCall names;
  read_units(units, read_field(root, setup), setup, names);
  check_opening(root, setup);
  read_aims(root, setup);
  read_commanders(root["commander"], setup, names);
  if (setup.kind != Kind::mass) setup.commanders.clear();
  read_heroes(root["hero"], setup);
  if (warnings != nullptr) note_idle_keys(root, setup, *warnings);
  return setup;
}

Setup read_scenario(const Json& scenario) { return read_scenario(document_of(scenario)); }

void add_house_rules(Document& scenario, const Document& rules) {
  // A rules file may keep the [rules] heading of the scenario that it was cut from.
  Document merged = rules.root.size() == 1 && rules.root.contains("rules") ? rules.part("rules") : rules;
  merged.merge(scenario.part("rules"));
  scenario.root["rules"] = merged.root;
  for (const auto& [path, place] : merged.places) scenario.places["/rules" + path] = place;
}

Json self_contained(const Document& scenario, const Setup& setup) {
  Json whole = scenario.root;
  whole["rules"] = complete_rules(scenario.part("rules")).root;
  hold_scale(whole, setup);
  return whole;
}

void hold_scale(Json& scenario, const Setup& setup) {
  if (setup.kind == Kind::mass) scenario["scale"] = scale_value(setup.scale);
}

std::vector<std::string> kind_names() { return {kind_words.begin(), kind_words.end()}; }

std::string_view kind_name(Kind kind) { return kind_words.at(static_cast<std::size_t>(kind)); }

Json scale_value(battle::Scale scale) {
  if (scale.name == battle::Scale::Name::number) return scale.creatures_per_point;
  return scale.name == battle::Scale::Name::warband ? "warband" : "army";
}

int index_named(const Node& node, const std::vector<std::string>& names, std::string_view what) {
  try {
    return index_of_name(names, node.text(), what);
  } catch (const InputError& error) {
    throw error.at(node.place());
  }
}

int index_of_name(const std::vector<std::string>& names, std::string_view name, std::string_view what) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) found = std::ranges::find(names, fold(trim(name)), fold);
  if (found == names.end()) throw unknown_word(what, name, names);
  return static_cast<int>(found - names.begin());
}

}  // namespace muster::formats
