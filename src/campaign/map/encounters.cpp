#include "campaign/map/encounters.h"

#include "base/text.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/places.h"
#include "campaign/company/talk.h"
#include "campaign/frame/entries.h"
#include "campaign/map/gazetteer.h"
#include "campaign/oracle/consult.h"

namespace muster::campaign {
namespace {

constexpr std::string_view encounter_kind = "map encounter";

void begin_encounter(Campaign& campaign, Day& day, Encounter encounter, std::string text, std::string dice) {
  encounter.day = day.number;
  put_encounter(campaign, day.party, encounter);
  record_line(campaign, {.topic = "march", .text = std::move(text), .dice = std::move(dice), .party = day.party});
  day.stops.push_back(fmt::format("{} met {}.", get_party(campaign, day.party).name, encounter.mention()));
}

}  // namespace

MUSTER_RECORD(Encounter, hex, name, units, reaction, night, force, battle, day)

std::string Encounter::mention() const {
  for (const std::string_view article : {"The ", "A "}) {
    const bool describes = name.starts_with(article) && name[article.size()] >= 'a' && name[article.size()] <= 'z';
    if (describes) return fold(article) + name.substr(article.size());
  }
  return name;
}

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
                                   encounter->hostile() ? "slipped away from" : "parted from", encounter->mention()),
               .party = std::string(party)});
}

void let_strangers_go(Campaign& campaign, Day& day) {
  const auto encounter = encounter_of(campaign, day.party);
  if (!encounter || encounter->day == day.number || !encounter->force.empty() || is_being_fought(campaign, *encounter))
    return;
  forget_encounter(campaign, day.party);
  record_line(campaign, {.topic = "march",
                         .text = fmt::format("By morning we saw no more of {}.", encounter->mention()),
                         .party = day.party});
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
    const std::string troops = training + (training.empty() ? "" : " ") + unit.value("type", "infantry");
    const int count = unit.value("count", 1);
    parts.push_back(count == 1 ? "a lone fighter (" + troops + ")" : with_commas(count) + " " + troops);
  }
  return join(parts, " and ");
}

int standing_at_meeting(const Campaign& campaign, const Encounter& encounter) {
  std::string local;
  for (const auto& [holder, hexes] : held_hexes(campaign)) {
    if (std::ranges::binary_search(hexes, encounter.hex)) local = holder;
  }
  if (const auto places = places_in(campaign, encounter.hex); standing_with(campaign, local) == 0 && !places.empty()) {
    local = places.front().name;
  }
  return standing_with(campaign, encounter.name) +
         (fold(local) == fold(encounter.name) ? 0 : standing_with(campaign, local));
}

void roll_encounter(Campaign& campaign, Day& day, bool night) {
  const oracle::Force strangers = consult(campaign, [](oracle::Roller& roller) { return invent_force(roller); });
  meet_strangers(campaign, day, {.name = page_name(strangers.name), .units = units_of(strangers), .night = night},
                 night ? "" : strangers.text);
}

void meet_strangers(Campaign& campaign, Day& day, Encounter strangers, const std::string& doing) {
  strangers.hex = token_of(campaign, day.party).hex;
  const Reaction reaction = strangers.reaction.empty()
                                ? roll_reaction(campaign, standing_at_meeting(campaign, strangers))
                                : Reaction{strangers.reaction};
  strangers.reaction = reaction.word;
  begin_encounter(campaign, day, strangers,
                  fmt::format("{} {}: {}, {}.{}{}", strangers.night ? "In the night came" : "Met", strangers.mention(),
                              troops_text(strangers.units), strangers.reaction, doing.empty() ? "" : " ", doing),
                  reaction.dice);
}

void meet_force(Campaign& campaign, Day& day, const Force& force) {
  const Hex hex = token_of(campaign, day.party).hex;
  const bool at_peace = force.quarry.empty() && standing_with(campaign, force.name) > 0;
  begin_encounter(campaign, day,
                  {.hex = hex,
                   .name = force.name,
                   .units = force.units,
                   .reaction = at_peace ? "favourable" : "hostile",
                   .force = force.name},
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
      if (row["enemy"] == false || row["unit"] != unit["name"]) continue;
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
  record_line(campaign,
              {.topic = "march", .text = "That was the last we saw of " + link_to(force->name) + ".", .party = party});
}

}  // namespace muster::campaign
