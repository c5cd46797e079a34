#pragma once

#include <string_view>
#include <vector>

#include "battle/battle.h"

namespace muster::battle {

// An attack declared in free play: no turn is waited for and no distance is measured.
struct FreeAttack {
  UnitId unit = nobody;
  UnitId target = nobody;
  std::vector<UnitId> with;
  bool charging = false;
  bool flank = false;
  bool ranged = false;
  bool pike_line = false;
};

// What mass battles, skirmishes and duels each do in their own way.
struct System {
  void (*play_round)(Battle&) = nullptr;
  void (*free_attack)(Battle&, const FreeAttack&) = nullptr;
  // Takes strength off a unit outside an attack, with all that follows from it.
  void (*lose)(Battle&, UnitId, int amount) = nullptr;
  // Null where there is no morale.
  void (*test_morale)(Battle&, UnitId, Cause) = nullptr;
  void (*aftermath)(Battle&) = nullptr;
  std::vector<const Procedure*> (*procedures)() = nullptr;
};

const System& system_of(Kind kind);

// The procedure that a saved battle names; null if there is none.
const Procedure* find_procedure(Kind kind, std::string_view name);

}  // namespace muster::battle
