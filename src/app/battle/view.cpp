#include "app/battle/view.h"

#include "app/battle/narration.h"
#include "app/battle/roll_prompt.h"
#include "app/battle/words.h"
#include "battle/deeds.h"
#include "battle/ground.h"
#include "battle/mass/command.h"
#include "battle/skirmish/melee.h"
#include "battle/turns.h"
#include "formats/battle/combat_table.h"
#include "formats/battle/goals.h"
#include "formats/battle/phrase.h"
#include "formats/battle/scenario.h"

namespace muster::app {
namespace {

using battle::Battle;
using battle::Kind;
using battle::UnitId;

int narrowest_gap(const Battle& battle) {
  int narrowest = battle::Field::unreachable;
  for (const UnitId id : battle.unit_ids()) {
    const UnitId foe = battle[id].on_field() ? battle::nearest_foe(battle, id) : battle::nobody;
    if (foe != battle::nobody) narrowest = std::min(narrowest, battle::gap(battle, id, foe));
  }
  return narrowest == battle::Field::unreachable ? 0 : narrowest;
}

Json field_json(const Game& game) {
  const battle::Field& field = game.battle().field();
  Json zones = Json::array();
  for (const battle::Zone& zone : field.zones()) {
    Json& shown = zones.emplace_back(Json::object());
    shown["name"] = zone.name;
    shown["cover"] = zone.cover;
    shown["fortified"] = zone.fortified;
    shown["rough"] = zone.rough;
    shown["impassable"] = zone.impassable;
    Json& next = shown["next"] = Json::array();
    for (const battle::ZoneId neighbour : zone.next) next.push_back(field[neighbour].name);
    if (!zone.label.empty()) shown["label"] = zone.label;
    if (zone.hex) shown.update({{"column", zone.hex->column}, {"row", zone.hex->row}});
    if (zone.drawn_at) shown.update({{"x", zone.drawn_at->first}, {"y", zone.drawn_at->second}});
  }
  if (field.layout() == battle::Layout::zones) return {{"kind", "zones"}, {"zones", std::move(zones)}};
  if (const auto corner = field.zones().back().hex) {
    return {{"kind", "grid"}, {"columns", corner->column}, {"rows", corner->row}, {"zones", std::move(zones)}};
  }
  const battle::Unit& first = game.setup().units.front();
  return {{"kind", "open"},
          {"distance", field.distance(first.zone, first.far_side)},
          {"gap", narrowest_gap(game.battle())},
          {"rough", field[0].rough},
          {"zones", std::move(zones)}};
}

bool is_ordering(const Game& game, UnitId id) {
  const battle::Decision& decision = game.battle().decision();
  const bool orders = decision.question == battle::Question::order || decision.question == battle::Question::foe;
  return game.step() == battle::Step::decision && orders && decision.side == game.setup().units[id].side &&
         battle::is_waiting(game.battle(), id);
}

Json engaged_json(const Battle& battle, UnitId id) {
  constexpr std::size_t most_shown = 12;
  Json foes = Json::array();
  for (const UnitId other : battle.unit_ids()) {
    if (foes.size() == most_shown) break;
    if (!battle::sees_foe(battle, id, other) || !battle::in_contact(battle, id, other)) continue;
    // Outside a skirmish, being near is not yet fighting.
    if (battle.setup().kind == Kind::skirmish || battle[id].foe == other || battle[other].foe == id)
      foes.push_back(battle.unit(other).name);
  }
  return foes;
}

void add_mass_keys(const Battle& battle, UnitId id, Json& shown) {
  const battle::Unit& unit = battle.unit(id);
  const battle::mass::Command command = battle::mass::command_over(battle, id);
  shown["casualties"] = 1LL * unit.count * battle::lost_for_good(battle, id) / unit.strength;
  shown["size"] = unit.size;
  shown["leadership"] = battle::mass::leadership_of(battle, id);
  shown["quality"] = unit.quality;
  shown["inspirations"] = battle::mass::inspirations_for(battle, id);
  shown["inspired"] = battle[id].has(battle::inspired);
  shown["in_command"] = command == battle::mass::Command::in_range || command == battle::mass::Command::none;
}

void add_duel_keys(const Game& game, UnitId id, Json& shown) {
  const battle::UnitState& fighter = game.battle()[id];
  shown["injuries"] = fighter.injuries;
  shown["lean"] = word_for(fighter.lean == battle::Stance::balanced ? battle::Stance::none : fighter.lean);
  if (game.step() == battle::Step::roll && word_for(fighter.stance) != "none")
    shown["stance"] = word_for(fighter.stance);
  if (fighter.has(battle::dead | battle::critical)) shown["fate"] = fighter.has(battle::dead) ? "dead" : "critical";
}

Json unit_json(const Game& game, UnitId id) {
  const Battle& battle = game.battle();
  const battle::Setup& setup = game.setup();
  const battle::Unit& unit = battle.unit(id);
  const battle::UnitState& now = battle[id];
  const int start = track_of(setup, id, unit.strength);
  const int left = track_of(setup, id, now.strength);
  const bool reserve = now.status == battle::Status::reserve;
  Json shown = Json::object();
  shown["name"] = unit.name;
  shown["side"] = setup.sides[unit.side].name;
  shown["description"] = formats::describe_unit(unit, setup);
  shown["type"] = unit.type.name;
  shown["weapon"] = unit.weapon.name;
  shown["missile"] = unit.weapon.missile;
  shown["mounted"] = unit.type.mounted;
  shown["strength"] = left;
  shown["start"] = start;
  shown["recoverable"] = now.recoverable;
  shown["casualties"] = std::max(0, start - left);
  shown["band"] = word_for(now.on_field() || reserve ? setup.rules.band(left, start) : battle::Band::grey);
  shown["bands"]["green_from"] = setup.rules.green_above.least_above(start);
  shown["bands"]["yellow_from"] = setup.rules.yellow_above.least_above(start);
  shown["state"] = word_for(reserve ? battle::Status::steady : now.status);
  shown["reserve"] = reserve;
  shown["zone"] = battle.field()[now.place].name;
  shown["hidden"] = now.has(battle::hidden);
  shown["surprised"] = now.has(battle::surprised);
  shown["flanking"] = unit.flanking;
  shown["cover"] = battle::cover_of(battle, id);
  shown["fortified"] = battle::is_fortified(battle, id);
  shown["engaged"] = engaged_json(battle, id);
  shown["pike_line"] = setup.kind == Kind::skirmish && battle::skirmish::could_form_pike_line(battle, id);
  shown["waiting"] = is_ordering(game, id);
  if (unit.count > 0) shown["count"] = unit.count;
  if (reserve) shown["arrives"] = unit.arrives;
  if (unit.objective) {
    shown["objective"] = formats::destination_name(unit.objective, battle.field());
    if (!battle::is_at_objective(battle, id)) shown["bound_for"] = battle.field()[unit.objective.zone].name;
  }
  if (unit.target != battle::nobody && battle[unit.target].status <= battle::Status::reserve)
    shown["target"] = battle.unit(unit.target).name;
  if (now.has(battle::merged)) shown["merged"] = true;
  if (!unit.captain.empty()) shown["captain"] = unit.captain;
  if (now.has(battle::leaderless)) shown["leader_lost"] = true;
  if (!unit.notes.empty()) shown["notes"] = unit.notes;
  if (const battle::Field& field = battle.field(); field.layout() == battle::Layout::open) {
    const int steps = field.distance(now.place, unit.zone);
    const bool back = field[now.place].camp == unit.camp && field.distance(now.place, 0) > field.distance(unit.zone, 0);
    shown["advanced"] = back ? -steps : steps;
  }
  if (setup.kind == Kind::mass) add_mass_keys(battle, id, shown);
  if (setup.kind == Kind::duel) add_duel_keys(game, id, shown);
  return shown;
}

Json commander_json(const Battle& battle, int index) {
  const battle::Commander& commander = battle.setup().commanders[index];
  const battle::ZoneId place = battle::mass::commanders_place(battle, index);
  Json shown = {{"name", commander.name},
                {"side", battle.setup().sides[commander.side].name},
                {"leadership", battle::mass::commanders_leadership(battle, index)},
                {"range", commander.range},
                {"reach", Json::array()},
                {"inspirations", battle::mass::commanders_inspirations(battle, index)},
                {"lost", place == battle::nowhere}};
  if (battle.state.commanders[index].place == battle::nowhere) shown["unit"] = battle.unit(commander.rides_with).name;
  if (place == battle::nowhere) return shown;
  shown["zone"] = battle.field()[place].name;
  for (battle::ZoneId zone = 0; zone < std::ssize(battle.field().zones()); ++zone) {
    if (battle.field().distance(zone, place) <= commander.range) shown["reach"].push_back(battle.field()[zone].name);
  }
  return shown;
}

Json goal_json(const Battle& battle, std::size_t index) {
  const battle::Goal& goal = battle.setup().goals[index];
  Json shown = {{"side", battle.setup().sides[goal.side].name},
                {"text", goal_text(battle.setup(), goal)},
                {"zones", Json::array()},
                {"hold", goal.hold},
                {"held", battle.state.held.at(index)}};
  for (battle::ZoneId zone = 0; zone < std::ssize(battle.field().zones()); ++zone) {
    if (battle.field().is_at(zone, goal.place)) shown["zones"].push_back(battle.field()[zone].name);
  }
  return shown;
}

Json decision_prompt(const Game& game) {
  const Battle& battle = game.battle();
  const battle::Decision& decision = battle.decision();
  const battle::Choice standing = battle.standing_order();
  Json choices = Json::array();
  for (const battle::Choice choice : battle.choices()) {
    Json shown = {{"index", choices.size()},
                  {"label", choice_label(game, choice)},
                  {"act", word_for(choice.act)},
                  {"standing", choice == standing}};
    if (choice.target != battle::nobody) shown["target"] = battle.unit(choice.target).name;
    if (choice.zone != battle::nowhere) shown["zone"] = battle.field()[choice.zone].name;
    if (Json odds = odds_of_attack(game, choice); !odds.is_null()) shown["odds"] = std::move(odds);
    choices.push_back(std::move(shown));
  }
  Json prompt = {{"kind", "decision"},
                 {"question", word_for(decision.question)},
                 {"text", decision_text(game)},
                 {"choices", std::move(choices)}};
  if (decision.unit != battle::nobody) prompt["unit"] = battle.unit(decision.unit).name;
  if (decision.side >= 0) prompt["side"] = game.setup().sides[decision.side].name;
  return prompt;
}

}  // namespace

Json summary_of(const Game& game) {
  const std::vector<std::string> winners = winning_sides(game);
  Json summary = {{"title", game.setup().title},
                  {"kind", formats::kind_name(game.setup().kind)},
                  {"round", game.round},
                  {"finished", game.finished()},
                  {"winner", winners.empty() ? Json() : Json(winners.front())},
                  {"winners", winners}};
  if (!game.parent.is_null()) summary["parent"] = game.parent;
  return summary;
}

Json view_of(const Game& game) {
  const battle::Setup& setup = game.setup();
  Json view = summary_of(game);
  view["notes"] = setup.notes;
  view["seed"] = game.seed;
  view["dice"] = game.asks_for_dice ? "ask" : "auto";
  view["free_play"] = game.free_play;
  view["field"] = field_json(game);
  view["commanders"] = view["heroes"] = view["goals"] = Json::array();
  for (std::size_t index = 0; index < setup.goals.size(); ++index)
    view["goals"].push_back(goal_json(game.battle(), index));
  for (std::size_t side = 0; side < setup.sides.size(); ++side) {
    view["sides"].push_back({{"name", setup.sides[side].name},
                             {"camp", setup.sides[side].camp},
                             {"commander", control_words().at(static_cast<std::size_t>(game.controls[side]))}});
  }
  for (const UnitId id : game.battle().unit_ids()) view["units"].push_back(unit_json(game, id));
  for (int index = 0; index < std::ssize(setup.commanders); ++index)
    view["commanders"].push_back(commander_json(game.battle(), index));
  for (std::size_t index = 0; index < setup.heroes.size(); ++index) {
    const battle::Hero& hero = setup.heroes[index];
    view["heroes"].push_back(
        {{"name", hero.name}, {"side", setup.sides[hero.side].name}, {"resources", game.resources[index]}});
  }
  if (setup.kind == Kind::mass) {
    view["scale"] = formats::scale_value(setup.scale);
    view["combat_table"] = formats::combat_table_rows(setup.rules.mass.table);
  }
  if (!game.aside.is_null()) view["aside"] = game.aside;
  view["prompt"] = game.step() == battle::Step::roll ? roll_prompt(game)
                   : game.finished()                 ? Json{{"kind", "end"}, {"text", ending_text(game)}}
                                                     : decision_prompt(game);
  return view;
}

}  // namespace muster::app
