#include "base/hex.h"
#include "dice/generator.h"
#include "support/battles.h"

namespace muster::testing {
namespace {

class ScenarioDealer {
 public:
  ScenarioDealer(std::uint64_t seed, bool small) : dice_(seed), small_(small) {}

  Json deal() {
    scenario_["kind"] = pick({"mass", "skirmish", "mass", "skirmish", "duel"});
    deal_field();
    deal_rules();
    const int sides = one_in(6) && !small_ ? 3 : 2;
    const int units = small_ ? 1 + dice_.face(2) : sides + dice_.face(6);
    for (int index = 0; index < units; ++index) scenario_["unit"].push_back(deal_unit(index, index % sides));
    if (sides == 3 && one_in(2)) scenario_["allies"] = {"S0", "S2"};
    if (one_in(2)) scenario_["first"] = "S1";
    for (int index = 0; index < 3 && scenario_["kind"] == "mass" && one_in(2); ++index) deal_commander(index);
    deal_aims(units);
    return scenario_;
  }

 private:
  bool one_in(int sides) { return dice_.face(sides) == 1; }
  Json pick(const std::vector<Json>& choices) { return choices[dice_.below(choices.size())]; }
  void maybe(Json& table, const char* key, const std::vector<Json>& choices, int rarity = 4) {
    if (one_in(rarity)) table[key] = pick(choices);
  }

  void deal_field() {
    const int layout = dice_.face(3);
    if (layout == 1 && scenario_["kind"] != "mass") scenario_["distance"] = dice_.face(5) - 1;
    if (layout == 1) return;
    if (layout == 3) scenario_["grid"] = {{"columns", 3}, {"rows", 2}};
    for (int index = 0; index < (layout == 2 ? 4 : 6); ++index) {
      Json zone = {{"name", layout == 2 ? "Z" + std::to_string(index) : hex_name({1 + index / 2, 1 + index % 2})}};
      for (const char* key : {"cover", "fortified", "rough"}) maybe(zone, key, {true});
      if (index == 2 && one_in(4)) zone["impassable"] = true;
      if (!zone.contains("impassable")) places_.push_back(zone["name"]);
      scenario_["zone"].push_back(zone);
    }
  }

  void deal_rules() {
    Json& rules = scenario_["rules"] = Json::object();
    for (const char* key :
         {"simultaneous", "natural_one_misses", "attacker_rolls_injuries", "buffer", "six_always_passes"}) {
      maybe(rules, key, {true}, 3);
    }
    maybe(rules, "morale", {false}, 6);
    maybe(rules, "morale_tie_passes", {false});
    maybe(rules, "morale_trigger", {0, 2});
    maybe(rules, "morale_target", {6, 7, 9});
    maybe(rules, "morale_base", {"strength"});
    maybe(rules, "shield_bonus", {1});
    maybe(rules, "initiative", {"person"}, small_ ? 1'000'000 : 3);
    maybe(rules, "command_benefits", {Json::array(), Json::array({"ignore first"}), Json::array({"steady", "reroll"})},
          2);
    maybe(rules, "saves", {Json{{"heavy", 1}}, Json{{"none", 7}}});
    maybe(rules, "band_morale_penalty", {Json{{"red", 1}}});
    maybe(rules, "band_combat_penalty", {Json{{"yellow", 1}, {"red", 2}}});
  }

  Json deal_unit(int index, int side) {
    Json unit = {{"name", "U" + std::to_string(index)}, {"side", "S" + std::to_string(side)}};
    unit["type"] = pick({"infantry", "infantry", "pikemen", "archers", "cavalry", "horse archers"});
    unit["armor"] = pick({"none", "light", "medium", unit["type"] == "archers" ? "light" : "heavy"});
    unit["training"] = dice_.face(small_ ? 3 : 5);
    if (scenario_["kind"] != "duel")
      unit["count"] = dice_.face(small_ ? 4 : 20) * (scenario_["kind"] == "mass" ? 4 : 1);
    if (unit["type"] == "infantry") maybe(unit, "weapon", {"spear"}, 2);
    for (const char* key : {"cover", "fortified", "surprised", "hidden", "flanking", "terrifying", "shield", "hungry"})
      maybe(unit, key, {true}, 8);
    maybe(unit, "orders", {"hold", "advance"}, 6);
    maybe(unit, "when_shaken", {"hold", "surrender"});
    maybe(unit, "piercing", {1}, 6);
    maybe(unit, "break_point", {3, "50%"});
    maybe(unit, "stance", {"defensive", "aggressive"});
    maybe(unit, "lean", {"defensive", "aggressive", "none"});
    if (index >= 2) maybe(unit, "arrives", {2, 3});
    if (!places_.empty()) unit["zone"] = pick(places_);
    if (!places_.empty()) maybe(unit, "objective", places_, 6);
    return unit;
  }

  void deal_aims(int units) {
    maybe(scenario_["unit"][0], "target", {"U1"});
    maybe(scenario_["unit"][0], "stacks", {true});
    maybe(scenario_["rules"], "thresholds", {Json::array({3, 5})});
    if (one_in(5)) scenario_["goal"].push_back({{"side", "S1"}, {"round", dice_.face(4)}});
    if (places_.empty() || !one_in(3)) return;
    Json goal = {{"side", "S0"}, {"zone", pick(places_)}, {"hold", dice_.face(units)}};
    maybe(goal, "unit", {"U0"}, 2);
    scenario_["goal"].push_back(goal);
  }

  void deal_commander(int index) {
    Json commander = {
        {"name", "C" + std::to_string(index)}, {"side", index == 1 ? "S1" : "S0"}, {"leadership", dice_.face(4)}};
    maybe(commander, "range", {0, 1}, 2);
    maybe(commander, "unit", {index == 1 ? "U1" : "U0"}, 2);
    if (index == 2) commander["rival"] = "C0";
    scenario_["commander"].push_back(commander);
  }

  dice::Generator dice_;
  bool small_;
  Json scenario_;
  std::vector<Json> places_;
};

}  // namespace

Json random_scenario(std::uint64_t seed, bool small) { return ScenarioDealer(seed, small).deal(); }

}  // namespace muster::testing
