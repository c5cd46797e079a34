#include "world/factions/survey.h"

#include <algorithm>

namespace muster::world::factions {

int strength_of(const Rules& rules, const Asset& asset) { return asset.hp + (rules.asset(asset.kind).damage.most / 2); }

Survey::Survey(const Rules& rules, const Realm& realm) : rules_(rules), realm_(realm), present_(realm.places.size()) {
  for (const Locale& place : realm.places) free_.push_back(!place.barred && !place.contested);
  for (const Faction& faction : realm.factions) {
    const auto presence = [&](int place) -> Presence& {
      std::vector<Presence>& here = present_[place];
      if (here.empty() || here.back().faction != faction.id) here.push_back({faction.id});
      return here.back();
    };
    for (const Base& base : faction.bases) {
      presence(base.place);
      free_[base.place] = false;
    }
    for (const Asset& asset : faction.assets) presence(asset.place).strength += strength_of(rules, asset);
  }
}

int Survey::strength(int faction, int place) const {
  const auto found = std::ranges::find(present_[place], faction, &Presence::faction);
  return found == present_[place].end() ? 0 : found->strength;
}

int Survey::free_place_near(int from) const {
  int best = nowhere;
  for (int place = 0; place < std::ssize(free_); ++place) {
    if (free_[place] && (best == nowhere || hexes(from, place) < hexes(from, best))) best = place;
  }
  return best != nowhere && hexes(from, best) * rules_.hex_miles <= 2 * rules_.turn.move_miles ? best : nowhere;
}

int Survey::step_toward(int from, int to) const {
  if (from == to || realm_.places[from].contested || realm_.places[to].contested) return nowhere;
  if (within_a_move(rules_, realm_, from, to)) return to;
  int best = from;
  for (int place = 0; place < std::ssize(free_); ++place) {
    if (realm_.places[place].contested || !within_a_move(rules_, realm_, from, place)) continue;
    if (hexes(place, to) < hexes(best, to)) best = place;
  }
  return best == from ? nowhere : best;
}

}  // namespace muster::world::factions
