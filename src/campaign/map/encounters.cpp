#include "campaign/map/encounters.h"

#include "base/text.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"
#include "campaign/map/gazetteer.h"
#include "campaign/oracle/consult.h"
#include "oracle/questions.h"

namespace muster::campaign {
namespace {

constexpr std::string_view encounter_kind = "map encounter";

void begin_encounter(Campaign& campaign, Day& day, const Encounter& encounter, std::string text, std::string dice) {
  put_encounter(campaign, day.party, encounter);
  record_line(campaign, {.topic = "march", .text = std::move(text), .dice = std::move(dice), .party = day.party});
  day.stops.push_back(fmt::format("{} has met {}.", get_party(campaign, day.party).name, encounter.name));
}

}  // namespace

MUSTER_RECORD(Encounter, hex, name, units, reaction, night, force, battle)

std::optional<Encounter> encounter_of(const Campaign& campaign, std::string_view party) {
  const Json record = campaign.get(encounter_kind, party);
  return record.is_null() ? std::nullopt : std::optional(record.get<Encounter>());
}

Encounter pending_encounter(const Campaign& campaign, const Party& party) {
  if (const auto encounter = encounter_of(campaign, party.id)) return *encounter;
  throw InputError(party.name + " faces nobody", "Roll an encounter with: encounter roll");
}

bool is_being_fought(const Campaign& campaign, const Encounter& encounter) {
  return std::ranges::any_of(open_engagements(campaign),
                             [&](const Engagement& open) { return open.battle == encounter.battle; });
}

void put_encounter(Campaign& campaign, std::string_view party, const Encounter& encounter) {
  campaign.put(encounter_kind, party, encounter);
}

void forget_encounter(Campaign& campaign, std::string_view party) {
  if (encounter_of(campaign, party)) campaign.erase(encounter_kind, party);
}

void leave_encounter(Campaign& campaign, std::string_view party) {
  const auto encounter = encounter_of(campaign, party);
  if (!encounter) return;
  forget_encounter(campaign, party);
  record_line(campaign,
              {.topic = "march",
               .text = fmt::format("{} {} {}.", get_party(campaign, party).name,
                                   encounter->hostile() ? "slipped away from" : "parted from", encounter->name),
               .party = std::string(party)});
}

Json units_of(const oracle::Force& strangers) {
  Json units = Json::array();
  for (const oracle::Troops& troops : strangers.units) {
    units.push_back({{"name", troops.name},
                     {"count", troops.count},
                     {"type", troops.type},
                     {"armor", troops.armor},
                     {"training", troops.training}});
  }
  return units;
}

std::string troops_text(const Json& units) {
  std::vector<std::string> parts;
  for (const Json& unit : units) {
    const std::string training = unit.value("training", "");
    parts.push_back(fmt::format("{} {}{}{}", with_commas(unit.value("count", 1)), training, training.empty() ? "" : " ",
                                unit.value("type", "infantry")));
  }
  return join(parts, " and ");
}

void roll_encounter(Campaign& campaign, Day& day, bool night) {
  const Hex hex = token_of(campaign, day.party).hex;
  const oracle::Force strangers = consult(campaign, [](oracle::Roller& roller) { return invent_force(roller); });
  // The company's name in these parts goes before it.
  int standing = 0;
  for (const auto& [holder, hexes] : held_hexes(campaign)) {
    if (std::ranges::binary_search(hexes, hex)) standing = standing_with(campaign, holder);
  }
  if (const auto places = places_in(campaign, hex); standing == 0 && !places.empty()) {
    standing = standing_with(campaign, places.front().name);
  }
  const oracle::Answer reaction =
      consult(campaign, [&](oracle::Roller& roller) { return oracle::reaction(roller, standing); });
  const Encounter encounter{hex, page_name(strangers.name), units_of(strangers), fold(reaction.text), night};
  begin_encounter(campaign, day, encounter,
                  fmt::format("{} {}: {}, {}.{}", night ? "In the night came" : "Met", encounter.name,
                              troops_text(encounter.units), encounter.reaction, night ? "" : " " + strangers.text),
                  "reaction " + reaction.dice);
}

void meet_force(Campaign& campaign, Day& day, const Force& force) {
  const Hex hex = token_of(campaign, day.party).hex;
  begin_encounter(campaign, day,
                  {.hex = hex, .name = force.name, .units = force.units, .reaction = "hostile", .force = force.name},
                  fmt::format("{} faced {} {}: {}.", get_party(campaign, day.party).name, link_to(force.name),
                              where_phrase(campaign, hex), troops_text(force.units)),
                  "");
}

Json battlefield_for(const Campaign& campaign, const Encounter& encounter) {
  const world::Ground ground = ground_at(campaign, encounter.hex);
  const world::TerrainRules terrain = wilderness_of(campaign).of(ground.terrain);
  return {{"rough", terrain.rough}, {"distance", encounter.night ? 1 : std::max(1, terrain.distance)}};
}

void settle_encounter(Campaign& campaign, const Json& battle) {
  const Json origin = battle.value("origin", Json());
  if (!origin.is_object() || !origin.contains("encounter")) return;
  const std::string party = origin["encounter"];
  if (const auto pending = encounter_of(campaign, party); pending && pending->battle == battle["battle"])
    forget_encounter(campaign, party);
  std::optional<Force> force = find_force(campaign, origin.value("force", ""));
  if (!force) return;
  Json left = Json::array();
  for (Json unit : force->units) {
    for (const Json& row : battle["rows"]) {
      if (row["ours"] == true || row["unit"] != unit["name"]) continue;
      unit["count"] =
          unit.value("count", 0) - row.value("dead", 0) - row.value("wounded", 0) - row.value("captured", 0);
    }
    if (unit["count"] > 0) left.push_back(unit);
  }
  if (battle["outcome"] != "victory" && !left.empty()) {
    force->units = left;
    return put_force(campaign, *force);
  }
  remove_force(campaign, force->name);
  record_line(campaign, {.topic = "march", .text = link_to(force->name) + " was driven from the map.", .party = party});
}

}  // namespace muster::campaign
