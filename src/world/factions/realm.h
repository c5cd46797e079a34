#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/hex.h"
#include "world/factions/rules.h"

namespace muster::world::factions {

// Factions and places are known by their index in the realm, which never changes.
inline constexpr int nobody = -1;
inline constexpr int nowhere = -1;
inline constexpr std::size_t most_factions = 500;
inline constexpr std::size_t most_assets = 100;  // of one faction

inline constexpr int at_war = -3;
inline constexpr int hostile = -2;
inline constexpr int allied = 3;
inline constexpr std::array<std::string_view, 7> relation_names{"at war",  "hostile",  "wary",  "neutral",
                                                                "cordial", "friendly", "allied"};

enum class Rank { duchy, barony, other };
inline constexpr std::array<std::string_view, 3> rank_names{"duchy", "barony", "other"};

struct Asset {
  int number = 0;  // within its faction
  std::string kind;
  int place = nowhere;
  int hp = 0;

  bool operator==(const Asset&) const = default;
};

struct Base {
  int place = nowhere;
  int hp = 0;
  int most_hp = 0;
  bool holds = false;  // of the bases in one place, one holds it

  bool operator==(const Base&) const = default;
};

struct Goal {
  std::string name;  // empty if the faction has none
  Measure measure = Measure::ruling;
  int target = nobody;
  int place = nowhere;
  int progress = 0;
  int needed = 1;
  int experience = 0;
  int months = 0;
  bool sworn = false;  // the player set it, so the faction never tires of it

  bool warlike() const {
    return measure == Measure::damage || measure == Measure::destroy || measure == Measure::seize;
  }
  bool operator==(const Goal&) const = default;
};

struct Faction {
  int id = nobody;
  std::string name;
  Rank rank = Rank::other;
  std::string ruler;  // who holds its title
  std::string colour;
  std::array<int, 3> ratings{1, 1, 1};
  int hp = 0;  // at 0 it has collapsed
  int treasure = 0;
  int experience = 0;
  int liege = nobody;
  std::map<int, int> relations;  // mutual, and absent when neutral
  std::vector<Base> bases;       // the first is its seat
  std::vector<Asset> assets;
  int assets_raised = 0;
  Goal goal;
  bool removed = false;  // struck out by the player

  bool alive() const { return hp > 0; }
  int rating_sum() const { return ratings[force] + ratings[cunning] + ratings[wealth]; }
  int relation(int other) const;
  // Where its seat is, or else its first asset.
  int home() const;
  // Each is null if there is none.
  Base* base_at(int place);
  const Base* base_at(int place) const;
  Asset* asset(int number);
  const Asset* asset(int number) const;
  bool has_asset_at(int place) const;
  bool present_at(int place) const { return base_at(place) != nullptr || has_asset_at(place); }
  int holdings() const;
  bool operator==(const Faction&) const = default;
};

struct Locale {
  std::string name;
  Hex hex;
  bool barred = false;     // held by the company, or by somebody who is no faction
  bool contested = false;  // a clash here waits on the company, and until then nothing here changes
};

struct Realm {
  std::vector<Faction> factions;
  std::vector<Locale> places;

  int holder(int place) const;
  // Liege and vassal, or vassals of one liege.
  bool kin(int one, int other) const;
  void set_relation(int one, int other, int relation);
  // Adds a base, which holds the place if nobody else does.
  void found_base(int faction, int place, int hp);
  // The place passes to whoever else has a base there.
  void remove_base(int faction, int place);
  // The holder's base becomes the other's; with `nobody`, it is given up.
  void hand_over(int place, int to, int hp_if_new);
  // Ends a faction. Its holdings and vassals pass to the heir, if there is one.
  void dissolve(int faction, int heir);
};

int most_hp(const Rules& rules, const Faction& faction);
int income(const Faction& faction);
// How many more assets of an attribute it has than its rating; negative if fewer.
int excess_assets(const Rules& rules, const Faction& faction, Attribute attribute);
int upkeep(const Rules& rules, const Faction& faction);
// The Treasure that it will have to spend when its turn comes.
int purse(const Rules& rules, const Faction& faction);
// Its hit points, and those of its assets and of its bases beyond the seat: one figure for its fortunes.
int might(const Faction& faction);
int miles_between(const Rules& rules, Hex from, Hex to);
bool within_a_move(const Rules& rules, const Realm& realm, int from, int to);

Asset& raise_asset(const Rules& rules, Faction& faction, const std::string& kind, int place);
// Hit points, and the seat's, rise and fall with the rating.
void set_rating(const Rules& rules, Faction& faction, Attribute attribute, int rating);
// Each throws InputError, with the cause, if the faction cannot be.
void check_liege(const Realm& realm, const Faction& faction);
void check_faction(const Rules& rules, const Realm& realm, const Faction& faction);

}  // namespace muster::world::factions
