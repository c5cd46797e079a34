#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/roll.h"
#include "world/factions/realm.h"

// What factions do, and what comes of it, as data. The campaign puts it into words.
namespace muster::world::factions {

enum class Act { attack, move, repair, create, expand, rest };
inline constexpr std::array<std::string_view, 6> act_names{"attack", "move", "repair", "create", "expand", "rest"};

// Why a faction proposes an action.
enum class Motive { goal, muster, approach, save, defend, mend, feud, grow, recall, wait, ruling };
inline constexpr std::array<std::string_view, 11> motive_names{"goal", "muster", "approach", "save", "defend", "mend",
                                                               "feud", "grow",   "recall",   "wait", "ruling"};

// Assets that attack one faction where they stand, or that move to one place.
struct Band {
  int place = nowhere;
  int target = nobody;
  std::vector<int> assets;

  bool operator==(const Band&) const = default;
};

struct Action {
  Act act = Act::rest;
  std::vector<Band> bands;  // of an attack or a move
  int place = nowhere;      // of a new asset or base
  std::string kind;         // of a new asset
  int hp = 0;               // of a new base

  bool operator==(const Action&) const = default;
};

// Adds an asset to the band that has this place and target.
void enlist(Action& action, int place, int target, int number);

struct Proposal {
  Action action;
  Motive motive = Motive::wait;
  int about = nobody;  // the faction and the place that the motive concerns
  int at = nowhere;
};

// One faction's attack on another in one place.
struct Clash {
  int attacker = nobody;
  int defender = nobody;
  int place = nowhere;
  std::vector<int> assets;
};

// One asset's attack.
struct Blow {
  std::string attacker;  // kinds of asset
  std::string defender;  // empty for a base
  int attack_face = 0;   // both faces are 0 if a battle stood in for the roll
  int attack_rating = 0;
  int defence_face = 0;
  int defence_rating = 0;
  bool won = false;
  int damage = 0;  // to the loser
  bool destroyed = false;
};

struct Event {
  enum class Type {
    disbanded,  // `kind`, for want of upkeep
    clashed,    // with `other` at `place`, in `blows`
    postponed,  // the clash with `other` at `place` waits on the company
    took,       // `place` from `other`
    collapsed,  // `other` is the heir
    broke_faith,
    moved,  // `kinds` to `place`
    repaired,
    created,
    expanded,
    rested,
    soured,  // the relation with `other` is now `amount`
    eased,
    goal_met,
    goal_dropped,
    goal_chosen,
    rose,  // in `attribute`, to `amount`
  };
  Type type = Type::rested;
  int faction = nobody;
  int other = nobody;
  int place = nowhere;
  int amount = 0;
  int cost = 0;
  std::vector<std::string> kinds;
  std::vector<Blow> blows;
  Goal goal;
  Attribute attribute = force;
};

// All that a rule needs in hand.
struct Play {
  const Rules& rules;
  Realm& realm;
  dice::Cup& cup;
  std::vector<Event> events;
  // Asked before each clash. If it returns true, the clash is left unrolled.
  std::function<bool(const Clash&)> postpones;

  bool chance(int percent) { return cup.generator().face(100) <= percent; }
};

// An index, drawn by weight; -1 if no weight is above 0.
int draw_by_weight(const std::vector<int>& weights, dice::Generator& generator);

}  // namespace muster::world::factions
