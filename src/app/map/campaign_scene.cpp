#include "app/map/campaign_scene.h"

#include <set>

#include "campaign/factions/affairs.h"
#include "campaign/map/forces.h"
#include "campaign/map/painting.h"

namespace muster::app::maps {
namespace {

formats::MapToken drawn_token(const std::string& name, const campaign::Token& token, bool hostile) {
  formats::MapToken drawn{name, token.hex, hostile};
  for (const campaign::Footstep& step : token.trail) drawn.trail.push_back(step.hex);
  return drawn;
}

}  // namespace

std::vector<campaign::MapPlace> shown_places(const campaign::Campaign& campaign, bool reveal) {
  std::vector<campaign::MapPlace> places = all_map_places(campaign);
  if (reveal) return places;
  std::vector<Hex> hexes;
  hexes.reserve(places.size());
  for (const campaign::MapPlace& place : places) hexes.push_back(place.hex);
  const world::Chart chart = load_chart_near(campaign, hexes);
  std::erase_if(places,
                [&](const auto& place) { return !place.pin && chart.at(place.hex).sight == world::Sight::unknown; });
  return places;
}

std::vector<formats::MapShade> shades_of(const campaign::Campaign& campaign) {
  constexpr std::array<const char*, 10> colours{"#b3261e", "#7b3fa0", "#c26a00", "#00796b", "#c2185b",
                                                "#5d4037", "#8a7a00", "#37474f", "#0088b0", "#2e6b1f"};
  std::vector<formats::MapShade> shades;
  std::set<std::size_t> used;
  const std::string company = company_name(campaign);
  const auto liveries = campaign::politics::faction_colours(campaign);
  for (auto& [holder, hexes] : held_hexes(campaign)) {
    if (holder == company) {
      shades.insert(shades.begin(), {holder, "#27508c", std::move(hexes)});
      continue;
    }
    if (const auto livery = liveries.find(holder); livery != liveries.end()) {
      shades.push_back({holder, livery->second, std::move(hexes)});
      continue;
    }
    if (used.size() == colours.size()) used.clear();
    std::size_t colour = campaign::checksum(holder) % colours.size();
    while (!used.insert(colour).second) colour = (colour + 1) % colours.size();
    shades.push_back({holder, colours[colour], std::move(hexes)});
  }
  return shades;
}

formats::Scene scene_of(const campaign::Campaign& campaign, const world::Chart& chart, bool reveal) {
  formats::Scene scene{.chart = chart,
                       .title = company_name(campaign),
                       .shades = shades_of(campaign),
                       .pointed = grid_is_pointed(campaign),
                       .reveal = reveal};
  for (const campaign::MapPlace& place : shown_places(campaign, reveal))
    scene.labels.push_back({place.hex, place.name});
  for (const campaign::Party& party : all_parties(campaign)) {
    scene.tokens.push_back(drawn_token(party.name, token_of(campaign, party.id), false));
  }
  for (const campaign::Force& force : all_forces(campaign)) {
    scene.tokens.push_back(drawn_token(force.name, force.token, true));
  }
  return scene;
}

}  // namespace muster::app::maps
