// New factions, and new kinds of asset and goal.
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/company/house_rules.h"
#include "campaign/factions/settling.h"
#include "campaign/frame/entries.h"
#include "campaign/map/tokens.h"
#include "formats/document.h"
#include "world/factions/goals.h"

namespace muster::app::realms {
namespace {

Hex hex_near(const Campaign& campaign, const Json& arguments) {
  return arguments.contains("near") ? campaign::hex_meant(campaign, text_of(arguments, "near"))
                                    : campaign::token_of(campaign, campaign::main_party).hex;
}

Json generate(Campaign& campaign, const Json& arguments) {
  const int duchies = bounded(arguments, "duchies", 2, 1, most_factions);
  const int baronies = bounded(arguments, "baronies", 2, 0, most_baronies);
  Affairs affairs(campaign);
  generate_factions(campaign, affairs, hex_near(campaign, arguments), duchies, baronies);
  affairs.reveal_changes(campaign);
  affairs.save(campaign);
  return {{"summary", fmt::format("Drew up {} and {}.", counted(duchies, "duchy", "duchies"),
                                  counted(duchies * baronies, "barony", "baronies"))}};
}

Rank rank_implied(const std::string& name, const Json& arguments) {
  if (arguments.contains("rank")) return static_cast<Rank>(word_among("rank", rank_names, text_of(arguments, "rank")));
  const std::string folded = fold(name);
  if (folded.find("duchy") != std::string::npos) return Rank::duchy;
  return folded.find("barony") != std::string::npos || arguments.contains("liege") ? Rank::barony : Rank::other;
}

// The place that is named; or else the greatest that the map already gives it; or else one near its liege.
int seat_for(Campaign& campaign, Affairs& affairs, const Faction& faction, const Json& arguments) {
  std::optional<campaign::MapPlace> own;
  for (const campaign::MapPlace& place : campaign::all_map_places(campaign)) {
    if (fold(place.holder) != fold(faction.name)) continue;
    affairs.realm.places[affairs.place_named(campaign, place.name)].barred = false;
    if (!own || place.site > own->site) own = place;
  }
  const std::string name = arguments.value("seat", own ? own->name : "");
  if (campaign::find_map_place(campaign, name)) return affairs.place_named(campaign, name);
  const int liege_home = faction.liege == nobody ? nowhere : affairs.realm.factions[faction.liege].home();
  const Hex near = liege_home == nowhere || arguments.contains("near") ? hex_near(campaign, arguments)
                                                                       : affairs.realm.places[liege_home].hex;
  return place_for(campaign, affairs, near,
                   faction.rank == Rank::duchy ? Settling::ducal_seat : Settling::baronial_seat, name);
}

Json add_faction(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  const std::string name = new_faction_name(campaign, affairs.realm, text_of(arguments, "name"));
  dice::Cup cup(dice::Generator(campaign.dice().next()));
  Play play{affairs.rules, affairs.realm, cup};
  Faction& faction = found_faction(play, rank_implied(name, arguments));
  faction.name = name;
  apply_faction_keys(affairs, faction, arguments);
  if (!faction.alive()) throw InputError("a new faction needs at least 1 hit point");
  check_faction(affairs.rules, affairs.realm, faction);
  seat_faction(play, faction, seat_for(campaign, affairs, faction, arguments), !arguments.value("no_assets", false));
  for (const campaign::MapPlace& place : campaign::all_map_places(campaign)) {
    if (fold(place.holder) == fold(name))
      affairs.realm.hand_over(affairs.place_named(campaign, place.name), faction.id, affairs.rules.temper.base_hp);
  }
  choose_goal(play, faction);
  introduce_faction(campaign, affairs.realm, faction);
  conclude_ruling(campaign, affairs, faction);
  return {{"faction", faction_report(campaign, affairs, affairs.realm, faction)}};
}

// A kind is a house rule, so its arguments are that rule's keys.
Json define_kind(Campaign& campaign, const Json& arguments, const std::string& table, const char* what) {
  Json kind = arguments;
  for (const char* key : {"seed", "preview", "state"}) kind.erase(key);
  const std::string name = campaign::checked_name(text_of(arguments, "name"), what);
  kind["name"] = name;
  if (!text_of(arguments, "troops").empty()) unit_of(campaign, {name, text_of(arguments, "troops"), 1});
  std::string key = formats::key_form(name);
  std::ranges::replace(key, '.', '_');
  bool known = false;
  for (const auto& other : campaign.rules("factions")["kinds"][table].items()) {
    if (other.key() != key && fold(other.value().value("name", "")) != fold(name)) continue;
    key = other.key();
    known = true;
  }
  campaign::change_house_rules(campaign, "factions", {{"kinds", {{table, {{key, kind}}}}}});
  campaign::record_line(campaign, {"rules", fmt::format("From today, a house rule: {} is {} {}.", name,
                                                        known ? "a changed" : "a new", what)});
  return {{"key", fmt::format("factions.kinds.{}.{}", table, key)}};
}

}  // namespace

std::vector<Command> founding_commands() {
  const Parameter name{"name", Takes::text, "Its name", Given::position};
  const Parameter near{"near", Takes::text, "A hex or place to settle near (default: the company)"};
  std::vector<Parameter> adding = {name,
                                   {"seat", Takes::text, "Its seat: a place on the map, or a name for a new one"},
                                   near,
                                   {"no_assets", Takes::flag, "Roll no assets for it"}};
  std::ranges::move(faction_keys(), std::back_inserter(adding));
  return {
      campaign_action("factions generate", "Make up duchies and their baronies, and put them on the map",
                      {{"duchies", Takes::integer, "How many (default: 2)"},
                       {"baronies", Takes::integer, "How many in each duchy (default: 2)"},
                       near},
                      generate),
      campaign_action("faction add", "Add a faction; what is not given is rolled", adding, add_faction),
      campaign_action("factions define asset", "Add a kind of asset, or change one",
                      {name,
                       {"attribute", Takes::text, "Force, Cunning or Wealth: what it needs and attacks with"},
                       {"needs", Takes::integer, "The rating that it needs"},
                       {"cost", Takes::integer, "In Treasure"},
                       {"hp", Takes::integer, "Its hit points"},
                       {"against", Takes::text, "The attribute that resists it"},
                       {"damage", Takes::text, "Dice, such as 2d4"},
                       {"counter", Takes::text, "Dice dealt to an attacker that fails"},
                       {"troops", Takes::text, "What it is in a battle, such as \"veteran pikemen, light armor\""}},
                      [](Campaign& campaign, const Json& arguments) {
                        return define_kind(campaign, arguments, "assets", "kind of asset");
                      }),
      campaign_action("factions define goal", "Add a kind of goal, or change one",
                      {name,
                       {"measure", Takes::text, "What it counts: damage, destroy, base, peace, spend, seize or ruling"},
                       {"amount", Takes::integer, "How much of that it needs"},
                       {"per_rating", Takes::integer, "And so much more for each point of the three ratings"},
                       {"per_wealth", Takes::integer, "And so much more for each point of Wealth"},
                       {"experience", Takes::integer, "What it earns"},
                       {"weight", Takes::integer, "How readily factions choose it themselves (default: 0, never)"}},
                      [](Campaign& campaign, const Json& arguments) {
                        return define_kind(campaign, arguments, "goals", "kind of goal");
                      }),
  };
}

}  // namespace muster::app::realms
