#pragma once

#include <cstdint>
#include <vector>

#include "battle/setup.h"

namespace muster::battle {

enum class Happening : std::uint8_t {
  first_side,  // amount: the side
  arrives,
  moves,         // amount: the zone
  gives_ground,  // likewise
  rides_in,      // likewise
  rides_back,    // likewise
  meets,         // other: the foe that it ran into
  revealed,
  loss,  // amount: in the measure of Unit::strength
  recoverable_loss,
  recovers,
  raised,  // amount: in the measure of Unit::strength
  shaken,
  falters,  // does nothing more this round
  rallied,
  regroups,
  leaves,  // amount: its Status
  panic,   // other: the friend who must test
  spared,  // amount: the commander, or -1
  reroll,
  no_defensive_fire,
  repulsed,
  leader_lost,
  commander_lost,  // amount: the commander
  undermined,      // amount: the commander, or -1 for the unit's own leader
  stance,          // amount: the Stance
  injured,
  fate,  // amount: 1 if dead
};

// Something that the rules did, for the report. Rolls and choices are reported by whoever makes them.
struct Event {
  Happening what;
  UnitId unit = nobody;
  UnitId other = nobody;
  int amount = 0;
  int strength = 0;  // the unit's, afterwards
};

using Log = std::vector<Event>;

}  // namespace muster::battle
