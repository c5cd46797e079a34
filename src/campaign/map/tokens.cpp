#include "campaign/map/tokens.h"

#include "base/text.h"
#include "campaign/company/places.h"
#include "campaign/map/encounters.h"
#include "campaign/map/gazetteer.h"

namespace muster::campaign {
namespace {

constexpr std::string_view token_kind = "map token";
constexpr std::size_t longest_trail = 120;

void name_party_place(Campaign& campaign, Party party, Hex hex) {
  const std::vector<MapPlace> places = places_in(campaign, hex);
  if (std::ranges::any_of(places, [&](const MapPlace& place) { return fold(place.name) == fold(party.place); })) return;
  const auto holding =
      std::ranges::find_if(places, [&](const MapPlace& place) { return get_settlement(campaign, place.name).holding; });
  party.place = places.empty() ? "" : (holding == places.end() ? places.front() : *holding).name;
  put_party(campaign, party);
}

}  // namespace

void to_json(Json& json, const Footstep& step) { json = {step.hex, step.day}; }
void from_json(const Json& json, Footstep& step) { step = {json.at(0), json.at(1)}; }
MUSTER_RECORD(Token, hex, points, stops, foragers, trail)

void Token::step_to(Hex next, int day) {
  if (trail.empty()) trail.push_back({hex, day - 1});
  if (trail.size() >= longest_trail) trail.erase(trail.begin());
  trail.push_back({next, day});
  hex = next;
  while (!stops.empty() && stops.front() == hex) stops.erase(stops.begin());
}

Hex Token::hex_on(int day) const {
  const auto last = std::find_if(trail.rbegin(), trail.rend(), [&](const Footstep& step) { return step.day <= day; });
  if (last != trail.rend()) return last->hex;
  return trail.empty() ? hex : trail.front().hex;
}

Token token_of(const Campaign& campaign, std::string_view party_id) {
  if (const Json record = campaign.get(token_kind, party_id); !record.is_null()) return record;
  if (const auto place = find_map_place(campaign, get_party(campaign, party_id).place)) return {place->hex};
  return {party_id == main_party ? starting_hex : token_of(campaign, main_party).hex};
}

void put_token(Campaign& campaign, std::string_view party_id, const Token& token) {
  const Hex before = token_of(campaign, party_id).hex;
  if (campaign.get(token_kind, party_id).is_null()) {
    // Those who stood with this party only for want of a token of their own must not be dragged along.
    for (const Party& other : all_parties(campaign)) campaign.put(token_kind, other.id, token_of(campaign, other.id));
  }
  campaign.put(token_kind, party_id, token);
  if (before != token.hex) name_party_place(campaign, get_party(campaign, party_id), token.hex);
}

void set_party_down(Campaign& campaign, std::string_view party_id, Hex hex) {
  world::Ground ground = ground_at(campaign, hex);
  ground.sight = world::Sight::visited;
  if (ground.terrain == world::Terrain::none) ground.terrain = world::Terrain::plains;
  if (!map_has_begun(campaign) && all_parties(campaign).size() == 1) {
    // The map then begins here, and not at the usual hex.
    world::Chart first;
    first.edit(hex) = ground;
    overlay_chart(campaign, first, world::Sight::visited);
  }
  put_ground(campaign, hex, ground);
  Token token = token_of(campaign, party_id);
  if (token.hex != hex) {
    // Where it stood for want of any better place is no part of its trail.
    if (campaign.get(token_kind, party_id).is_null()) token.hex = hex;
    token.step_to(hex, get_party(campaign, party_id).day);
    token.stops.clear();
    token.points = 0;
  }
  put_token(campaign, party_id, token);
}

void refresh_party_places(Campaign& campaign, Hex hex) {
  for (const Party& party : all_parties(campaign)) {
    if (token_of(campaign, party.id).hex == hex) name_party_place(campaign, party, hex);
  }
}

void detach_token(Campaign& campaign, const std::string& party, const std::string& from) {
  if (campaign.get(token_kind, from).is_null()) return;
  const auto place = find_map_place(campaign, get_party(campaign, party).place);
  campaign.put(token_kind, party, Token{place ? place->hex : token_of(campaign, from).hex});
}

void rejoin_token(Campaign& campaign, const std::string& party, const std::string& into) {
  if (campaign.get(token_kind, party).is_null()) return;
  const Hex here = token_of(campaign, party).hex;
  const Hex there = token_of(campaign, into).hex;
  if (here != there) {
    throw InputError(fmt::format("they are not in one hex: {} at {}, and {} at {}", get_party(campaign, party).name,
                                 hex_name(here), get_party(campaign, into).name, hex_name(there)),
                     "March one to the other, or set it down there (map move).");
  }
  campaign.erase(token_kind, party);
  forget_encounter(campaign, party);
}

void follow_party_place(Campaign& campaign, const std::string& party) {
  const auto place = find_map_place(campaign, get_party(campaign, party).place);
  if (place) set_party_down(campaign, party, place->hex);
}

}  // namespace muster::campaign
