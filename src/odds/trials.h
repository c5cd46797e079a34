#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <vector>

#include "odds/draws.h"
#include "odds/odds.h"

namespace muster::odds {

// Runs one thread's trials. It remembers which roll follows each outcome, so that a small battle soon needs no rules
// at all. A trial that leaves what is remembered plays on by the rules, and draws the very same dice.
class Trials {
 public:
  Trials(const battle::Battle& battle, std::uint64_t seed);

  void run(std::int64_t first, std::int64_t last);

  // Of all trials so far.
  const Tally& tally();
  std::int64_t rolls() const { return rolls_; }

 private:
  struct Position;
  struct Onward {
    Position* position = nullptr;
    std::int64_t rounds = 0;  // begun on the way
  };
  struct Position {
    std::array<const AliasTable*, 2> tables{};  // none at an ending
    Onward* onward = nullptr;                   // by the indices drawn
    std::int64_t endings = 0;
    battle::State state;
    std::vector<Onward> store;
  };
  struct Trial {
    Bits bits;
    Onward step;
  };
  struct SameState {
    std::size_t operator()(const battle::State* state) const { return state->hash(); }
    bool operator()(const battle::State* one, const battle::State* other) const { return *one == *other; }
  };

  // The position that `battle_` leads to, or none if it is not worth remembering. Leaves `battle_` as it was then.
  Onward remember();
  // Takes `battle_` past a remembered roll.
  void replay(const Position& position, std::array<std::uint32_t, 2> indices);
  void finish_by_the_rules(Bits& bits);
  // Returns false when the trial is over.
  bool take_step(Trial& trial);

  battle::Battle battle_;
  battle::State opening_;
  battle::State before_;
  std::uint64_t seed_;
  Draws draws_;
  Tally tally_;
  std::int64_t trials_ = 0;
  std::int64_t rolls_ = 0;
  std::int64_t rounds_ = 0;

  Onward start_;
  std::deque<Position> positions_;
  std::vector<Position*> endings_;
  boost::unordered_flat_map<const battle::State*, Position*, SameState, SameState> known_;
  std::size_t bytes_ = 0;
};

}  // namespace muster::odds
