#include "world/factions/clash.h"

#include <algorithm>

namespace muster::world::factions {
namespace {

int damage_dealt(Play& play, const Damage& damage, Verdict verdict) {
  if (!damage.dice || verdict != Verdict::dice) return damage.most;
  return static_cast<int>(dice::roll(*damage.dice, play.cup).total);
}

// No blow does more harm than there are hit points to take it.
void land(Blow& blow, int damage, int& hp, Faction& dealer) {
  blow.damage = std::min(damage, hp);
  hp -= blow.damage;
  blow.destroyed = hp == 0;
  if (dealer.goal.measure == Measure::damage) dealer.goal.progress += blow.damage;
}

Blow strike(Play& play, const Clash& clash, Asset& asset, Verdict verdict) {
  Faction& attacker = play.realm.factions[clash.attacker];
  Faction& defender = play.realm.factions[clash.defender];
  const AssetKind& kind = play.rules.asset(asset.kind);
  const Asset* guard = defender_at(play.rules, defender, clash.place);
  Blow blow{.attacker = asset.kind,
            .defender = guard == nullptr ? "" : guard->kind,
            .attack_rating = attacker.ratings[kind.attribute],
            .defence_rating = defender.ratings[kind.against],
            .won = verdict == Verdict::attacker};
  if (verdict == Verdict::dice) {
    const dice::Die die{.faces = play.rules.turn.check_die};
    blow.attack_face = static_cast<int>(play.cup.throw_die(die));
    blow.defence_face = static_cast<int>(play.cup.throw_die(die));
    blow.won = blow.attack_face + blow.attack_rating > blow.defence_face + blow.defence_rating;
  }
  if (blow.won) {
    int& hp = guard == nullptr ? defender.base_at(clash.place)->hp : defender.asset(guard->number)->hp;
    land(blow, damage_dealt(play, kind.damage, verdict), hp, attacker);
    if (guard == nullptr) defender.hp = std::max(0, defender.hp - blow.damage);
  } else if (guard != nullptr) {
    land(blow, damage_dealt(play, play.rules.asset(guard->kind).counter, verdict), asset.hp, defender);
  }
  for (Faction* side : {&attacker, &defender})
    std::erase_if(side->assets, [](const Asset& one) { return one.hp == 0; });
  return blow;
}

void sour(Play& play, int one, int other, int at_best) {
  const int before = play.realm.factions[one].relation(other);
  const int after = std::max(at_war, std::min(before - 1, at_best));
  play.realm.set_relation(one, other, after);
  if (after != before)
    play.events.push_back({.type = Event::Type::soured, .faction = one, .other = other, .amount = after});
}

// An attack ends any oath between the two, and a liege resents an attack on its vassal.
void take_offence(Play& play, const Clash& clash) {
  Faction& attacker = play.realm.factions[clash.attacker];
  Faction& defender = play.realm.factions[clash.defender];
  if (attacker.liege == defender.id || defender.liege == attacker.id) {
    (attacker.liege == defender.id ? attacker : defender).liege = nobody;
    play.events.push_back({.type = Event::Type::broke_faith, .faction = attacker.id, .other = defender.id});
  }
  sour(play, attacker.id, defender.id, hostile);
  if (defender.liege != nobody && play.realm.factions[defender.liege].relation(attacker.id) > hostile) {
    sour(play, defender.liege, attacker.id, allied);
  }
}

void overrun_base(Play& play, const Clash& clash) {
  Realm& realm = play.realm;
  const bool held = realm.holder(clash.place) == clash.defender;
  realm.remove_base(clash.defender, clash.place);
  if (!held) return;
  if (const int squatter = realm.holder(clash.place); squatter != nobody) {
    realm.factions[squatter].base_at(clash.place)->holds = false;
  }
  realm.hand_over(clash.place, clash.attacker, play.rules.turn.conquest_hp);
  play.events.push_back(
      {.type = Event::Type::took, .faction = clash.attacker, .other = clash.defender, .place = clash.place});
}

}  // namespace

const Asset* defender_at(const Rules& rules, const Faction& faction, int place) {
  const auto merit = [&](const Asset& asset) { return std::pair(rules.asset(asset.kind).counter.most, asset.hp); };
  const Asset* best = nullptr;
  for (const Asset& asset : faction.assets) {
    if (asset.place == place && (best == nullptr || merit(asset) > merit(*best))) best = &asset;
  }
  return best;
}

bool can_be_fought(const Realm& realm, const Clash& clash) {
  const auto is_there = [&](int number) {
    const Asset* asset = realm.factions[clash.attacker].asset(number);
    return asset != nullptr && asset->place == clash.place;
  };
  return realm.factions[clash.defender].present_at(clash.place) && std::ranges::any_of(clash.assets, is_there);
}

void fight(Play& play, const Clash& clash, Verdict verdict) {
  Faction& attacker = play.realm.factions[clash.attacker];
  Faction& defender = play.realm.factions[clash.defender];
  Event event{.type = Event::Type::clashed, .faction = clash.attacker, .other = clash.defender, .place = clash.place};
  bool base_fell = false;
  for (const int number : clash.assets) {
    if (base_fell || !defender.present_at(clash.place)) break;
    Asset* asset = attacker.asset(number);
    if (asset == nullptr || asset->place != clash.place) continue;
    const Blow& blow = event.blows.emplace_back(strike(play, clash, *asset, verdict));
    base_fell = blow.defender.empty() && (blow.destroyed || !defender.alive());
  }
  play.events.push_back(std::move(event));
  if (base_fell) overrun_base(play, clash);
  if (defender.alive() && defender.home() != nowhere) {
    take_offence(play, clash);
  } else {
    if (attacker.goal.measure == Measure::destroy && attacker.goal.target == defender.id)
      attacker.goal.progress = attacker.goal.needed;
    collapse(play, defender.id);
  }
  if (attacker.home() == nowhere) collapse(play, attacker.id);
}

void collapse(Play& play, int faction) {
  const Faction& fallen = play.realm.factions[faction];
  const int heir = fallen.liege;
  play.events.push_back(
      {.type = Event::Type::collapsed, .faction = faction, .other = heir, .amount = fallen.holdings()});
  play.realm.dissolve(faction, heir);
}

}  // namespace muster::world::factions
