#include <fmt/format.h>

#include <algorithm>

#include "app/battle/action.h"
#include "app/battle/narration.h"
#include "base/text.h"
#include "battle/deeds.h"
#include "battle/mass/command.h"
#include "formats/battle/field.h"
#include "formats/battle/ruleset.h"

// What leaders and heroes do at the player's word.
namespace muster::app {
namespace {

void inspire(const Doing& doing) {
  doing.need(battle::Kind::mass);
  const battle::UnitId id = doing.unit_on_field();
  if (doing.battle()[id].has(battle::inspired))
    throw InputError(doing.name(id) + " is inspired already", "It lasts until its next look-up.");
  if (battle::mass::inspirations_for(doing.battle(), id) == 0) {
    throw InputError("nobody is left to inspire " + doing.name(id),
                     "A leader, or a commander in range, inspires L times a battle.");
  }
  battle::mass::inspire(doing.battle(), id);
  doing.game.report("hero",
                    fmt::format("Inspire: +{} SP for the next look-up of {}.",
                                doing.game.setup().rules.mass.inspire_bonus, doing.name(id)),
                    id);
}

int percent_given(const Doing& doing) { return doing.action.required("percent").integer(1, 100); }

void check_chance(const Doing& doing) {
  doing.game.question = trim(doing.action["question"].text());
  battle::check_chance(doing.battle(), percent_given(doing));
}

// Spends one of the resource named, or else of the first that the hero has left.
std::string spend_resource(const Doing& doing, int hero) {
  auto& resources = doing.game.resources[hero];
  const std::string& name = doing.game.setup().heroes[hero].name;
  auto spent = std::ranges::find_if(resources, [](const auto& resource) { return resource.second > 0; });
  if (const formats::Node named = doing.action["resource"]) {
    std::vector<std::string> known;
    for (const auto& [resource, left] : resources) known.push_back(resource);
    spent = std::next(resources.begin(), named.one_of(known));
  }
  if (spent == resources.end() || spent->second == 0) {
    throw InputError(fmt::format("{} has no {} left", name, spent == resources.end() ? "resource" : spent->first),
                     fmt::format("Spend another, or rule that there is more: set \"{}\" favour 1", name));
  }
  return fmt::format("{} spent 1 {} ({} left)", name, spent->first, --spent->second);
}

std::string infiltrate(const Doing& doing, int /*side*/) {
  const int commander = doing.commander("target");
  const battle::UnitId unit = commander < 0 ? doing.unit_on_field("target") : battle::nobody;
  const std::string whose = commander < 0 ? doing.name(unit) : doing.game.setup().commanders[commander].name;
  doing.game.question = "does the infiltration succeed?";
  battle::infiltrate(doing.battle(), commander, unit, percent_given(doing));
  return "to infiltrate the camp of " + whose;
}

std::string raise_banner(const Doing& doing, int /*side*/) {
  const battle::UnitId unit = doing.unit_on_field("target");
  if (doing.battle()[unit].has(battle::under_banner))
    throw InputError(doing.name(unit) + " has a banner already", "Raise it over another.");
  battle::raise_banner(doing.battle(), unit);
  return "to raise a banner over " + doing.name(unit);
}

std::string call_down_power(const Doing& doing, int side) {
  const battle::Battle& battle = doing.battle();
  const int camp = doing.game.setup().sides[side].camp;
  battle::ZoneId zone = battle::nowhere;
  if (doing.action["zone"]) zone = formats::find_zone(battle.field(), doing.action["zone"].text());
  if (doing.action["target"]) zone = battle[doing.unit_on_field("target")].place;
  const auto is_struck = [&](battle::UnitId id) {
    return battle.unit(id).camp != camp && battle[id].on_field() &&
           (zone == battle::nowhere || battle[id].place == zone);
  };
  const auto ids = battle.unit_ids();
  const auto first = std::ranges::find_if(ids, is_struck);
  if (first == ids.end()) throw InputError("no enemy is there", "Name a zone, or a unit in it.");
  battle::call_down_power(doing.battle(), camp, battle[*first].place);
  return "to call down power on the ground held by " + doing.name(*first);
}

std::string attempt_deed(const Doing& doing, int side) {
  const battle::UnitId unit = doing.unit_on_field("target");
  battle::attempt_deed(doing.battle(), side, unit);
  return "on a deed against " + doing.name(unit);
}

std::string raise_fallen(const Doing& doing, int /*side*/) {
  const battle::UnitId unit = doing.unit("target");
  const battle::Ruleset& rules = doing.battle().rules();
  if (!doing.battle()[unit].on_field() && doing.battle()[unit].status != battle::Status::destroyed)
    throw InputError(doing.name(unit) + " is not on the field", "Choose another, or set its state to steady first.");
  if (battle::lost_for_good(doing.battle(), unit) == 0) throw InputError(doing.name(unit) + " has no fallen to raise");
  const int usual = doing.game.setup().kind == battle::Kind::mass ? rules.raised_sp : rules.raised_fighters;
  battle::raise_the_fallen(doing.battle(), unit, doing.action["amount"].integer(1, battle::most_in_a_unit, usual));
  return "to raise the fallen of " + doing.name(unit);
}

// A deed with no hero behind it is done for the player's side, unless it is aimed at that side.
int side_behind_deed(const Doing& doing) {
  const battle::Setup& setup = doing.game.setup();
  const auto player = std::ranges::find(doing.game.controls, Control::player);
  const auto side = player == doing.game.controls.end() ? 0 : static_cast<int>(player - doing.game.controls.begin());
  if (!doing.action["target"] || doing.commander("target") >= 0) return side;
  const int camp = setup.units[doing.unit("target")].camp;
  if (camp != setup.sides[side].camp) return side;
  const auto foe = std::ranges::find_if(setup.sides, [&](const battle::Side& one) { return one.camp != camp; });
  return static_cast<int>(foe - setup.sides.begin());
}

void act_heroically(const Doing& doing) {
  const battle::Setup& setup = doing.game.setup();
  if (setup.kind == battle::Kind::duel)
    throw InputError("heroes' actions are for mass battles and skirmishes", "Try a chance check.");
  const int hero =
      doing.action["hero"] ? doing.index_in(doing.action["hero"], formats::names_of(setup.heroes), "hero") : 0;
  constexpr std::array deeds = {infiltrate, raise_banner, call_down_power, attempt_deed, raise_fallen};
  const auto deed = deeds.at(doing.action.required("deed").one_of({"infiltrate", "banner", "power", "deed", "raise"}));
  const std::string spent = setup.heroes.empty() ? "A hero set out" : spend_resource(doing, hero);
  const std::string done = deed(doing, setup.heroes.empty() ? side_behind_deed(doing) : setup.heroes[hero].side);
  const std::string told(trim(doing.action["text"].text(doing.action["reason"].text())));
  doing.game.report("hero", fmt::format("{} {}{}.", spent, done, told.empty() ? "" : ": " + told));
}

}  // namespace

std::vector<ActionType> hero_actions() {
  return {{"inspire", "unit", inspire},
          {"chance", "question percent", check_chance},
          {"hero", "hero deed resource target zone percent amount text", act_heroically}};
}

}  // namespace muster::app
