#include "world/factions/realm.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace muster::world::factions {
namespace {

template <class Items, class Field>
auto* first_with(Items& items, Field field, int value) {
  const auto found = std::ranges::find(items, value, field);
  return found == items.end() ? nullptr : &*found;
}

void check_figure(const Faction& faction, std::string_view what, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError(fmt::format("{}: {} must be from {} to {}, not {}", faction.name, what, least, with_commas(most),
                               with_commas(value)));
}

}  // namespace

int Faction::relation(int other) const {
  const auto found = relations.find(other);
  return found == relations.end() ? 0 : found->second;
}

int Faction::home() const {
  if (!bases.empty()) return bases.front().place;
  return assets.empty() ? nowhere : assets.front().place;
}

Base* Faction::base_at(int place) { return first_with(bases, &Base::place, place); }
const Base* Faction::base_at(int place) const { return first_with(bases, &Base::place, place); }
Asset* Faction::asset(int number) { return first_with(assets, &Asset::number, number); }
const Asset* Faction::asset(int number) const { return first_with(assets, &Asset::number, number); }
bool Faction::has_asset_at(int place) const { return first_with(assets, &Asset::place, place) != nullptr; }
int Faction::holdings() const { return static_cast<int>(std::ranges::count_if(bases, &Base::holds)); }

int Realm::holder(int place) const {
  for (const Faction& faction : factions) {
    if (const Base* base = faction.base_at(place); base != nullptr && base->holds) return faction.id;
  }
  return nobody;
}

bool Realm::kin(int one, int other) const {
  const int liege = factions[one].liege;
  return liege == other || factions[other].liege == one || (liege != nobody && liege == factions[other].liege);
}

void Realm::set_relation(int one, int other, int relation) {
  relation = std::clamp(relation, at_war, allied);
  for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
    factions[from].relations[to] = relation;
    if (relation == 0) factions[from].relations.erase(to);
  }
}

void Realm::found_base(int faction, int place, int hp) {
  const bool holds = holder(place) == nobody && !places[place].barred;
  factions[faction].bases.push_back({place, hp, hp, holds});
}

void Realm::remove_base(int faction, int place) {
  std::erase_if(factions[faction].bases, [&](const Base& base) { return base.place == place; });
  if (holder(place) != nobody || places[place].barred) return;
  const auto next = std::ranges::find_if(factions, [&](const Faction& other) { return other.base_at(place); });
  if (next != factions.end()) next->base_at(place)->holds = true;
}

void Realm::hand_over(int place, int to, int hp_if_new) {
  const int from = holder(place);
  if (from == to) return;
  Base base{place, hp_if_new, hp_if_new, true};
  if (from != nobody) {
    base = *factions[from].base_at(place);
    std::erase(factions[from].bases, base);
  }
  if (to == nobody) return;
  places[place].barred = false;
  if (Base* own = factions[to].base_at(place)) {
    own->holds = true;
  } else {
    factions[to].bases.push_back(base);
  }
}

void Realm::dissolve(int faction, int heir) {
  Faction& fallen = factions[faction];
  while (!fallen.bases.empty()) {
    const Base base = fallen.bases.front();
    if (base.holds && heir != nobody) {
      hand_over(base.place, heir, base.hp);
    } else {
      remove_base(faction, base.place);
    }
  }
  // An heir from below first steps into the fallen one's place, lest it become the vassal of its own vassal.
  for (int above = heir; above != nobody; above = factions[above].liege) {
    if (factions[above].liege != faction) continue;
    factions[heir].liege = fallen.liege;
    break;
  }
  for (Faction& other : factions) {
    other.relations.erase(faction);
    if (other.liege == faction) other.liege = heir;
  }
  fallen.hp = fallen.treasure = 0;
  fallen.liege = nobody;
  fallen.relations.clear();
  fallen.assets.clear();
  fallen.goal = {};
}

int most_hp(const Rules& rules, const Faction& faction) {
  int sum = 0;
  for (const int rating : faction.ratings) sum += rules.worth(rating);
  return sum;
}

int income(const Faction& faction) {
  const int quarters = (2 * faction.ratings[wealth]) + faction.ratings[force] + faction.ratings[cunning];
  return (quarters + 3) / 4;
}

