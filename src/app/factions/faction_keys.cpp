// What a player can say of a faction, in any command.
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::app::realms {

using campaign::link_to;

bool means_nobody(const std::string& typed) {
  const std::string word = fold(trim(typed));
  return word.empty() || word == "none" || word == "nobody";
}

int figure_given(const Json& arguments, const char* key, int otherwise) {
  return static_cast<int>(std::clamp<double>(arguments.value(key, static_cast<double>(otherwise)), -1e9, 1e9));
}

int asset_meant(const Rules& rules, const Faction& faction, const std::string& typed) {
  const auto number = parse_integer(typed);
  const std::string kind = number ? "" : rules.asset_key(typed);
  for (const Asset& asset : faction.assets) {
    if (asset.number == number || asset.kind == kind) return asset.number;
  }
  throw InputError(fmt::format("{} has no {}{}", faction.name, number ? "asset numbered " : "", typed),
                   "See what it has: faction NAME");
}

std::vector<Parameter> faction_keys() {
  return {{"force", Takes::integer, "From 1 to 8"},
          {"cunning", Takes::integer, "From 1 to 8"},
          {"wealth", Takes::integer, "From 1 to 8"},
          {"hp", Takes::integer, "Its hit points; at 0 it collapses"},
          {"treasure", Takes::integer, "Its Treasure"},
          {"experience", Takes::integer, "Its unspent experience"},
          {"liege", Takes::text, "The faction that it is sworn to, or none"},
          {"rank", Takes::text, "duchy, barony or other"},
          {"ruler", Takes::text, "Who holds its title, or none"},
          {"colour", Takes::text, "On the map and the charts, such as #3f86cf"}};
}

std::vector<std::string> apply_faction_keys(Affairs& affairs, Faction& faction, const Json& arguments) {
  std::vector<std::string> changes;
  for (const Attribute attribute : attributes) {
    const std::string key = fold(attribute_names[attribute]);
    if (!arguments.contains(key)) continue;
    set_rating(affairs.rules, faction, attribute, figure_given(arguments, key.c_str(), 0));
    changes.push_back(fmt::format("{} {}", attribute_names[attribute], faction.ratings[attribute]));
  }
  for (const auto& [key, figure, unit] :
       {std::tuple("hp", &faction.hp, "hit points"), std::tuple("treasure", &faction.treasure, "Treasure"),
        std::tuple("experience", &faction.experience, "experience")}) {
    *figure = figure_given(arguments, key, *figure);
    if (arguments.contains(key)) changes.push_back(fmt::format("{} {}", *figure, unit));
  }
  if (const std::string liege = text_of(arguments, "liege"); arguments.contains("liege")) {
    faction.liege = means_nobody(liege) ? nobody : affairs.faction_named(liege).id;
    changes.push_back(faction.liege == nobody ? "no liege"
                                              : mention(affairs.realm.factions[faction.liege]) + " for its liege");
  }
  if (arguments.contains("rank")) {
    faction.rank = static_cast<Rank>(word_among("rank", rank_names, text_of(arguments, "rank")));
    changes.push_back(fmt::format("the rank \"{}\"", rank_names[static_cast<int>(faction.rank)]));
  }
  if (const std::string ruler = text_of(arguments, "ruler"); arguments.contains("ruler")) {
    faction.ruler = means_nobody(ruler) ? "" : campaign::checked_name(ruler, "ruler");
    changes.push_back(faction.ruler.empty() ? "no ruler" : link_to(faction.ruler) + " for its ruler");
  }
  if (arguments.contains("colour")) {
    faction.colour = fold(trim(text_of(arguments, "colour")));
    if (faction.colour.size() != 7 || faction.colour[0] != '#' ||
        faction.colour.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
      throw InputError("a colour is # and six hexadecimal digits, such as #3f86cf");
    }
    changes.emplace_back("a new colour");
  }
  check_faction(affairs.rules, affairs.realm, faction);
  return changes;
}

void conclude_ruling(Campaign& campaign, Affairs& affairs, const Faction& faction) {
  check_faction(affairs.rules, affairs.realm, faction);
  if (!faction.ruler.empty()) campaign::introduce(campaign, "person", faction.ruler);
  drop_void_offers(campaign, affairs);
  affairs.reveal_changes(campaign);
  affairs.save(campaign);
}

}  // namespace muster::app::realms
