// The factions as they stand.
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"

namespace muster::app::realms {
namespace {

constexpr const char* no_factions = "There are no factions yet. Make some: factions generate, or faction add NAME\n";

std::string dice_text(const Damage& damage) { return damage.dice ? damage.dice->text : ""; }

Json kind_report(const AssetKind& kind) {
  return {{"name", kind.name},   {"attribute", attribute_names[kind.attribute]},
          {"needs", kind.needs}, {"against", attribute_names[kind.against]},
          {"cost", kind.cost},   {"damage", dice_text(kind.damage)},
          {"most_hp", kind.hp},  {"counter", dice_text(kind.counter)}};
}

Json kinds_view(const Campaign& campaign, const Json& /*arguments*/) {
  const Rules rules = rules_of(campaign);
  std::vector<const AssetKind*> kinds;
  kinds.reserve(rules.assets.size());
  for (const auto& [key, kind] : rules.assets) kinds.push_back(&kind);
  std::ranges::stable_sort(kinds, {}, [](const AssetKind* kind) { return std::pair(kind->attribute, kind->needs); });
  Json data = {{"assets", Json::array()}, {"goals", Json::array()}};
  for (const AssetKind* kind : kinds) data["assets"].push_back(kind_report(*kind));
  for (const auto& [key, kind] : rules.goals) {
    data["goals"].push_back({{"name", kind.name},
                             {"measure", measure_names[static_cast<int>(kind.measure)]},
                             {"experience", kind.experience},
                             {"weight", kind.weight}});
  }
  return data;
}

std::string show_kinds(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> assets = {{"Asset", "Needs", "Cost", "HP", "Against", "Damage", "Counter"}};
  for (const Json& kind : data["assets"]) {
    assets.push_back({style(Ink::bold, text_of(kind, "name")), text_of(kind, "attribute") + " " + kind["needs"].dump(),
                      kind["cost"].dump(), kind["most_hp"].dump(), kind["against"], kind["damage"], kind["counter"]});
  }
  std::vector<std::vector<std::string>> goals = {{"Goal", "Measure", "Experience", "Weight"}};
  for (const Json& kind : data["goals"]) {
    goals.push_back(
        {style(Ink::bold, text_of(kind, "name")), kind["measure"], kind["experience"].dump(), kind["weight"].dump()});
  }
  return columns(assets) + "\n" + columns(goals);
}

// Each liege is followed by its vassals, and the collapsed come last.
void list_by_fealty(const Realm& realm, int liege, std::vector<int>& order) {
  for (const Faction& faction : realm.factions) {
    if (!faction.alive() || faction.liege != liege || std::ranges::count(order, faction.id) > 0) continue;
    order.push_back(faction.id);
    list_by_fealty(realm, faction.id, order);
  }
}

Json factions_view(const Campaign& campaign, const Json& arguments) {
  const Affairs affairs(campaign);
  const Realm realm = realm_shown(affairs, arguments);
  std::vector<int> order;
  list_by_fealty(realm, nobody, order);
  for (const bool alive : {true, false}) {
    for (const Faction& faction : realm.factions) {
      if (!faction.removed && faction.alive() == alive && std::ranges::count(order, faction.id) == 0)
        order.push_back(faction.id);
    }
  }
  const auto schedule = schedule_of(campaign);
  Json data = {{"factions", Json::array()},
               {"places", Json::array()},
               {"offers", offers_report(campaign, affairs, arguments.value("reveal", false))},
               {"turn", schedule ? schedule->turn : 0},
               {"turn_open", schedule && schedule->open},
               {"next_turn", schedule ? campaign::date_of(campaign, schedule->next).text : ""},
               {"unheard", campaign.scan(rumour_kind).size()},
               {"ask", affairs.rules.turn.ask},
               {"hidden", affairs.rules.news.hidden},
               {"offers_on", affairs.rules.offers.on}};
  for (const int id : order) data["factions"].push_back(faction_report(campaign, affairs, realm, realm.factions[id]));
  for (const Locale& place : realm.places) data["places"].push_back(place.name);
  return data;
}

std::string hp_text(const Json& thing, const Style& style) {
  const int hp = thing["hp"];
  const int most = thing["most_hp"];
  return style(hp == most ? Ink::plain : 2 * hp > most ? Ink::yellow : Ink::red, fmt::format("{}/{}", hp, most));
}

std::string show_factions(const Json& data, const Style& style) {
  if (data["factions"].empty()) return no_factions;
  std::vector<std::vector<std::string>> rows = {{"Faction", "F", "C", "W", "HP", "Treasure", "Holds", "Goal"}};
  for (const Json& faction : data["factions"]) {
    const std::string name = faction["name"];
    if (!faction["alive"]) {
      rows.push_back({style(Ink::faint, name), "", "", "", "", "", "", style(Ink::faint, "Collapsed.")});
      continue;
    }
    rows.push_back({faction["liege"].is_null() ? style(Ink::bold, name) : "  " + name, faction["force"].dump(),
                    faction["cunning"].dump(), faction["wealth"].dump(), hp_text(faction, style),
                    faction["treasure"].dump(), faction["holdings"].dump(), spoken(faction["goal"], "text")});
  }
  std::string text = columns(rows) + "\n";
  if (data["unheard"] > 0)
    text += style(Ink::faint, "This is what the company has heard; more is on the road. For the truth, add --reveal.") +
            "\n";
  text += data["turn_open"] ? "A turn is open: factions turn\n"
                            : fmt::format("The next turn is on {}.\n", text_of(data, "next_turn"));
  return text + show_offer_list(data["offers"], style);
}

Json faction_view(const Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  const Realm realm = realm_shown(affairs, arguments);
  return faction_report(campaign, affairs, realm,
                        realm.factions[affairs.faction_named(text_of(arguments, "faction")).id]);
}

std::string relations_text(const Json& faction, const Style& style) {
  std::map<int, std::vector<std::string>> by_relation;
  for (const Json& relation : faction["relations"]) by_relation[relation["value"]].push_back(relation["with"]);
  std::vector<std::vector<std::string>> rows;
  if (!faction["liege"].is_null()) rows.push_back({style(Ink::blue, "sworn to"), faction["liege"]});
  for (const auto& [value, names] : by_relation) {
    rows.push_back({style(value > 0     ? Ink::green
                          : value == -1 ? Ink::yellow
                                        : Ink::red,
                          relation_names[value - at_war]),
                    join(names, ", ")});
  }
  return rows.empty() ? "  neutral to all\n" : columns(rows, "  ");
}

std::string show_faction(const Json& faction, const Style& style) {
  std::string text = style(Ink::bold, text_of(faction, "name"));
  if (!text_of(faction, "ruler").empty()) text += ", under " + text_of(faction, "ruler");
  if (!faction["alive"]) return text + ", has collapsed.\n";
  const auto figure = [&](const char* key) { return faction[key].dump(); };
  text += fmt::format("\nForce {}, Cunning {}, Wealth {}. Hit points {}. Experience {}.\n", figure("force"),
                      figure("cunning"), figure("wealth"), hp_text(faction, style), figure("experience"));
  text += fmt::format("Treasure {}, earning {} a month and paying {}. Our standing: {:+}.\n", figure("treasure"),
                      figure("income"), figure("upkeep"), faction.value("standing", 0));
  const Json& goal = faction["goal"];
  text += fmt::format("Goal: {} {} of {}, for {} experience.\n", spoken(goal, "text"), goal["progress"].dump(),
                      goal["needed"].dump(), goal["experience"].dump());
  std::vector<std::vector<std::string>> bases;
  for (const Json& base : faction["bases"]) {
    bases.push_back({base["place"], base["hex"], hp_text(base, style),
                     bases.empty()   ? "seat"
                     : base["holds"] ? "holding"
                                     : "foothold"});
  }
  std::vector<std::vector<std::string>> assets;
  for (const Json& asset : faction["assets"]) {
    assets.push_back(
        {asset["number"].dump(), asset["name"], hp_text(asset, style), "at " + text_of(asset, "place"),
         style(Ink::faint, fmt::format("{} v {} {}", text_of(asset, "attribute"), text_of(asset, "against"),
                                       text_of(asset, "damage"))),
         style(Ink::faint, text_of(asset, "counter").empty() ? "" : "counter " + text_of(asset, "counter"))});
  }
  return fmt::format("{}\nBases\n{}\nAssets\n{}\nRelations\n{}", text,
                     bases.empty() ? "  none\n" : columns(bases, "  "),
                     assets.empty() ? "  none\n" : columns(assets, "  "), relations_text(faction, style));
}

std::string show_relations(const Json& data, const Style& style) {
  std::string text;
  for (const Json& faction : data["factions"]) {
    if (faction["alive"]) text += style(Ink::bold, text_of(faction, "name")) + "\n" + relations_text(faction, style);
  }
  return text.empty() ? no_factions : text;
}

}  // namespace

std::string spoken(const Json& object, const char* key) { return campaign::without_links(text_of(object, key)); }

Realm realm_shown(const Affairs& affairs, const Json& arguments) {
  return arguments.value("reveal", false) ? affairs.realm : affairs.known();
}

Json faction_report(const Campaign& campaign, const Affairs& affairs, const Realm& realm, const Faction& faction) {
  const Rules& rules = affairs.rules;
  const Goal& goal = faction.goal;
  const auto heard = affairs.last_heard_of(faction.id);
  Json report = {{"id", faction.id},
                 {"name", faction.name},
                 {"rank", rank_names[static_cast<int>(faction.rank)]},
                 {"ruler", faction.ruler},
                 {"colour", faction.colour},
                 {"alive", faction.alive()},
                 {"force", faction.ratings[force]},
                 {"cunning", faction.ratings[cunning]},
                 {"wealth", faction.ratings[wealth]},
                 {"hp", faction.hp},
                 {"most_hp", most_hp(rules, faction)},
                 {"treasure", faction.treasure},
                 {"income", income(faction)},
                 {"upkeep", upkeep(rules, faction)},
                 {"experience", faction.experience},
                 {"might", might(faction)},
                 {"holdings", faction.holdings()},
                 {"liege", faction.liege == nobody ? Json() : Json(realm.factions[faction.liege].name)},
                 {"standing", campaign::standing_with(campaign, faction.name)},
                 {"heard_of_turn", heard ? Json(*heard) : Json()},
                 {"goal",
                  {{"name", goal.name},
                   {"text", goal_words(realm, goal)},
                   {"progress", goal.progress},
                   {"needed", goal.needed},
                   {"experience", goal.experience}}}};
  for (const char* list : {"bases", "assets", "relations"}) report[list] = Json::array();
  for (const Base& base : faction.bases) {
    const Locale& place = realm.places[base.place];
    report["bases"].push_back(
        {{"place", place.name}, {"hex", place.hex}, {"hp", base.hp}, {"most_hp", base.most_hp}, {"holds", base.holds}});
  }
  for (const Asset& asset : faction.assets) {
    report["assets"]
        .emplace_back(kind_report(rules.asset(asset.kind)))
        .update({{"number", asset.number}, {"place", realm.places[asset.place].name}, {"hp", asset.hp}});
  }
  for (const auto& [other, value] : faction.relations) {
    if (!realm.factions[other].alive()) continue;
    report["relations"].push_back(
        {{"with", realm.factions[other].name}, {"value", value}, {"word", relation_names[value - at_war]}});
  }
  return report;
}

std::vector<Command> overview_commands() {
  return {
      campaign_view("factions", "List the factions", {reveal_parameter}, factions_view, show_factions),
      campaign_view("faction", "Show one faction: its bases, assets, goal and relations",
                    {faction_parameter, reveal_parameter}, faction_view, show_faction),
      campaign_view("factions relations", "Show who is sworn to, friendly with or at war with whom", {reveal_parameter},
                    factions_view, show_relations),
      campaign_view("factions kinds", "List the kinds of asset and of goal", {}, kinds_view, show_kinds),
  };
}

}  // namespace muster::app::realms
