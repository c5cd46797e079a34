#pragma once

#include <vector>

#include "world/factions/realm.h"

namespace muster::world::factions {

// Who is where, worked out once for all the factions that deliberate on one state of the realm.
class Survey {
 public:
  struct Presence {
    int faction = nobody;
    int strength = 0;  // of its assets there; 0 for a bare base
  };

  Survey(const Rules& rules, const Realm& realm);

  const std::vector<Presence>& at(int place) const { return present_[place]; }
  int strength(int faction, int place) const;
  // Nobody holds it, and a faction may.
  bool is_free(int place) const { return free_[place]; }
  // The nearest free place within two moves, or nowhere.
  int free_place_near(int from) const;
  // Where a month's march from one place toward another ends; nowhere if it can get no nearer.
  int step_toward(int from, int to) const;

 private:
  int hexes(int from, int to) const { return distance(realm_.places[from].hex, realm_.places[to].hex); }

  const Rules& rules_;
  const Realm& realm_;
  std::vector<std::vector<Presence>> present_;
  std::vector<bool> free_;
};

// What an asset counts for when sides are weighed.
int strength_of(const Rules& rules, const Asset& asset);

}  // namespace muster::world::factions
