#pragma once

#include <cstdint>
#include <vector>

#include "commander/best_play.h"
#include "odds/odds.h"

namespace muster::commander {

struct Advice {
  odds::Method method = odds::Method::exact;
  bool best_play = false;  // later choices are the best ones, and not standing orders
  std::vector<ExactProspect> prospects;
};

// For the pending decision, from the deciding side's view.
Advice advise(const battle::Battle& battle, std::uint64_t seed);

// Whether it is a duel of two, which is small enough to solve outright.
bool is_single_combat(const battle::Battle& battle);

}  // namespace muster::commander
