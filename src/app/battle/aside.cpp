#include "app/battle/aside.h"

#include <fmt/format.h>

#include "app/battle/action.h"
#include "app/battle/narration.h"
#include "base/text.h"
#include "battle/ground.h"
#include "battle/mass/command.h"
#include "battle/mass/exchange.h"
#include "battle/mass/morale.h"
#include "battle/mass/strength.h"
#include "battle/system.h"

namespace muster::app {
namespace {

Json arms_of(const battle::Unit& unit) {
  return {{"weapon", unit.weapon.name}, {"armor", unit.armor.name}, {"training", unit.training}};
}

Json leader_of(const Doing& doing, const std::string& key) {
  const battle::Setup& setup = doing.game.setup();
  if (const int index = doing.commander(key); index >= 0) {
    const battle::Commander& commander = setup.commanders[index];
    if (doing.battle().state.commanders[index].lost) throw InputError(commander.name + " has fallen already");
    Json fighter = commander.rides_with == battle::nobody ? Json::object() : arms_of(setup.units[commander.rides_with]);
    fighter.update({{"name", commander.name}, {"side", setup.sides[commander.side].name}});
    return fighter;
  }
  const battle::UnitId id = doing.unit_on_field(key);
  const battle::Unit& unit = setup.units[id];
  if (doing.battle()[id].has(battle::leaderless)) throw InputError(unit.name + " has no leader left to fight");
  Json fighter = arms_of(unit);
  fighter.update({{"name", unit.captain.empty() ? "Leader of " + unit.name : unit.captain},
                  {"side", setup.sides[unit.side].name}});
  return fighter;
}

Json troops_of(const Doing& doing, const std::string& key) {
  constexpr int fighters_a_point = 10;  // for a unit that gives no count
  const battle::Setup& setup = doing.game.setup();
  const battle::UnitId id = doing.unit_on_field(key);
  const battle::Unit& unit = setup.units[id];
  const std::int64_t at_start = unit.count > 0 ? unit.count : 1LL * fighters_a_point * unit.strength;
  const bool has_training = doing.game.scenario()["unit"][id].contains("training");
  const int from_quality = unit.training + unit.quality - battle::mass::roster_quality(setup.rules.roster, unit);
  Json troops = arms_of(unit);
  troops.update({{"name", unit.name},
                 {"side", setup.sides[unit.side].name},
                 {"type", unit.type.name},
                 {"count", std::clamp<std::int64_t>(at_start * doing.battle()[id].strength / unit.strength, 1,
                                                    battle::most_in_a_unit)},
                 {"cover", battle::cover_of(doing.battle(), id) > 0}});
  if (!has_training)
    troops["training"] =
        std::clamp(from_quality, setup.rules.training.front().value, setup.rules.training.back().value);
  // Only a skirmish ties a weapon to a type.
  for (const battle::TroopType& type : setup.rules.types) {
    const auto carries = [&](const battle::TroopType& one) {
      return std::ranges::count(one.weapons, unit.weapon.name) > 0;
    };
    if (!carries(unit.type) && !type.mounted && carries(type)) troops["type"] = type.name;
  }
  return troops;
}

void lose_the_leader(const Doing& doing, const std::string& key) {
  battle::Battle& battle = doing.battle();
  if (const int commander = doing.commander(key); commander >= 0)
    return battle::mass::lose_commander(battle, commander);
  const battle::UnitId id = doing.unit(key);
  if (battle.setup().kind == battle::Kind::mass) return battle::mass::lose_leader(battle, id);
  battle[id].mark(battle::leaderless);
  battle.tell(battle::Happening::leader_lost, id);
  battle.system().test_morale(battle, id, battle::Cause::leader_lost);
}

void lose_in_proportion(const Doing& doing, const std::string& key, const Game& aside, battle::UnitId there) {
  const battle::UnitId id = doing.unit(key);
  const std::int64_t start = aside.setup().units[there].count;
  const std::int64_t lost =
      std::max<std::int64_t>(0, start - track_of(aside.setup(), there, aside.battle()[there].strength));
  const std::int64_t strength = doing.battle()[id].strength;
  const auto loss = static_cast<int>((strength * lost + start / 2) / start);
  // The side that was driven off has failed its test already.
  if (!aside.battle()[there].on_field() && loss < strength) doing.battle().then({&battle::mass::failed_test, id});
  battle::mass::lose_outside_exchange(doing.battle(), id, loss);
}

}  // namespace

Json scenario_aside(Game& game, const Json& action) {
  const formats::Document document = formats::document_of(action);
  const Doing doing{game, formats::Node(document)};
  const bool duel = action["type"] == "duel";
  if (game.finished()) throw InputError("the battle is over", "Undo a step to go on with it.");
  if (!game.handfuls.empty()) throw InputError("a roll is half made", "Finish it first.");
  if (game.setup().kind == battle::Kind::duel) throw InputError("this is a duel already");
  if (!duel) doing.need(battle::Kind::mass);
  const auto party = duel ? leader_of : troops_of;
  const Json one = party(doing, "unit");
  const Json other = party(doing, "target");
  if (one["side"] == other["side"]) throw InputError("both are of one side", "Name one from each.");

  const std::string title =
      fmt::format("{} against {}", one["name"].get<std::string>(), other["name"].get<std::string>());
  game.aside = {{"kind", duel ? "duel" : "skirmish"}, {"unit", action["unit"]}, {"target", action["target"]}};
  game.report("note", fmt::format("The battle paused for a {}: {}.", duel ? "duel" : "skirmish", title));
  return {{"title", title}, {"kind", game.aside["kind"]}, {"rules", game.scenario()["rules"]}, {"unit", {one, other}}};
}

void take_back(Game& game, const Game& aside) {
  const formats::Document document = formats::document_of(std::exchange(game.aside, Json()));
  const Doing doing{game, formats::Node(document)};
  const bool duel = aside.setup().kind == battle::Kind::duel;
  game.report("note", aside.finished() ? fmt::format("{}: {}", aside.setup().title, ending_text(aside))
                                       : aside.setup().title + " was broken off.");
  if (!aside.finished()) return;
  for (const auto& [key, there] : {std::pair<const char*, battle::UnitId>{"target", 1}, {"unit", 0}}) {
    if (!duel) lose_in_proportion(doing, key, aside, there);
    if (duel && aside.battle()[there].status == battle::Status::down) lose_the_leader(doing, key);
  }
}

}  // namespace muster::app
