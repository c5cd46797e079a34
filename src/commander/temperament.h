#pragma once

#include "commander/commander.h"

namespace muster::commander {

// Glances a round or two ahead, weighs what it sees by its own lights, and lets a die have a say.
Order follow_temper(const battle::Battle& view, Temper temper, std::uint64_t seed);

}  // namespace muster::commander
