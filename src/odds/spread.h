#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "battle/roll.h"
#include "odds/frontier.h"

// Adds a pool's whole distribution of injuries to the frontier.
namespace muster::odds {

// A pool's injuries, arranged to be added to a row: the most injuries first, since they leave the least strength.
struct Losses {
  int most = 0;
  std::vector<double> chances;
  std::vector<double> sum_before;  // of the chances before each index, and at the end of all
  std::vector<double> sum_from;    // of the chances from each index on

  int least() const { return most + 1 - static_cast<int>(chances.size()); }
  double chance_of_none() const { return least() == 0 ? chances.back() : 0; }
};

class LossTables {
 public:
  const Losses& of(const battle::Throw& pool);
  // Call only while no table is in use.
  void forget_if_large();

 private:
  std::unordered_map<std::int64_t, Losses> tables_;
  std::size_t values_ = 0;
};

struct Spreading {
  double dropped = 0;
  std::int64_t cells = 0;
};

// Spreads `chance` from `start` over every outcome but that of no injury at all. `outer` is null for a single pool.
// Up to `allowance` of it is dropped from the tails.
void spread(Frontier& frontier, Cell start, const Losses& inner, const Losses* outer, double chance, double allowance,
            Spreading& totals);

}  // namespace muster::odds
