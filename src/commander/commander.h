#pragma once

#include <cstdint>
#include <string>

#include "battle/battle.h"

// Somebody to play the other side. A commander knows only its side's view, and draws on no dice of the battle's.
namespace muster::commander {

enum class Temper { cautious, steady, reckless, cunning, general };

struct Order {
  battle::Choice choice;
  std::string reason;
};

// The general's search, counted in rolls looked at times units, so that a seed replays on any machine.
inline constexpr std::int64_t usual_budget = 12'000'000;

// For the pending decision.
Order command(const battle::Battle& battle, Temper temper, std::uint64_t seed, std::int64_t budget = usual_budget);

}  // namespace muster::commander
