#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "battle/roll.h"
#include "dice/generator.h"

// Draws a roll's outcome in constant time, however many dice it has.
namespace muster::odds {

// Half a word is fine enough for any number of trials that can be run, and halves the generator's work.
class Bits {
 public:
  Bits(std::uint64_t seed, std::uint64_t trial) : generator_(seed, trial) { refill(); }

  std::uint32_t next() {
    if (used_ == halves_.size()) refill();
    return halves_[used_++];
  }

 private:
  void refill() {
    for (std::size_t half = 0; half < halves_.size(); half += 2) {
      const std::uint64_t word = generator_.next();
      halves_[half] = static_cast<std::uint32_t>(word);
      halves_[half + 1] = static_cast<std::uint32_t>(word >> 32U);
    }
    used_ = 0;
  }

  dice::Generator generator_;
  std::array<std::uint32_t, 16> halves_{};
  std::size_t used_ = 0;
};

// Walker's alias method.
class AliasTable {
 public:
  AliasTable(int lowest, const std::vector<double>& chances);

  int lowest() const { return lowest_; }
  std::uint32_t size() const { return size_; }
  // An index from 0 to size() - 1.
  std::uint32_t draw(std::uint32_t bits) const {
    const std::uint64_t scaled = std::uint64_t{bits} * size_;
    const auto index = static_cast<std::uint32_t>(scaled >> 32U);
    const Slot slot = slots_[index];
    // Without a branch, which would be guessed wrong as often as not.
    const std::uint32_t aliased = 0U - static_cast<std::uint32_t>(static_cast<std::uint32_t>(scaled) > slot.kept_up_to);
    return index ^ ((index ^ slot.alias) & aliased);
  }

 private:
  struct Slot {
    std::uint32_t kept_up_to;
    std::uint32_t alias;
  };

  int lowest_;
  std::uint32_t size_;
  std::vector<Slot> slots_;
};

// One thread's tables. Their number is bounded, because a large pool is drawn as a sum of a few standard ones.
class Draws {
 public:
  // The one or two tables that a roll is drawn from; none if a pool is too large for one.
  std::array<const AliasTable*, 2> tables_of(const battle::Roll& roll);
  // The outcome for the indices drawn from those tables.
  static battle::Outcome outcome(const battle::Roll& roll, const std::array<const AliasTable*, 2>& tables,
                                 std::array<std::uint32_t, 2> indices);
  battle::Outcome draw(const battle::Roll& roll, Bits& bits);

 private:
  const AliasTable& pool(int dice, int in_36);
  const AliasTable& die(int sides);
  int draw_large_pool(const battle::Throw& pool, Bits& bits);

  std::array<std::vector<std::unique_ptr<AliasTable>>, 37> small_pools_;
  std::unordered_map<std::int64_t, AliasTable> large_pools_;
  std::vector<std::unique_ptr<AliasTable>> dice_;
};

}  // namespace muster::odds
