#include "campaign/map/gazetteer.h"

#include <utility>

#include <set>

#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/company/agreements.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"
#include "campaign/frame/hooks.h"
#include "campaign/map/forces.h"
#include "campaign/map/tokens.h"

namespace muster::campaign {
namespace {

constexpr std::string_view map_place_kind = "map place";
// Its ids are "HEX PLACE", so that a hex's places are found without reading them all.
constexpr std::string_view place_index_kind = "map place by hex";
constexpr std::string_view claim_kind = "map claim";

std::string place_index_id(const MapPlace& place) { return hex_name(place.hex) + " " + fold(place.name); }

void unfile_place(Campaign& campaign, const MapPlace& place) {
  campaign.erase(map_place_kind, fold(place.name));
  campaign.erase(place_index_kind, place_index_id(place));
}

void file_place(Campaign& campaign, const MapPlace& place) {
  campaign.put(map_place_kind, fold(place.name), place);
  campaign.put(place_index_kind, place_index_id(place), fold(place.name));
}

void redraw_site(Campaign& campaign, Hex hex) {
  std::vector<MapPlace> places = places_in(campaign, hex);
  std::erase_if(places, [](const MapPlace& place) { return place.pin.has_value(); });
  world::Ground ground = ground_at(campaign, hex);
  const world::Site site = places.empty() ? world::Site::none : places.front().site;
  if (std::exchange(ground.site, site) != site) put_ground(campaign, hex, ground);
}

}  // namespace

void to_json(Json& json, const MapPlace& place) {
  json = {{"name", place.name}, {"hex", place.hex}, {"kind", name_of(place.site)}, {"holder", place.holder}};
  if (place.pin) json["pin"] = {place.pin->x, place.pin->y};
}

void from_json(const Json& json, MapPlace& place) {
  place = {json.at("name"), json.at("hex"), world::site_named(json.at("kind").get<std::string>()), json.at("holder")};
  if (json.contains("pin")) place.pin = {json["pin"].at(0), json["pin"].at(1)};
}

std::optional<MapPlace> find_map_place(const Campaign& campaign, std::string_view name) {
  const Json record = campaign.get(map_place_kind, fold(trim(name)));
  return record.is_null() ? std::nullopt : std::optional(record.get<MapPlace>());
}

MapPlace map_place_named(const Campaign& campaign, std::string_view name) {
  if (const auto place = find_map_place(campaign, name)) return *place;
  std::vector<std::string> names;
  for (const MapPlace& place : all_map_places(campaign)) names.push_back(place.name);
  if (names.empty()) throw InputError(fmt::format("\"{}\" is not on the map", name), "Add it: map place NAME --at HEX");
  throw unknown_word("place", name, names);
}

std::vector<MapPlace> all_map_places(const Campaign& campaign) {
  std::vector<MapPlace> places;
  for (const Record& record : campaign.scan(map_place_kind)) places.push_back(record.value);
  return places;
}

std::vector<MapPlace> places_in(const Campaign& campaign, Hex hex) {
  std::vector<MapPlace> places;
  for (const Record& record : campaign.scan(place_index_kind, {.prefix = hex_name(hex) + " "})) {
    places.push_back(campaign.get(map_place_kind, record.value.get<std::string>()));
  }
  std::ranges::stable_sort(places, std::greater(), &MapPlace::site);
  return places;
}

void put_map_place(Campaign& campaign, MapPlace place) {
  place.name = checked_name(place.name, "place");
  if (place.site == world::Site::none) place.site = world::Site::landmark;
  const std::optional<MapPlace> before = find_map_place(campaign, place.name);
  if (before) unfile_place(campaign, *before);
  file_place(campaign, place);
  if (before && !before->pin) redraw_site(campaign, before->hex);
  if (!place.pin) redraw_site(campaign, place.hex);
  if (is_settlement(place.site) && (!before || before->site != place.site)) {
    Settlement settlement = get_settlement(campaign, place.name);
    if (before || settlement.size.empty()) settlement.size = name_of(place.site);
    put_settlement(campaign, settlement);
  }
  introduce(campaign, "place", place.name);
}

void remove_map_place(Campaign& campaign, const MapPlace& place) {
  unfile_place(campaign, place);
  if (!place.pin) redraw_site(campaign, place.hex);
}

void rename_map_place(Campaign& campaign, const std::string& from, const std::string& to) {
  for (MapPlace place : all_map_places(campaign)) {
    const bool named = fold(place.name) == fold(from);
    if (!named && fold(place.holder) != fold(from)) continue;
    unfile_place(campaign, place);
    if (named && find_map_place(campaign, to)) throw InputError(fmt::format("the map already has a \"{}\"", to));
    (named ? place.name : place.holder) = to;
    file_place(campaign, place);
  }
  for (const Record& claim : campaign.scan(claim_kind)) {
    if (fold(claim.value.get<std::string>()) == fold(from)) campaign.put(claim_kind, claim.id, to);
  }
}

std::string unused_place_name(const Campaign& campaign, const std::string& name) {
  std::string unused = name;
  for (int number = 2; find_map_place(campaign, unused) || has_page(campaign, unused); ++number)
    unused = fmt::format("{} {}", name, number);
  return unused;
}

Hex hex_meant(const Campaign& campaign, std::string_view typed) {
  if (const auto hex = parse_hex(trim(typed))) return *hex;
  if (const auto place = find_map_place(campaign, typed)) return place->hex;
  std::vector<std::string> names;
  for (const Party& party : all_parties(campaign)) {
    if (fold(party.name) == fold(trim(typed))) return token_of(campaign, party.id).hex;
    names.push_back(party.name);
  }
  for (const Force& force : all_forces(campaign)) {
    if (fold(force.name) == fold(trim(typed))) return force.token.hex;
    names.push_back(force.name);
  }
  if (std::ranges::none_of(typed, [](unsigned char letter) { return letter >= 'A'; })) return world::hex_named(typed);
  for (const MapPlace& place : all_map_places(campaign)) names.push_back(place.name);
  throw unknown_word("place", typed, names);
}

std::string hex_phrase(const Campaign& campaign, Hex hex) {
  const world::Ground ground = ground_at(campaign, hex);
  if (const auto places = places_in(campaign, hex); !places.empty()) {
    if (ground.sight != world::Sight::unknown || places.front().pin) return link_to(places.front().name);
  }
  if (ground.sight == world::Sight::unknown || ground.terrain == world::Terrain::none) return "hex " + hex_name(hex);
  return fmt::format("the {} at {}", name_of(ground.terrain), hex_name(hex));
}

std::string where_phrase(const Campaign& campaign, Hex hex) {
  const std::string phrase = hex_phrase(campaign, hex);
  return (find_links(phrase).empty() ? "in " : "at ") + phrase;
}

void claim_hex(Campaign& campaign, Hex hex, const std::string& holder) {
  campaign.put(claim_kind, hex_name(hex), holder.empty() ? Json() : Json(checked_name(holder, "holder")));
}

std::vector<MapPlace> with_holders(const Campaign& campaign, std::vector<MapPlace> places) {
  std::set<std::string> guarded;
  for (const Deal& deal : all_deals(campaign)) {
    if (!deal.ended && !deal.lapsed && deal.terms.back().garrison > 0) guarded.insert(fold(deal.with));
  }
  for (MapPlace& place : places) {
    const bool guards = place.holder.empty() && guarded.contains(fold(place.name));
    if (guards || get_settlement(campaign, place.name).holding) place.holder = company_name(campaign);
  }
  return places;
}

std::map<std::string, std::vector<Hex>> held_hexes(const Campaign& campaign) {
  std::map<Hex, std::string> holders;
  std::map<Hex, std::string> seats;
  for (const MapPlace& place : with_holders(campaign, all_map_places(campaign))) {
    const std::string& holder = place.holder;
    if (holder.empty()) continue;
    seats[place.hex] = holder;
    for (const Hex hex : neighbours(place.hex)) holders.try_emplace(hex, holder);
  }
  for (const Record& claim : campaign.scan(claim_kind)) holders[world::hex_named(claim.id)] = claim.value;
  for (const auto& [hex, holder] : seats) holders[hex] = holder;
  std::map<std::string, std::vector<Hex>> held;
  for (const auto& [hex, holder] : holders) held[holder].push_back(hex);
  return held;
}

}  // namespace muster::campaign
