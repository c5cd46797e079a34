#include "world/factions/founding.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "world/factions/goals.h"

namespace muster::world::factions {
namespace {

constexpr int hexes_between_duchies = 11;
constexpr int hexes_to_barony = 4;

// Mid tones, which show on light paper and on dark.
constexpr std::array<const char*, 12> colours{"#c8402f", "#3f86cf", "#bd8410", "#9a5fc0", "#4f9140", "#d0568e",
                                              "#1f958f", "#d9692a", "#7c7fd0", "#8c8f22", "#a5705a", "#6f8794"};

Hex walk(Hex from, int direction, int steps) {
  for (; steps > 0; --steps) from = neighbours(from)[direction % 6];
  return from;
}

// Ring after ring of a lattice, so that each duchy has neighbours and the centre lies between the first two.
std::vector<Hex> ducal_centres(const Realm& realm, Hex centre, int wanted) {
  const auto is_clear = [&](Hex hex) {
    return std::ranges::none_of(realm.factions, [&](const Faction& faction) {
      return !faction.bases.empty() && distance(realm.places[faction.home()].hex, hex) <= hexes_to_barony + 1;
    });
  };
  const Hex first = walk(centre, 4, hexes_between_duchies / 2);
  std::vector<Hex> centres;
  if (is_clear(first)) centres.push_back(first);
  for (int ring = 1; std::ssize(centres) < wanted; ++ring) {
    Hex hex = walk(first, 1, ring * hexes_between_duchies);
    for (int step = 0; step < 6 * ring && std::ssize(centres) < wanted; ++step) {
      if (is_clear(hex)) centres.push_back(hex);
      hex = walk(hex, 3 + (step / ring), hexes_between_duchies);
    }
  }
  return centres;
}

// A seat, one more holding, and a free village beyond.
int settle_faction(Play& play, Rank rank, Hex near, const Surveyor& place_near) {
  Faction& faction = found_faction(play, rank);
  seat_faction(play, faction, place_near(near, rank == Rank::duchy ? Settling::ducal_seat : Settling::baronial_seat),
               true);
  const int side = play.cup.generator().face(6);
  const int village = place_near(walk(near, side, 2), Settling::village);
  play.realm.found_base(faction.id, village, play.rules.temper.base_hp);
  place_near(walk(walk(near, side + 2, 2), side + 3, 1), Settling::village);
  return faction.id;
}

void roll_relations(Play& play, int first_new) {
  Realm& realm = play.realm;
  for (int one = first_new; one < std::ssize(realm.factions); ++one) {
    for (int other = 0; other < one; ++other) {
      if (realm.factions[other].bases.empty()) continue;
      const int hexes =
          distance(realm.places[realm.factions[one].home()].hex, realm.places[realm.factions[other].home()].hex);
      const int roll = play.cup.generator().face(3);
      if (realm.kin(one, other)) {
        realm.set_relation(one, other, realm.factions[one].liege == other ? roll : roll - 1);
      } else if (hexes <= hexes_between_duchies + 1) {
        const bool dukes = realm.factions[one].rank == Rank::duchy && realm.factions[other].rank == Rank::duchy;
        realm.set_relation(one, other, dukes ? -roll : 1 - roll);
      }
    }
  }
}

void check_room(const Realm& realm, std::size_t more) {
  if (realm.factions.size() + more <= most_factions) return;
  throw InputError(fmt::format("that would pass the limit of {} factions in a campaign", most_factions));
}

}  // namespace

Faction& found_faction(Play& play, Rank rank) {
  check_room(play.realm, 1);
  const Rules::Founding& founding = rank == Rank::duchy ? play.rules.duchy : play.rules.barony;
  const std::size_t id = play.realm.factions.size();
  Faction faction{.id = static_cast<int>(id),
                  .rank = rank,
                  .colour = colours[id % colours.size()],
                  .ratings = founding.ratings,
                  .treasure = founding.treasure};
  for (std::size_t left = 3; left > 1; --left)
    std::swap(faction.ratings[left - 1], faction.ratings[play.cup.generator().below(left)]);
  faction.hp = most_hp(play.rules, faction);
  return play.realm.factions.emplace_back(std::move(faction));
}

void seat_faction(Play& play, Faction& faction, int place, bool with_assets) {
  const Rules& rules = play.rules;
  play.realm.found_base(faction.id, place, most_hp(rules, faction));
  const int assets = with_assets ? (faction.rank == Rank::duchy ? rules.duchy : rules.barony).assets : 0;
  for (int raised = 0; raised < assets; ++raised) {
    std::vector<int> weights;
    weights.reserve(rules.assets.size());
    for (const auto& [key, kind] : rules.assets) {
      const bool open =
          kind.needs <= faction.ratings[kind.attribute] && excess_assets(rules, faction, kind.attribute) < 0;
      // Every lord begins with soldiers.
      weights.push_back(open && (raised > 0 || !kind.troops.empty()) ? 1 + kind.cost : 0);
    }
    const int chosen = draw_by_weight(weights, play.cup.generator());
    if (chosen >= 0) raise_asset(rules, faction, std::next(rules.assets.begin(), chosen)->first, place);
  }
}

void generate_duchies(Play& play, Hex centre, int duchies, int baronies, const Surveyor& place_near) {
  Realm& realm = play.realm;
  check_room(realm, static_cast<std::size_t>(duchies) * (1 + baronies));
  const auto first_new = static_cast<int>(realm.factions.size());
  for (const Hex middle : ducal_centres(realm, centre, duchies)) {
    const int duchy = settle_faction(play, Rank::duchy, middle, place_near);
    const int side = play.cup.generator().face(6);
    for (int barony = 0; barony < baronies; ++barony) {
      const Hex near = walk(middle, side + (barony * 6 / baronies), hexes_to_barony);
      const int vassal = settle_faction(play, Rank::barony, near, place_near);
      realm.factions[vassal].liege = duchy;
    }
  }
  roll_relations(play, first_new);
  for (int id = first_new; id < std::ssize(realm.factions); ++id) choose_goal(play, realm.factions[id]);
}

}  // namespace muster::world::factions
