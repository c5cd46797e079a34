#pragma once

#include "battle/battle.h"

// One attack: a die for each fighter, then a save for each hit.
namespace muster::battle::skirmish {

using Manner = std::uint64_t;
inline constexpr Manner shot = 1;
inline constexpr Manner on_the_charge = 2;
inline constexpr Manner flank = 4;
inline constexpr Manner in_pike_line = 8;
// Declared in free play, and so made even by a unit that could not act.
inline constexpr Manner undirected = 16;
// One of several blows that fall together; its `amount` is the fighters before any of them.
inline constexpr Manner together = 32;

// `unit` attacks `other`.
extern const Procedure blow;

bool a_six_would_hit(const Battle& battle, UnitId shooter, UnitId target);

}  // namespace muster::battle::skirmish
