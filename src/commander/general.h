#pragma once

#include "commander/commander.h"

namespace muster::commander {

// Plays every choice out to the end many times, dropping the worse half at each pass.
Order search(const battle::Battle& view, std::uint64_t seed, std::int64_t budget);

}  // namespace muster::commander