int excess_assets(const Rules& rules, const Faction& faction, Attribute attribute) {
  const auto is_of_it = [&](const Asset& asset) { return rules.asset(asset.kind).attribute == attribute; };
  return static_cast<int>(std::ranges::count_if(faction.assets, is_of_it)) - faction.ratings[attribute];
}

int upkeep(const Rules& rules, const Faction& faction) {
  int excess = 0;
  for (const Attribute attribute : attributes) excess += std::max(0, excess_assets(rules, faction, attribute));
  return excess * rules.turn.upkeep;
}

int purse(const Rules& rules, const Faction& faction) {
  return std::max(0, faction.treasure + income(faction) - upkeep(rules, faction));
}

int might(const Faction& faction) {
  int sum = faction.hp;
  for (const Asset& asset : faction.assets) sum += asset.hp;
  for (std::size_t i = 1; i < faction.bases.size(); ++i) sum += faction.bases[i].hp;
  return sum;
}

int miles_between(const Rules& rules, Hex from, Hex to) { return distance(from, to) * rules.hex_miles; }

bool within_a_move(const Rules& rules, const Realm& realm, int from, int to) {
  return miles_between(rules, realm.places[from].hex, realm.places[to].hex) <= rules.turn.move_miles;
}

Asset& raise_asset(const Rules& rules, Faction& faction, const std::string& kind, int place) {
  return faction.assets.emplace_back(Asset{++faction.assets_raised, kind, place, rules.asset(kind).hp});
}

void set_rating(const Rules& rules, Faction& faction, Attribute attribute, int rating) {
  check_figure(faction, attribute_names[attribute], rating, 1, highest_rating);
  const int gain = rules.worth(rating) - rules.worth(std::exchange(faction.ratings[attribute], rating));
  if (faction.alive()) faction.hp = std::max(1, faction.hp + gain);
  if (faction.bases.empty()) return;
  Base& seat = faction.bases.front();
  seat.hp = std::max(1, seat.hp + gain);
  seat.most_hp = std::max(seat.hp, seat.most_hp + gain);
}

void check_liege(const Realm& realm, const Faction& faction) {
  if (faction.liege == nobody) return;
  if (faction.liege == faction.id) throw InputError(faction.name + " cannot be its own liege");
  const Faction& liege = realm.factions[faction.liege];
  if (!liege.alive()) throw InputError(liege.name + " has collapsed, and cannot be a liege");
  int above = liege.liege;
  for (std::size_t step = 0; above != nobody && step < realm.factions.size(); ++step) {
    if (above == faction.id) {
      throw InputError(fmt::format("{} cannot be the liege of {}, which stands above it", liege.name, faction.name),
                       fmt::format("First free {} of its own liege.", liege.name));
    }
    above = realm.factions[above].liege;
  }
}

void check_faction(const Rules& rules, const Realm& realm, const Faction& faction) {
  for (const Attribute attribute : attributes) {
    check_figure(faction, attribute_names[attribute], faction.ratings[attribute], 1, highest_rating);
  }
  check_figure(faction, "hit points", faction.hp, 0, most_hp(rules, faction));
  check_figure(faction, "Treasure", faction.treasure, 0, largest_figure);
  check_figure(faction, "experience", faction.experience, 0, largest_figure);
  check_figure(faction, "the number of assets", static_cast<int>(faction.assets.size()), 0, most_assets);
  for (const Asset& asset : faction.assets) {
    const AssetKind& kind = rules.asset(asset.kind);
    check_figure(faction, "the hit points of its " + kind.name, asset.hp, 1, kind.hp);
  }
  for (const Base& base : faction.bases) {
    const std::string what = "hit points of its base at " + realm.places.at(base.place).name;
    check_figure(faction, "the full " + what, base.most_hp, 1, largest_figure);
    check_figure(faction, "the " + what, base.hp, 1, base.most_hp);
  }
  if (faction.goal.target == faction.id) throw InputError(faction.name + " cannot be the target of its own goal");
  check_liege(realm, faction);
}

}  // namespace muster::world::factions
