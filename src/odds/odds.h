#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <vector>

#include "battle/battle.h"

// The chances of a battle from any position, with every side under standing orders.
namespace muster::odds {

enum class Method { exact, sampled };

// Sums over the ways that a battle can end, each by its weight: a chance, or a number of trials.
struct Tally {
  struct Unit {
    std::map<int, double> survivors;  // by SP or fighters left
    double stands = 0;                // is still on the field
    double kept = 0;                  // SP or fighters still on the field
    double reaches = 0;               // its objective, or is still bound there when no foe is left
  };

  explicit Tally(const battle::Setup& setup) : wins(setup.camps), units(setup.units.size()) {}

  std::vector<double> wins;                        // by camp
  std::array<double, battle::most_goals> goals{};  // the wins that came by each
  double draw = 0;
  double rounds = 0;  // still to be begun; in a stalemate, until nothing more could change
  std::vector<Unit> units;

  void add_ending(const battle::Setup& setup, const battle::State& ended, double weight);
  void add(const Tally& other);
  void divide(double by);
};

struct Odds {
  Method method = Method::exact;
  Tally chances;
  double error = 0;  // the mass dropped, or the widest 95% half-width
  std::int64_t trials = 0;
  bool interrupted = false;
};

struct Watcher {
  std::stop_token stop;
  std::function<void(double share_done)> progress;
};

// How long an answer may take. Limits are counted in work done, never in time, so that every machine agrees.
enum class Effort { glance, usual };

// Exact if that is quick, otherwise sampled.
Odds best_odds(const battle::Battle& battle, Effort effort, std::uint64_t seed, int threads,
               const Watcher& watcher = {});

// SP or fighters left.
int survivors(const battle::Setup& setup, battle::UnitId id, const battle::UnitState& unit);

}  // namespace muster::odds
