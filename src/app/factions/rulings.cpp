// The player's rulings on a faction.
#include <utility>
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/factions/settling.h"
#include "campaign/frame/entries.h"
#include "campaign/map/settling.h"
#include "world/factions/goals.h"

namespace muster::app::realms {
namespace {

using campaign::link_to;

Json ruled(Campaign& campaign, Affairs& affairs, const Faction& faction, const std::string& text) {
  campaign::record_line(campaign, {"faction", "A ruling: " + campaign::sentence(text)});
  conclude_ruling(campaign, affairs, faction);
  return {{"faction", faction_report(campaign, affairs, affairs.realm, faction)}};
}

// Its page takes the name too. Returns the name as it is kept.
std::string rename_faction(Campaign& campaign, const std::string& named, const std::string& typed) {
  Affairs affairs(campaign);
  const std::string from = affairs.faction_named(named).name;
  std::string to = campaign::checked_name(typed, "faction");
  if (fold(to) != fold(from) && campaign::has_page(campaign, new_faction_name(campaign, affairs.realm, to))) {
    throw InputError(fmt::format("there is already a page \"{}\"", to), "Choose another name, or remove that page.");
  }
  campaign::announce_rename(campaign, from, to);
  campaign::record_line(campaign, {"faction", fmt::format("A ruling: {} is now called {}.", from, link_to(to))});
  return to;
}

Json set_faction(Campaign& campaign, const Json& arguments) {
  std::string named = text_of(arguments, "faction");
  if (arguments.contains("name")) named = rename_faction(campaign, named, text_of(arguments, "name"));
  Affairs affairs(campaign);
  Faction& faction = affairs.faction_named(named);
  const std::vector<std::string> changes = apply_faction_keys(affairs, faction, arguments);
  if (changes.empty()) {
    if (!arguments.contains("name")) throw InputError("nothing was given to change");
    const Realm known = affairs.known();
    return {{"faction", faction_report(campaign, affairs, known, known.factions[faction.id])}};
  }
  std::string text = fmt::format("{} now has {}", mention(faction), campaign::listed(changes));
  if (!faction.alive() && arguments.contains("hp")) {
    affairs.realm.dissolve(faction.id, faction.liege);
    text += ", and has collapsed";
  }
  return ruled(campaign, affairs, faction, text);
}

Json remove_faction(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Faction& faction = affairs.faction_named(text_of(arguments, "faction"));
  affairs.realm.dissolve(faction.id, nobody);
  faction.removed = true;
  return ruled(campaign, affairs, faction, mention(faction) + " plays no further part");
}

Json relate(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  const Faction& faction = affairs.living_faction(text_of(arguments, "faction"));
  const Faction& other = affairs.living_faction(text_of(arguments, "other"));
  if (faction.id == other.id) throw InputError(faction.name + " cannot have a relation with itself");
  const std::string word = text_of(arguments, "relation");
  const auto number = parse_integer(word);
  if (number && (*number < at_war || *number > allied))
    throw InputError("a relation runs from -3, at war, to 3, allied");
  const int relation = number                ? static_cast<int>(*number)
                       : fold(word) == "war" ? at_war
                                             : at_war + word_among("relation", relation_names, word);
  affairs.realm.set_relation(faction.id, other.id, relation);
  return ruled(campaign, affairs, faction,
               fmt::format("{} and {} are {}", mention(faction), mention(other), relation_names[relation - at_war]));
}

Goal goal_given(Campaign& campaign, Affairs& affairs, const Faction& faction, const Json& arguments) {
  if (arguments.contains("text")) {
    return {.name = campaign::checked_name(text_of(arguments, "text"), "goal"), .experience = 1};
  }
  const GoalKind& kind = affairs.rules.goals.at(affairs.rules.goal_key(text_of(arguments, "kind")));
  int target = arguments.contains("target") ? affairs.living_faction(text_of(arguments, "target")).id : nobody;
  int place = nowhere;
  if (kind.measure == Measure::seize) {
    if (!arguments.contains("at")) throw InputError("that goal needs a place", "Name it with --at.");
    place = affairs.place_named(campaign, text_of(arguments, "at"));
    target = affairs.realm.holder(place);
    if (target == faction.id)
      throw InputError(fmt::format("{} holds {} already", faction.name, affairs.realm.places[place].name));
  } else if (Goal{.measure = kind.measure}.warlike() && target == nobody) {
    throw InputError("that goal needs an enemy", "Name it with --target.");
  }
  return goal_of_kind(affairs.realm, faction, kind, target, place);
}

Json rule_on_goal(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Faction& faction = affairs.living_faction(text_of(arguments, "faction"));
  dice::Cup cup(dice::Generator(campaign.dice().next()));
  Play play{affairs.rules, affairs.realm, cup};
  Goal& goal = faction.goal;
  if (arguments.value("met", false)) {
    if (goal.name.empty()) throw InputError(faction.name + " has no goal to meet");
    meet_goal(play, faction);
    std::vector<std::string> told;
    told.reserve(play.events.size());
    for (const Event& event : play.events) told.push_back(event_words(affairs.rules, affairs.realm, event).text);
    return ruled(campaign, affairs, faction, join(told, " "));
  }
  if (arguments.contains("kind") && arguments.contains("text"))
    throw InputError("give a kind of goal or --text, not both");
  if (arguments.contains("kind") || arguments.contains("text")) {
    goal = goal_given(campaign, affairs, faction, arguments);
    goal.sworn = true;
  } else if (!arguments.contains("needed") && !arguments.contains("progress") && !arguments.contains("experience")) {
    choose_goal(play, faction);
  }
  goal.needed = bounded(arguments, "needed", goal.needed, 1, largest_figure);
  goal.progress = bounded(arguments, "progress", goal.progress, 0, largest_figure);
  goal.experience = bounded(arguments, "experience", goal.experience, 0, 100);
  return ruled(campaign, affairs, faction,
               fmt::format("{} has this goal. {}", mention(faction), goal_words(affairs.realm, goal)));
}

Json give_asset(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Faction& faction = affairs.living_faction(text_of(arguments, "faction"));
  const int place = arguments.contains("at") ? affairs.place_named(campaign, text_of(arguments, "at")) : faction.home();
  if (place == nowhere) throw InputError(faction.name + " has no seat to put it at", "Name a place with --at.");
  Asset& asset = raise_asset(affairs.rules, faction, affairs.rules.asset_key(text_of(arguments, "kind")), place);
  asset.hp = figure_given(arguments, "hp", asset.hp);
  return ruled(campaign, affairs, faction,
               fmt::format("{} gains {} at {}", mention(faction), affairs.rules.asset(asset.kind).name,
                           link_to(affairs.realm.places[place].name)));
}

Json set_asset(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Faction& faction = affairs.living_faction(text_of(arguments, "faction"));
  Asset& asset = *faction.asset(asset_meant(affairs.rules, faction, text_of(arguments, "asset")));
  const std::string name = affairs.rules.asset(asset.kind).name;
  if (arguments.contains("at")) asset.place = affairs.place_named(campaign, text_of(arguments, "at"));
  asset.hp = figure_given(arguments, "hp", asset.hp);
  if (asset.hp == 0 || arguments.value("remove", false)) {
    std::erase(faction.assets, Asset(asset));
    return ruled(campaign, affairs, faction, fmt::format("{} loses its {}", mention(faction), name));
  }
  return ruled(campaign, affairs, faction,
               fmt::format("{} has its {} at {}, with {}", mention(faction), name,
                           link_to(affairs.realm.places[asset.place].name), counted(asset.hp, "hit point")));
}

Json set_base(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Faction& faction = affairs.living_faction(text_of(arguments, "faction"));
  const int place = affairs.place_named(campaign, text_of(arguments, "place"));
  const std::string& name = affairs.realm.places[place].name;
  if (arguments.value("remove", false) || arguments.value("hp", 1.0) == 0) {
    if (faction.base_at(place) == nullptr) throw InputError(fmt::format("{} has no base at {}", faction.name, name));
    affairs.realm.remove_base(faction.id, place);
    return ruled(campaign, affairs, faction, fmt::format("{} loses its base at {}", mention(faction), link_to(name)));
  }
  if (faction.base_at(place) == nullptr) {
    affairs.realm.found_base(
        faction.id, place,
        figure_given(arguments, "most_hp", figure_given(arguments, "hp", affairs.rules.temper.base_hp)));
  }
  if (arguments.value("seat", false)) std::swap(*faction.base_at(place), faction.bases.front());
  Base& base = *faction.base_at(place);
  base.most_hp = figure_given(arguments, "most_hp", std::max(base.most_hp, figure_given(arguments, "hp", 0)));
  base.hp = figure_given(arguments, "hp", std::min(base.hp, base.most_hp));
  return ruled(
      campaign, affairs, faction,
      fmt::format("{} has {} at {}, with {} of {}", mention(faction), faction.home() == place ? "its seat" : "a base",
                  link_to(name), base.hp, counted(base.most_hp, "hit point")));
}

Json grant_holding(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  const std::string place = campaign::map_place_named(campaign, text_of(arguments, "place")).name;
  const std::string to = text_of(arguments, "to");
  const bool ours = fold(trim(to)) == "company" || fold(trim(to)) == fold(campaign::company_name(campaign));
  const Faction* faction = ours || means_nobody(to) ? nullptr : &affairs.living_faction(to);
  const std::string holder = faction != nullptr ? faction->name : ours ? campaign::company_name(campaign) : "";
  affairs.realm.hand_over(affairs.place_named(campaign, place), faction == nullptr ? nobody : faction->id,
                          affairs.rules.temper.base_hp);
  campaign::record_line(campaign, {"faction", fmt::format("A ruling: {} passes to {}.", link_to(place),
                                                          faction != nullptr ? mention(*faction)
                                                          : ours             ? holder
                                                                             : "nobody")});
  drop_void_offers(campaign, affairs);
  affairs.reveal_changes(campaign);
  affairs.save(campaign);
  campaign::hand_place_to(campaign, campaign::map_place_named(campaign, place), holder);
  return {{"place", place}, {"holder", holder}};
}

Json pass_title(Campaign& campaign, const Json& arguments) {
  if (arguments.contains("to") == arguments.contains("into")) throw InputError("give --to PERSON or --into FACTION");
  Affairs affairs(campaign);
  Faction& faction = affairs.living_faction(text_of(arguments, "faction"));
  if (arguments.contains("to")) {
    const std::string from = std::exchange(faction.ruler, campaign::checked_name(text_of(arguments, "to"), "ruler"));
    return ruled(campaign, affairs, faction,
                 fmt::format("the title to {} passes {}to {}", mention(faction),
                             from.empty() ? "" : "from " + link_to(from) + " ", link_to(faction.ruler)));
  }
  Faction& heir = affairs.living_faction(text_of(arguments, "into"));
  if (heir.id == faction.id) throw InputError(faction.name + " holds its own title already");
  for (const Asset& asset : faction.assets) raise_asset(affairs.rules, heir, asset.kind, asset.place).hp = asset.hp;
  heir.treasure = std::min(largest_figure, heir.treasure + faction.treasure);
  affairs.realm.dissolve(faction.id, heir.id);
  return ruled(
      campaign, affairs, heir,
      fmt::format("the title to {} passes to {}, with its lands, vassals and assets", mention(faction), mention(heir)));
}

}  // namespace

std::vector<Command> ruling_commands() {
  const Parameter at{"at", Takes::text, "A place on the map"};
  const Parameter hp{"hp", Takes::integer, "Its hit points"};
  const Parameter remove{"remove", Takes::flag, "Take it away"};
  const Parameter place{"place", Takes::text, "A place on the map", Given::position};
  std::vector<Parameter> setting = {faction_parameter, {"name", Takes::text, "A new name"}};
  std::ranges::move(faction_keys(), std::back_inserter(setting));
  return {
      campaign_action("faction set", "Change any of a faction's values", setting, set_faction),
      campaign_action(
          "faction relate", "Set how two factions stand with each other",
          {faction_parameter,
           {"other", Takes::text, "The other faction", Given::position},
           {"relation", Takes::text, "war, hostile, wary, neutral, cordial, friendly or allied", Given::position}},
          relate),
      campaign_action("faction goal", "Set or change a faction's goal, or rule it met; with nothing given, roll one",
                      {faction_parameter,
                       {"kind", Takes::text, "blood, destroy, expand, peace, seize, spend, or a kind of your own",
                        Given::optional_position},
                       {"text", Takes::text, "A goal in your own words, which you will rule met"},
                       {"target", Takes::text, "The faction to bleed or destroy"},
                       {"at", Takes::text, "The place to seize"},
                       {"needed", Takes::integer, "How much it needs"},
                       {"progress", Takes::integer, "How much it has"},
                       {"experience", Takes::integer, "What it earns"},
                       {"met", Takes::flag, "Rule that the present goal is met"}},
                      rule_on_goal),
      campaign_action("faction give", "Give a faction an asset, whatever it needs or costs",
                      {faction_parameter, {"kind", Takes::text, "Such as Cavalry", Given::position}, at, hp},
                      give_asset),
      campaign_action(
          "faction asset", "Move, harm, heal or remove one of a faction's assets",
          {faction_parameter, {"asset", Takes::text, "Its number, or its kind", Given::position}, at, hp, remove},
          set_asset),
      campaign_action("faction base", "Add, change or remove one of a faction's bases",
                      {faction_parameter,
                       place,
                       hp,
                       {"most_hp", Takes::integer, "Its hit points when whole"},
                       {"seat", Takes::flag, "Make it the seat"},
                       remove},
                      set_base),
      campaign_action("faction grant", "Rule that a holding changes hands",
                      {place, {"to", Takes::text, "A faction, or company, or nobody", Given::position}}, grant_holding),
      campaign_action("faction title", "Rule that a faction's title changes hands",
                      {faction_parameter,
                       {"to", Takes::text, "The person who now rules it"},
                       {"into", Takes::text, "A faction that takes it over, with all that it has"}},
                      pass_title),
      campaign_action("faction remove", "Strike a faction out", {faction_parameter}, remove_faction),
  };
}

}  // namespace muster::app::realms
