#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "world/factions/play.h"

namespace muster::world::factions {

inline constexpr int turns_a_year = 12;

struct Trial {
  int duchies = 2;
  int baronies = 2;
  int years = 10;
  std::uint64_t seed = 0;
};

// Sums over histories in which every proposal is accepted and no company takes part.
struct Playtest {
  struct Year {
    std::int64_t months_with_a_fight = 0;
    std::int64_t holdings_taken = 0;
    std::int64_t alive = 0;        // at its end
    std::int64_t three_alive = 0;  // histories
    std::int64_t all_alive = 0;
  };

  int histories = 0;
  int mostly_fighting = 0;  // histories with a fight in more than half their months
  int frozen = 0;           // histories with two factions alive and yet a whole year without a fight
  std::int64_t goals_met = 0;
  std::vector<Year> years;
  std::array<std::int64_t, act_names.size()> acts{};

  // Generates a realm and plays it out. Its dice follow from the trial's seed and the number of histories so far.
  void add_history(const Rules& rules, const Trial& trial);
};

}  // namespace muster::world::factions
