#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/json.h"
#include "dice/expression.h"

// Factions, as docs/factions.md describes them: our simplification of Kevin Crawford's Worlds Without Number SRD.
// Every number is in data/campaign/factions.toml, which explains each.
namespace muster::world::factions {

inline constexpr int highest_rating = 8;
inline constexpr int largest_figure = 1'000'000;

// The index of a word among these, in any letter case. Throws InputError, with the nearest.
int word_among(std::string_view what, std::span<const std::string_view> words, std::string_view typed);

enum Attribute : int { force, cunning, wealth };
inline constexpr std::array<Attribute, 3> attributes{force, cunning, wealth};
inline constexpr std::array<std::string_view, 3> attribute_names{"Force", "Cunning", "Wealth"};

// What a goal counts. One that is left to a ruling counts nothing.
enum class Measure { damage, destroy, base, peace, spend, seize, ruling };
inline constexpr std::array<std::string_view, 7> measure_names{"damage", "destroy", "base",  "peace",
                                                               "spend",  "seize",   "ruling"};

struct Damage {
  std::optional<dice::Expression> dice;
  int most = 0;
};

struct AssetKind {
  std::string name;
  Attribute attribute = force;  // which it needs, attacks with, and is repaired by
  int needs = 1;
  int cost = 0;
  int hp = 1;
  Attribute against = force;
  Damage damage;
  Damage counter;
  std::string troops;  // what it is on a battlefield, as a unit's phrase; empty if it never takes the field
};

struct GoalKind {
  std::string name;
  Measure measure = Measure::ruling;
  int amount = 0;
  int per_rating = 0;
  int per_wealth = 0;
  int experience = 0;
  int weight = 0;
};

struct Rules {
  // Throws InputError, naming the rule, if one cannot be played.
  Rules(const Json& settings, int miles_a_hex);

  // By key or by name. Each throws InputError if there is none.
  std::string asset_key(std::string_view typed) const;
  std::string goal_key(std::string_view typed) const;
  const AssetKind& asset(const std::string& key) const;
  int worth(int rating) const { return worths[rating - 1]; }

  int hex_miles;
  std::array<int, highest_rating> worths{};
  std::map<std::string, AssetKind> assets;
  std::map<std::string, GoalKind> goals;

  struct {
    bool ask;
    int order_die, check_die, upkeep, move_miles, repair_cost, repairs, conquest_hp;
  } turn{};
  struct {
    int goal, danger, whim, boldness, mercy, patience, forgiveness, treachery, base_hp;
  } temper{};
  struct {
    bool hidden;
    int miles_a_day, delay_die;
  } news{};
  struct {
    bool on;
    int chance, miles, days, fighters_per_hp, most_odds, pay_per_level, least_standing;
    std::string garrison;
  } offers{};
  struct Founding {
    std::array<int, 3> ratings;
    int assets, treasure;
  } duchy{}, barony{};
};

}  // namespace muster::world::factions
