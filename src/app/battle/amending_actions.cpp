#include <fmt/format.h>

#include <algorithm>

#include "app/battle/action.h"
#include "app/battle/narration.h"
#include "base/text.h"
#include "battle/deeds.h"
#include "formats/battle/ruleset.h"

// Rulings that rewrite the scenario in mid-battle.
namespace muster::app {
namespace {

void set_rule(const Doing& doing) {
  const std::string key = doing.action.required("key").text();
  Json change = doing.action.required("value").json();
  const auto steps = split(key, '.');
  for (const std::string_view step : steps | std::views::reverse) change = {{formats::key_form(step), change}};
  if (change.contains("open_ground_depth")) throw InputError("the field cannot be relaid in mid-battle");
  Json scenario = doing.game.scenario();
  scenario["rules"].merge_patch(change);
  doing.game.amend(std::move(scenario));
  doing.rule(fmt::format("the rule {} set to {}", key, doing.value_text()));
}

void add_unit(const Doing& doing) {
  const formats::Node added = doing.action.required("unit");
  doing.index_in(added.required("side"), formats::names_of(doing.game.setup().sides), "side");
  if (added["arrives"]) throw InputError("a unit that is added comes on at once", "Leave out `arrives`.");
  Json scenario = doing.game.scenario();
  scenario["unit"].push_back(added.json());
  doing.game.amend(std::move(scenario));
  doing.rule(added["name"].text() + " joined the battle");
}

void add_goal(const Doing& doing) {
  if (doing.game.setup().kind == battle::Kind::duel)
    throw InputError("a duel has no goals", "End it when you see fit.");
  Json goal = doing.action.json();
  for (const char* key : {"type", "reason"}) goal.erase(key);
  Json scenario = doing.game.scenario();
  if (scenario["goal"].is_object()) scenario["goal"] = Json::array({scenario["goal"]});
  scenario["goal"].push_back(std::move(goal));
  doing.game.amend(std::move(scenario));
  doing.rule(goal_text(doing.game.setup(), doing.game.setup().goals.back()));
}

// T before it is rounded, so that fractions add up.
double troops_in(const formats::Node& written, const battle::Unit& unit) {
  if (written["sp"]) return std::max(1, unit.strength - unit.leadership - unit.quality);
  double size = 0;
  for (const formats::Node& group : written["size"].items()) size += group.number(0, battle::most_in_a_unit);
  return written["size"] ? size : unit.size;
}

// The host's table, with what is left of the guest in it. Leader, quality and arms stay the host's.
Json enlarged(const Doing& doing, battle::UnitId host, battle::UnitId guest) {
  const battle::Battle& battle = doing.battle();
  const battle::Unit& joining = battle.unit(guest);
  const formats::Document scenario = formats::document_of(doing.game.scenario());
  const std::vector<formats::Node> units = formats::Node(scenario)["unit"].items();
  Json table = units[host].json();
  if (battle.setup().kind == battle::Kind::skirmish) {
    table["count"] = battle.unit(host).count + track_of(battle.setup(), guest, battle[guest].strength);
    return table;
  }
  const int lost = battle::lost_for_good(battle, guest);
  if (table.contains("count"))
    table["count"] = battle.unit(host).count + joining.count - 1LL * joining.count * lost / joining.strength;
  const double troops = troops_in(units[guest], joining) * (joining.strength - lost) / joining.strength;
  if (table.contains("sp")) {
    table["sp"] = battle.unit(host).strength + std::max(1, static_cast<int>(troops));
  } else if (table.contains("size") || units[guest]["size"] || units[guest]["sp"]) {
    table["size"] = troops_in(units[host], battle.unit(host)) + troops;
  }
  return table;
}

void merge_units(const Doing& doing) {
  if (doing.game.setup().kind == battle::Kind::duel) throw InputError("fighters in a duel cannot merge");
  const battle::UnitId guest = doing.unit_on_field();
  const battle::UnitId host = doing.unit_on_field("into");
  if (guest == host || doing.battle().unit(guest).side != doing.battle().unit(host).side)
    throw InputError("only two units of one side can merge");
  const int before = doing.battle().unit(host).strength;
  Json scenario = doing.game.scenario();
  scenario["unit"][host] = enlarged(doing, host, guest);
  doing.game.amend(std::move(scenario));
  battle::Battle& battle = doing.battle();
  battle[host].strength += battle.unit(host).strength - before;
  battle[guest].status = battle::Status::withdrawn;
  battle[guest].mark(battle::merged);
  for (int index = 0; index < std::ssize(battle.state.commanders); ++index) {
    battle::CommanderState& commander = battle.state.commanders[index];
    if (commander.place == battle::nowhere && battle.setup().commanders[index].rides_with == guest)
      commander.place = battle[host].place;
  }
  doing.rule(fmt::format("{} merged into {}", doing.name(guest), doing.name(host)), host);
}

}  // namespace

std::vector<ActionType> amending_actions() {
  return {{"rule", "key value", set_rule},
          {"add", "unit", add_unit},
          {"goal", "side zone unit hold round", add_goal},
          {"merge", "unit into", merge_units}};
}

}  // namespace muster::app
