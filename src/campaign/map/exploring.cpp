#include "campaign/map/exploring.h"

#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"
#include "campaign/map/encounters.h"
#include "campaign/map/gazetteer.h"
#include "campaign/oracle/consult.h"
#include "oracle/generators.h"

namespace muster::campaign {
namespace {

using world::Discovery;
using world::Ground;
using world::Sight;
using world::Site;
using world::Terrain;

// What a hex was rolled from and the place that was rolled in it, so that either can be rolled again.
constexpr std::string_view rolled_kind = "map rolled";

void note_rolled(Campaign& campaign, Hex hex, const char* key, const Json& value) {
  Json rolled = campaign.get(rolled_kind, hex_name(hex));
  rolled[key] = value;
  campaign.put(rolled_kind, hex_name(hex), rolled);
}

std::string rolled_word(const Campaign& campaign, Hex hex, const char* key, const char* otherwise) {
  const Json rolled = campaign.get(rolled_kind, hex_name(hex));
  return rolled.is_null() ? otherwise : rolled.value(key, otherwise);
}

void roll_terrain(Ground& ground, const world::Wilderness& rules, Terrain last, world::NotedDice& dice) {
  const world::NextHex next = world::roll_next_hex(rules, last, dice);
  ground.terrain = next.terrain;
  ground.pool = next.pool;
}

Site symbol_for(const world::Wilderness& rules, const std::string& name) {
  const std::string folded = fold(name);
  for (const std::string_view word : split(folded, ' ')) {
    if (const auto known = rules.symbols.find(word); known != rules.symbols.end()) return known->second;
  }
  return Site::landmark;
}

// A site that the map shows but does not name keeps its kind.
oracle::Site invent_site(oracle::Roller& roller, const Ground& ground, Discovery found) {
  if (is_settlement(ground.site)) return invent_settlement(roller, name_of(ground.site));
  if (ground.site != Site::none) {
    const std::string name = fmt::format("{} {}", roller.text("Place name"), name_of(ground.site));
    return {.name = name, .text = roller.text("Sign")};
  }
  if (found == Discovery::settlement) return invent_settlement(roller);
  return invent_feature(roller, name_of(std::max(ground.terrain, Terrain::plains)));
}

// Returns it under the name that it has on the map.
oracle::Site invent_place(Campaign& campaign, Hex hex, Discovery found) {
  const Ground ground = ground_at(campaign, hex);
  oracle::Site site;
  for (int tries = 0; tries == 0 || (tries < 6 && has_page(campaign, site.name)); ++tries) {
    site = consult(campaign, [&](oracle::Roller& roller) { return invent_site(roller, ground, found); });
  }
  site.name = unused_place_name(campaign, page_name(site.name));
  MapPlace place{site.name, hex, ground.site};
  ensure_page(campaign, "place", site.name, site.text);
  if (!site.size.empty()) {
    place.site = site.size == "town" ? Site::town : site.size == "city" ? Site::city : Site::village;
    put_settlement(campaign, {.name = site.name, .size = site.size});
  } else if (ground.site == Site::none) {
    place.site = symbol_for(wilderness_of(campaign), site.name);
  }
  put_map_place(campaign, place);
  note_rolled(campaign, hex, "place", site.name);
  return site;
}

void take_back_find(Campaign& campaign, const std::string& party, Hex hex) {
  const auto place = find_map_place(campaign, rolled_word(campaign, hex, "place", ""));
  if (place && place->hex == hex) remove_map_place(campaign, *place);
  refresh_party_places(campaign, hex);
  const auto encounter = encounter_of(campaign, party);
  if (encounter && encounter->hex == hex && encounter->force.empty()) forget_encounter(campaign, party);
}

}  // namespace

Ground glimpse(Campaign& campaign, const world::Wilderness& rules, Hex hex, Hex from, world::NotedDice& dice) {
  Ground ground = ground_at(campaign, hex);
  if (ground.terrain != Terrain::none && ground.sight != Sight::unknown) return ground;
  if (ground.terrain == Terrain::none) {
    const Terrain last = ground_at(campaign, from).terrain;
    roll_terrain(ground, rules, last, dice);
    note_rolled(campaign, hex, "from", name_of(last));
  }
  ground.sight = std::max(ground.sight, Sight::glimpsed);
  put_ground(campaign, hex, ground);
  return ground;
}

int look_around(Campaign& campaign, const world::Wilderness& rules, Hex hex) {
  world::NotedDice dice(campaign.dice());
  int new_hexes = 0;
  for (const Hex next : world::hexes_within(hex, 1)) {
    if (ground_at(campaign, next).sight == Sight::unknown) ++new_hexes;
    glimpse(campaign, rules, next, hex, dice);
  }
  return new_hexes;
}

Discovery visit(Campaign& campaign, const world::Wilderness& rules, Hex hex, bool rolls, world::NotedDice& dice) {
  Ground ground = ground_at(campaign, hex);
  ground.sight = Sight::visited;
  put_ground(campaign, hex, ground);
  if (rules.of(ground.terrain).lookout) look_around(campaign, rules, hex);
  if (!rolls) return Discovery::nothing;
  if (ground.site != Site::none || !places_in(campaign, hex).empty()) return Discovery::feature;
  return world::roll_discovery(rules, dice);
}

void discover(Campaign& campaign, Day& day, Hex hex, Discovery found) {
  if (found == Discovery::nothing) return;
  if (found == Discovery::encounter) return roll_encounter(campaign, day, false);
  const std::string party = get_party(campaign, day.party).name;
  if (!places_in(campaign, hex).empty()) {
    day.stops.push_back(fmt::format("{} came to {}.", party, hex_phrase(campaign, hex)));
    return;
  }
  const oracle::Site place = invent_place(campaign, hex, found);
  refresh_party_places(campaign, hex);
  record_line(campaign, {.topic = "march",
                         .text = fmt::format("Found {}. {}", link_to(place.name), place.text),
                         .party = day.party,
                         .more = {{"hex", hex}}});
  day.stops.push_back(fmt::format("{} found {}.", party, link_to(place.name)));
}

void look_again(Campaign& campaign, const std::string& party, Hex hex, const SecondLook& look) {
  const world::Wilderness rules = wilderness_of(campaign);
  world::NotedDice dice(campaign.dice());
  Ground ground = ground_at(campaign, hex);
  if (look.roll_terrain)
    roll_terrain(ground, rules, world::terrain_named(rolled_word(campaign, hex, "from", "plains")), dice);
  ground.terrain = look.terrain.value_or(ground.terrain);
  ground.sight = std::max(ground.sight, Sight::glimpsed);
  put_ground(campaign, hex, ground);

  const bool present = token_of(campaign, party).hex == hex;
  if (look.discovery == Discovery::encounter && !present) {
    throw InputError(fmt::format("{} is not at {} to meet anybody", get_party(campaign, party).name, hex_name(hex)),
                     "Put a force there instead: force add --at HEX");
  }
  Discovery found = look.discovery.value_or(Discovery::nothing);
  if (look.roll_discovery) found = world::roll_discovery(rules, dice);
  if (found == Discovery::encounter && !present) found = Discovery::nothing;
  const bool finds_anew = look.roll_discovery || look.discovery;
  if (finds_anew) take_back_find(campaign, party, hex);
  record_line(campaign, {.topic = "march",
                         .text = fmt::format("On a second look, {} was {}{}.", hex_name(hex), name_of(ground.terrain),
                                             finds_anew && found == Discovery::nothing ? ", with nothing to find" : ""),
                         .dice = dice.take_note(),
                         .party = party,
                         .more = {{"hex", hex}}});
  Day day{.party = party, .number = get_party(campaign, party).day};
  discover(campaign, day, hex, found);
}

bool is_shelter(const Campaign& campaign, Hex hex) {
  return is_settlement(ground_at(campaign, hex).site) ||
         std::ranges::any_of(places_in(campaign, hex), [&](const MapPlace& place) {
           return is_settlement(place.site) || get_settlement(campaign, place.name).holding;
         });
}

}  // namespace muster::campaign
