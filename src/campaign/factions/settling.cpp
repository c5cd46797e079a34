#include "campaign/factions/settling.h"

#include <set>

#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/company/party.h"
#include "campaign/factions/wording.h"
#include "campaign/frame/entries.h"
#include "campaign/map/exploring.h"
#include "campaign/oracle/consult.h"
#include "oracle/generators.h"

namespace muster::campaign::politics {
namespace {

using world::Site;

constexpr int hexes_searched = 2;

// The map's own place, if it has one there that is nobody's and has not just been given out.
int unclaimed_place(const Realm& realm, Hex near, const std::set<int>& given) {
  int best = nowhere;
  const auto far = [&](int place) { return distance(realm.places[place].hex, near); };
  for (int place = 0; place < std::ssize(realm.places); ++place) {
    if (far(place) > hexes_searched || realm.places[place].barred || given.contains(place) ||
        realm.holder(place) != nobody)
      continue;
    if (best == nowhere || far(place) < far(best)) best = place;
  }
  return best;
}

// Dry land, with no other place beside it if that can be had.
Hex open_ground(const Campaign& campaign, const Realm& realm, Hex near) {
  constexpr int furthest = 4;
  const std::vector<Hex> hexes = world::hexes_within(near, furthest);
  const world::Chart chart = load_chart_near(campaign, hexes);
  std::vector<Hex> taken;
  for (const Locale& place : realm.places) {
    if (distance(place.hex, near) <= furthest + 1) taken.push_back(place.hex);
  }
  const auto drawback = [&](Hex hex) {
    const world::Ground& ground = chart.at(hex);
    const bool unfit = ground.terrain == world::Terrain::water || ground.site != Site::none;
    const bool crowded = std::ranges::any_of(taken, [&](Hex other) { return distance(other, hex) < 2; });
    return std::tuple(unfit, ground.sight == world::Sight::visited, crowded, distance(near, hex));
  };
  return std::ranges::min(hexes, {}, drawback);
}

std::string unused_name(Campaign& campaign, std::string (*invent)(oracle::Roller&)) {
  constexpr int most_tries = 10;
  std::string name;
  for (int tries = 0; tries == 0 || (tries < most_tries && has_page(campaign, name)); ++tries)
    name = page_name(consult(campaign, invent));
  return name;
}

int found_place(Campaign& campaign, Affairs& affairs, Hex near, Settling settling, std::string name = {}) {
  const Hex hex = open_ground(campaign, affairs.realm, near);
  world::Ground ground = ground_at(campaign, hex);
  if (ground.terrain == world::Terrain::none)
    ground.terrain = settling == Settling::baronial_seat ? world::Terrain::hills : world::Terrain::plains;
  put_ground(campaign, hex, ground);
  // A seat gives its name to a title, and so has one of a single word.
  const auto seat_name = [](oracle::Roller& roller) {
    const std::string stem = roller.text("Place stem");
    return stem + roller.text("Place ending");
  };
  if (name.empty() && settling != Settling::village) name = unused_name(campaign, seat_name);
  if (name.empty()) name = unused_name(campaign, [](oracle::Roller& roller) { return roller.text("Place name"); });
  const Site site = settling == Settling::ducal_seat      ? Site::town
                    : settling == Settling::baronial_seat ? Site::castle
                                                          : Site::village;
  const MapPlace place{unused_place_name(campaign, name), hex, site};
  put_map_place(campaign, place);
  return affairs.add_place(place);
}

// The seats and villages of the great are common knowledge, so the map shows them.
int settle(Campaign& campaign, Affairs& affairs, Hex near, Settling settling, std::set<int>& given,
           const std::string& name = {}) {
  int place = name.empty() ? unclaimed_place(affairs.realm, near, given) : nowhere;
  if (place == nowhere) place = found_place(campaign, affairs, near, settling, name);
  given.insert(place);
  const Hex hex = affairs.realm.places[place].hex;
  world::Ground ground = ground_at(campaign, hex);
  ground.sight = std::max(ground.sight, world::Sight::glimpsed);
  put_ground(campaign, hex, ground);
  look_around(campaign, wilderness_of(campaign), hex);
  return place;
}

bool is_faction_name(const Realm& realm, const std::string& name) {
  const std::string key = fold(name);
  return std::ranges::any_of(realm.factions, [&](const Faction& one) { return !one.removed && fold(one.name) == key; });
}

}  // namespace

int place_for(Campaign& campaign, Affairs& affairs, Hex near, Settling settling, const std::string& name) {
  std::set<int> given;
  return settle(campaign, affairs, near, settling, given, name.empty() ? name : checked_name(name, "place"));
}

std::string new_faction_name(const Campaign& campaign, const Realm& realm, std::string_view typed) {
  std::string name = checked_name(typed, "faction");
  if (fold(name) == fold(company_name(campaign))) throw InputError("a faction cannot have the company's own name");
  if (is_faction_name(realm, name)) throw InputError(fmt::format("there is a faction called \"{}\" already", name));
  return name;
}

void introduce_faction(Campaign& campaign, const Realm& realm, const Faction& faction) {
  introduce(campaign, "faction", faction.name);
  if (!faction.ruler.empty()) introduce(campaign, "person", faction.ruler);
  std::string text = mention(faction) + " came into our story";
  if (!faction.bases.empty()) text += ", with its seat at " + link_to(realm.places[faction.home()].name);
  if (!faction.ruler.empty()) text += ", under " + link_to(faction.ruler);
  if (faction.liege != nobody) text += ". It is sworn to " + mention(realm.factions[faction.liege]);
  record_line(campaign, {"faction", as_sentence(text)});
}

void generate_factions(Campaign& campaign, Affairs& affairs, Hex centre, int duchies, int baronies) {
  Realm& realm = affairs.realm;
  const std::size_t first_new = realm.factions.size();
  dice::Cup cup(dice::Generator(campaign.dice().next()));
  Play play{affairs.rules, realm, cup};
  std::set<int> given;
  generate_duchies(play, centre, duchies, baronies,
                   [&](Hex near, Settling settling) { return settle(campaign, affairs, near, settling, given); });
  for (Faction& faction : std::span(realm.factions).subspan(first_new)) {
    const std::string title =
        (faction.rank == Rank::duchy ? "Duchy of " : "Barony of ") + realm.places[faction.home()].name;
    std::string name = title;
    for (int number = 2; is_faction_name(realm, name); ++number) name = fmt::format("{} {}", title, number);
    faction.name = name;
    faction.ruler = unused_name(campaign, [](oracle::Roller& roller) { return invent_name(roller); });
    introduce_faction(campaign, realm, faction);
  }
}

}  // namespace muster::campaign::politics
