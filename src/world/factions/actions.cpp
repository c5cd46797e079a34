#include "world/factions/actions.h"

#include <fmt/format.h>

#include <algorithm>

#include "world/factions/clash.h"

namespace muster::world::factions {
namespace {

std::string waits_on_company(const Locale& place) {
  return place.contested ? fmt::format("the clash at {} waits on the company", place.name) : "";
}

std::string objection_to_asset(const Rules& rules, const Realm& realm, const Faction& faction, Act act,
                               const Band& band, int number) {
  const Asset* asset = faction.asset(number);
  if (asset == nullptr) return fmt::format("it has no asset numbered {}", number);
  const AssetKind& kind = rules.asset(asset->kind);
  const Locale& from = realm.places[asset->place];
  const Locale& to = realm.places[band.place];
  if (from.contested || to.contested) return waits_on_company(from.contested ? from : to);
  if (act == Act::move) {
    if (asset->place == band.place) return fmt::format("its {} is at {} already", kind.name, to.name);
    if (within_a_move(rules, realm, asset->place, band.place)) return {};
    return fmt::format("{} is {} miles from its {} at {}, and a move is {}", to.name,
                       miles_between(rules, from.hex, to.hex), kind.name, from.name, rules.turn.move_miles);
  }
  if (band.target == faction.id) return "it cannot attack itself";
  if (!kind.damage.dice) return fmt::format("its {} cannot attack", kind.name);
  if (asset->place != band.place) return fmt::format("its {} is at {}, not at {}", kind.name, from.name, to.name);
  const Faction& target = realm.factions[band.target];
  return target.present_at(band.place) ? "" : fmt::format("{} has nothing at {}", target.name, to.name);
}

std::string too_dear(int cost, int treasure) {
  return cost <= treasure ? "" : fmt::format("that costs {} Treasure, and it will have {}", cost, treasure);
}

std::string objection_to_creating(const Rules& rules, const Realm& realm, const Faction& faction, const Action& action,
                                  int treasure) {
  if (!rules.assets.contains(action.kind)) return "that kind of asset is no longer in the rules";
  const AssetKind& kind = rules.asset(action.kind);
  if (faction.base_at(action.place) == nullptr) return "it has no base at " + realm.places[action.place].name;
  if (realm.places[action.place].contested) return waits_on_company(realm.places[action.place]);
  if (faction.assets.size() >= most_assets) return fmt::format("it has {} assets, which is the limit", most_assets);
  if (faction.ratings[kind.attribute] >= kind.needs) return too_dear(kind.cost, treasure);
  return fmt::format("{} needs {} {}, and it has {}", kind.name, attribute_names[kind.attribute], kind.needs,
                     faction.ratings[kind.attribute]);
}

void spend(Faction& faction, int cost) {
  faction.treasure -= cost;
  if (faction.goal.measure == Measure::spend) faction.goal.progress += cost;
}

void attack(Play& play, const Faction& faction, const Action& action) {
  for (const Band& band : action.bands) {
    const Clash clash{faction.id, band.target, band.place, band.assets};
    if (play.realm.places[band.place].contested || !can_be_fought(play.realm, clash)) continue;
    if (play.postpones && play.postpones(clash)) {
      play.realm.places[band.place].contested = true;
      play.events.push_back(
          {.type = Event::Type::postponed, .faction = faction.id, .other = band.target, .place = band.place});
    } else {
      fight(play, clash);
    }
  }
}

void march(Play& play, Faction& faction, const Action& action) {
  for (const Band& band : action.bands) {
    Event event{.type = Event::Type::moved, .faction = faction.id, .place = band.place};
    for (const int number : band.assets) {
      faction.asset(number)->place = band.place;
      event.kinds.push_back(faction.asset(number)->kind);
    }
    play.events.push_back(std::move(event));
  }
}

// The faction itself comes first, then its bases, then its assets. The first two mend by its highest rating.
void repair(Play& play, Faction& faction) {
  const Rules& rules = play.rules;
  Event event{.type = Event::Type::repaired, .faction = faction.id};
  const auto mend = [&](int& hp, int most, int rating) {
    if (hp >= most || faction.treasure < rules.turn.repair_cost) return;
    const int healed = std::min(most - hp, (rating + 1) / 2);
    hp += healed;
    event.amount += healed;
    event.cost += rules.turn.repair_cost;
    spend(faction, rules.turn.repair_cost);
  };
  const int highest = std::ranges::max(faction.ratings);
  for (int time = 0; time < rules.turn.repairs; ++time) {
    mend(faction.hp, most_hp(rules, faction), highest);
    for (Base& base : faction.bases) {
      if (!play.realm.places[base.place].contested) mend(base.hp, base.most_hp, highest);
    }
    for (Asset& asset : faction.assets) {
      const AssetKind& kind = rules.asset(asset.kind);
      if (!play.realm.places[asset.place].contested) mend(asset.hp, kind.hp, faction.ratings[kind.attribute]);
    }
  }
  play.events.push_back(std::move(event));
}

}  // namespace

int harm(const Rules& rules, const Realm& realm, const Faction& faction) {
  int lacking = most_hp(rules, faction) - faction.hp;
  for (const Base& base : faction.bases) lacking += realm.places[base.place].contested ? 0 : base.most_hp - base.hp;
  for (const Asset& asset : faction.assets) {
    if (!realm.places[asset.place].contested) lacking += rules.asset(asset.kind).hp - asset.hp;
  }
  return lacking;
}

std::string objection(const Rules& rules, const Realm& realm, const Faction& faction, const Action& action,
                      int treasure) {
  switch (action.act) {
    case Act::attack:
    case Act::move:
      for (const Band& band : action.bands) {
        for (const int number : band.assets) {
          if (auto cause = objection_to_asset(rules, realm, faction, action.act, band, number); !cause.empty())
            return cause;
        }
      }
      if (!action.bands.empty()) return {};
      return action.act == Act::attack ? "none of its assets stands in the same place as that enemy"
                                       : "none of its other assets is within a move of that place";
    case Act::repair:
      return harm(rules, realm, faction) > 0 ? too_dear(rules.turn.repair_cost, treasure)
                                             : "nothing of its own is damaged";
    case Act::create: return objection_to_creating(rules, realm, faction, action, treasure);
    case Act::expand:
      if (faction.base_at(action.place) != nullptr)
        return "it has a base at " + realm.places[action.place].name + " already";
      if (!faction.has_asset_at(action.place)) return "it has no asset at " + realm.places[action.place].name;
      if (realm.places[action.place].contested) return waits_on_company(realm.places[action.place]);
      return action.hp < 1 ? "a base needs at least 1 hit point" : too_dear(action.hp, treasure);
    case Act::rest: break;
  }
  return {};
}

void bring_up_to_date(const Rules& rules, const Realm& realm, const Faction& faction, Action& action) {
  for (Band& band : action.bands) {
    std::erase_if(band.assets, [&](int number) {
      return !objection_to_asset(rules, realm, faction, action.act, band, number).empty();
    });
  }
  std::erase_if(action.bands, [](const Band& band) { return band.assets.empty(); });
}

void carry_out(Play& play, Faction& faction, const Action& action) {
  Event event{.faction = faction.id, .place = action.place};
  switch (action.act) {
    case Act::attack: return attack(play, faction, action);
    case Act::move: return march(play, faction, action);
    case Act::repair: return repair(play, faction);
    case Act::create:
      event.type = Event::Type::created;
      event.cost = play.rules.asset(action.kind).cost;
      event.kinds = {raise_asset(play.rules, faction, action.kind, action.place).kind};
      break;
    case Act::expand:
      event.type = Event::Type::expanded;
      event.cost = event.amount = action.hp;
      play.realm.found_base(faction.id, action.place, action.hp);
      if (faction.goal.measure == Measure::base) ++faction.goal.progress;
      break;
    case Act::rest: event.amount = faction.treasure; break;
  }
  spend(faction, event.cost);
  play.events.push_back(std::move(event));
}

}  // namespace muster::world::factions
