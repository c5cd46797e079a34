#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battle/field.h"
#include "battle/ruleset.h"

// What stays the same through a battle. All that changes is in State.
namespace muster::battle {

using UnitId = std::int16_t;
inline constexpr UnitId nobody = -1;

inline constexpr int most_units = 1'000;
inline constexpr int most_in_a_unit = 1'000'000;
inline constexpr int most_goals = 8;

enum class Kind { mass, skirmish, duel };
enum class StandingOrders { usual, advance, hold };
enum class WhenShaken { fall_back, surrender, hold };
enum class Stance : std::uint8_t { none, defensive, balanced, aggressive, to_be_rolled };

struct Unit {
  std::string name;
  std::string captain;
  std::string notes;
  int side = 0;
  int camp = 0;      // allied sides share one
  int count = 0;     // 0 if a mass battle's unit gives none
  int strength = 0;  // at the start: SP, hits in a skirmish, 1 in a duel

  TroopType type;
  Weapon weapon;
  Weapon melee_weapon;  // the sidearm of a unit that shoots
  Armor armor;
  int training = 0;
  int piercing = 0;
  bool shield = false;
  bool hungry = false;

  ZoneId zone = nowhere;
  Destination objective;
  UnitId target = nobody;     // the foe that it goes after before any other
  ZoneId far_side = nowhere;  // where it marches in search of a foe
  int arrives = 1;
  int cover = 0;
  bool fortified = false;
  bool surprised = false;
  bool hidden = false;
  bool flanking = false;
  StandingOrders orders = StandingOrders::usual;
  WhenShaken when_shaken = WhenShaken::fall_back;

  int size = 0;  // T; 0 if SP was given outright
  int leadership = 0;
  int quality = 0;
  bool morale_from_strength = false;
  bool tiny = false;
  bool terrifying = false;
  bool stacks = false;
  int move = 0;
  int range = 0;
  int break_below = 0;

  int injuries = 0;
  Stance stance = Stance::none;
  Stance lean = Stance::none;  // `balanced` is never to lean
};

struct Side {
  std::string name;
  int camp = 0;
};

struct Commander {
  std::string name;
  int side = 0;
  int leadership = 0;
  int range = 0;
  ZoneId zone = nowhere;
  UnitId rides_with = nobody;
  int rival = -1;
};

struct Hero {
  std::string name;
  int side = 0;
  std::map<std::string, int> resources;
};

// A way for a side to win with foes still on the field.
struct Goal {
  int side = 0;
  Destination place;     // none if it has only to hold out
  UnitId unit = nobody;  // the one that must do it; any if nobody
  int hold = 1;          // at the end of so many rounds running
  int round = 0;         // and not before the end of this one
};

struct Scale {
  enum class Name { warband, army, number } name = Name::army;
  int creatures_per_point = 0;
};

struct Setup {
  std::string title;
  std::string notes;
  Kind kind = Kind::skirmish;
  Ruleset rules;
  std::shared_ptr<const Field> field;
  std::vector<Side> sides;
  std::vector<Unit> units;
  std::vector<Commander> commanders;
  std::vector<Hero> heroes;
  std::vector<Goal> goals;
  std::optional<int> first;
  Scale scale;
  int camps = 0;
  int last_counted_round = 0;  // the last that a reserve or a goal names
};

}  // namespace muster::battle
