#include <fmt/format.h>

#include <algorithm>

#include "app/battle/action.h"
#include "app/battle/narration.h"
#include "app/battle/words.h"
#include "base/text.h"
#include "battle/duel/wounds.h"
#include "battle/ground.h"
#include "battle/mass/command.h"
#include "battle/mass/exchange.h"
#include "battle/mass/morale.h"
#include "battle/rounds.h"
#include "battle/system.h"
#include "battle/turns.h"
#include "formats/battle/field.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/unit.h"

// The player as referee.
namespace muster::app {
namespace {

using battle::Status;
using battle::UnitId;

// A duel's group of three is one [[unit]] of the scenario; each fighter needs one of his own to be changed alone.
Json with_a_table_each(const Game& game) {
  Json scenario = game.scenario();
  if (game.setup().kind != battle::Kind::duel) return scenario;
  const formats::Document document = formats::document_of(scenario);
  Json fighters = Json::array();
  for (const formats::Node& group : formats::Node(document)["unit"].items()) {
    for (int left = group["count"].integer(1, battle::most_units, 1); left > 0; --left) {
      const battle::Unit& fighter = game.setup().units[fighters.size()];
      fighters.push_back(group.json());
      fighters.back().update({{"name", fighter.name}, {"side", game.setup().sides[fighter.side].name}, {"count", 1}});
    }
  }
  scenario["unit"] = std::move(fighters);
  return scenario;
}

void set_strength(const Doing& doing, UnitId id) {
  const battle::Setup& setup = doing.game.setup();
  const bool duel = setup.kind == battle::Kind::duel;
  const int wanted = doing.action["value"].integer(0, duel ? 1 : battle::most_in_a_unit);
  battle::UnitState& unit = doing.battle()[id];
  if (wanted == 0 && unit.on_field()) return doing.battle().system().lose(doing.battle(), id, unit.strength);
  unit.strength = wanted * (setup.kind == battle::Kind::skirmish ? setup.units[id].type.hits : 1);
  unit.recoverable = std::clamp(setup.units[id].strength - unit.strength, 0, unit.recoverable);
  if (wanted > 0 && (unit.status == Status::destroyed || unit.status == Status::down)) unit.status = Status::steady;
  if (wanted == 0) unit.status = duel ? Status::down : Status::destroyed;
}

void set_state(const Doing& doing, UnitId id) {
  const auto status = static_cast<Status>(doing.action["value"].one_of(status_words(), "state"));
  battle::Battle& battle = doing.battle();
  if (status == Status::reserve)
    throw InputError("a unit cannot go back into reserve", "Set it to withdrawn, and later to steady.");
  if (status == Status::routed && battle.setup().kind == battle::Kind::mass && battle[id].on_field())
    return battle::mass::rout(battle, id);
  if (status == Status::destroyed || status == Status::down) battle[id].strength = 0;
  if (status <= Status::shaken) battle[id].strength = std::max(1, battle[id].strength);
  battle[id].status = status;
  battle[id].unmark(battle::merged);
  battle.then({&battle::verdict});
}

void set_mark(battle::UnitState& unit, battle::Mark mark, bool on) { on ? unit.mark(mark) : unit.unmark(mark); }

void set_scenario_key(const Doing& doing, UnitId id, const std::string& key) {
  if (key == "side")
    throw InputError("a unit cannot change sides", "Set its state to withdrawn, and add a like one to the other side.");
  Json scenario = with_a_table_each(doing.game);
  const battle::Unit before = doing.game.setup().units[id];
  scenario["unit"][id]["side"] = doing.game.setup().sides[before.side].name;
  scenario["unit"][id][key] = doing.action["value"].json();
  const bool can_be_none = key == "objective" || key == "target" || key == "orders";
  if (can_be_none && doing.value_text() == "none") scenario["unit"][id].erase(key);
  if (doing.game.setup().kind == battle::Kind::duel && key == "count")
    throw InputError("a fighter is one person", "Add another instead.");
  doing.game.amend(std::move(scenario));
  // What it has lost stays lost.
  battle::UnitState& unit = doing.battle()[id];
  if (unit.strength > 0)
    unit.strength = std::max(1, unit.strength + doing.game.setup().units[id].strength - before.strength);
  if (key == "objective") unit.unmark(battle::reached_objective);
  battle::note_arrival(doing.battle(), id);
  if (key == "cover" || key == "fortified") unit.unmark(battle::left_its_ground);
}

void move_unit(const Doing& doing, UnitId id, const formats::Node& where) {
  const battle::ZoneId zone = formats::find_passable_zone(doing.battle().field(), where.text());
  battle::enter(doing.battle(), id, zone);
  doing.battle()[id].foe = battle::nobody;
  doing.rule(fmt::format("{} moved to {}", doing.name(id), zone_title(doing.game.setup(), zone)), id);
}

bool set_resource(const Doing& doing, const std::string& key) {
  const auto& heroes = doing.game.setup().heroes;
  const auto hero =
      std::ranges::find(heroes, fold(doing.action["unit"].text()), [](const auto& one) { return fold(one.name); });
  if (hero == heroes.end()) return false;
  auto& resources = doing.game.resources[hero - heroes.begin()];
  const std::string resource = formats::word_form(key);
  const std::vector<std::string> units = formats::names_of(doing.game.setup().units);
  const bool only_a_hero = doing.commander() < 0 && std::ranges::count(units, hero->name) == 0;
  if (!only_a_hero && !resources.contains(resource)) return false;
  resources[resource] = doing.action["value"].integer(0, battle::most_in_a_unit);
  doing.rule(fmt::format("{}'s {} set to {}", hero->name, resource, doing.value_text()));
  return true;
}

void set_value(const Doing& doing) {
  const std::string key = formats::key_form(doing.action.required("key").text());
  const formats::Node value = doing.action.required("value");
  if (set_resource(doing, key)) return;
  if (const int commander = doing.commander(); commander >= 0) {
    if (key != "leadership" && key != "range") throw unknown_word("key", key, {"leadership", "range"});
    Json scenario = doing.game.scenario();
    scenario["commander"][commander][key] = value.json();
    doing.game.amend(std::move(scenario));
    return doing.rule(
        fmt::format("{}'s {} set to {}", doing.game.setup().commanders[commander].name, key, doing.value_text()));
  }
  const UnitId id = doing.unit();
  if (key == "zone") return move_unit(doing, id, value);
  doing.rule(fmt::format("the {} of {} set to {}", formats::word_form(key), doing.name(id), doing.value_text()), id);
  battle::UnitState& unit = doing.battle()[id];
  if (key == "strength") return set_strength(doing, id);
  if (key == "state") return set_state(doing, id);
  if (key == "hidden")
    return set_mark(unit, battle::hidden, value.flag() && doing.game.setup().kind != battle::Kind::duel);
  if (key == "surprised") return set_mark(unit, battle::surprised, value.flag());
  if (key != "injuries" && key != "lean") return set_scenario_key(doing, id, key);
  doing.need(battle::Kind::duel);
  if (key == "lean") unit.lean = formats::read_lean(value);
  if (key == "injuries") unit.injuries = static_cast<std::uint8_t>(value.integer(0, battle::duel::most_injuries));
}

void move(const Doing& doing) {
  const int commander = doing.commander();
  if (commander < 0) return move_unit(doing, doing.unit_on_field(), doing.action.required("zone"));
  const battle::ZoneId zone = formats::find_passable_zone(doing.battle().field(), doing.action.required("zone").text());
  doing.battle().state.commanders[commander].place = zone;
  doing.game.report("move", fmt::format("{} rode to {}.", doing.game.setup().commanders[commander].name,
                                        zone_title(doing.game.setup(), zone)));
}

void act_next(const Doing& doing) {
  const UnitId id = doing.unit_on_field();
  if (!battle::is_waiting(doing.battle(), id)) {
    throw InputError(doing.name(id) + " has no turn left in this step of the round",
                     "Declare an attack in free play instead.");
  }
  const battle::Decision asked = doing.battle().decision();
  const bool is_own_turn = doing.game.step() == battle::Step::decision && asked.question == battle::Question::order &&
                           asked.side == doing.battle().unit(id).side;
  if (!is_own_turn) doing.rule(doing.name(id) + " went next", id);
  battle::call_up(doing.battle(), id);
}

void go_first(const Doing& doing) {
  battle::State& state = doing.battle().state;
  state.first = static_cast<std::int16_t>(doing.side());
  std::erase_if(state.agenda, [](const battle::Task& task) { return task.procedure == &battle::roll_for_first; });
  doing.rule(doing.game.setup().sides[state.first].name + " will go first");
}

void order_test(const Doing& doing) {
  const UnitId id = doing.unit_on_field();
  if (doing.battle().system().test_morale == nullptr)
    throw InputError("a duel has no morale tests", "Try a chance check.");
  doing.rule(doing.name(id) + " had to test morale", id);
  doing.battle().system().test_morale(doing.battle(), id, battle::Cause::ruling);
}

void sting(const Doing& doing) {
  doing.need(battle::Kind::mass);
  const UnitId id = doing.unit_on_field();
  if (doing.battle()[id].strength == 1)
    throw InputError(doing.name(id) + " has only 1 SP", "Set its state to routed instead.");
  doing.rule(doing.name(id) + " lost heart", id);
  battle::mass::lose_heart(doing.battle(), id, doing.action["amount"].integer(1, doing.battle()[id].strength - 1, 1));
}

void recover(const Doing& doing) {
  const UnitId id = doing.unit_on_field();
  const int recoverable = doing.battle()[id].recoverable;
  if (recoverable == 0)
    throw InputError(doing.name(id) + " has no recoverable loss", "Raise its fallen, or set its strength.");
  doing.rule(doing.name(id) + " took heart", id);
  battle::mass::recover(doing.battle(), id, doing.action["amount"].integer(1, recoverable, 1));
}

void lose_leader(const Doing& doing) {
  doing.need(battle::Kind::mass);
  doing.rule("a leader was lost");
  if (const int commander = doing.commander(); commander >= 0)
    return battle::mass::lose_commander(doing.battle(), commander);
  battle::mass::lose_leader(doing.battle(), doing.unit_on_field());
}

void end_battle(const Doing& doing) {
  const int camp = doing.action["winner"] ? doing.game.setup().sides[doing.side("winner")].camp : -1;
  doing.rule("the battle was ended");
  doing.game.handfuls.clear();
  doing.game.adjustments.clear();
  doing.battle().end(camp);
}

}  // namespace

std::vector<ActionType> ruling_actions() {
  return {{"set", "unit key value", set_value},
          {"move", "unit zone", move},
          {"next", "unit", act_next},
          {"first", "side", go_first},
          {"test", "unit", order_test},
          {"sting", "unit amount", sting},
          {"recover", "unit amount", recover},
          {"lose_leader", "unit", lose_leader},
          {"end", "winner", end_battle},
          {"note", "text", [](const Doing& doing) { doing.game.report("note", doing.action.required("text").text()); },
           ActionType::Then::stay, true}};
}

}  // namespace muster::app
