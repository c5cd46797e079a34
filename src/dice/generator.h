#pragma once

#include <Random123/philox.h>

#include <cstdint>

namespace muster::dice {

// Random numbers addressed by seed, trial and draw, so that a result depends on no machine, thread or earlier trial.
class Generator {
 public:
  explicit Generator(std::uint64_t seed, std::uint64_t trial = 0, std::uint64_t draw = 0)
      : seed_(seed), trial_(trial), draw_(draw) {
    if (draw_ % words_per_block != 0) refill();
  }

  // How many words have been drawn. With the seed and trial it is all that needs saving.
  std::uint64_t draws() const { return draw_; }

  std::uint64_t next() {
    if (draw_ % words_per_block == 0) refill();
    return block_[draw_++ % words_per_block];
  }

  // From 0 to bound - 1. The bias, under bound / 2^64, is beyond any measurement.
  std::uint64_t below(std::uint64_t bound) { return (static_cast<__uint128_t>(next()) * bound) >> 64U; }
  // From 1 to sides.
  int face(int sides) { return static_cast<int>(below(sides)) + 1; }
  // From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

 private:
  using Philox = r123::Philox4x64;
  static constexpr std::uint64_t words_per_block = 4;

  void refill() { block_ = Philox()({{draw_ / words_per_block, trial_, 0, 0}}, {{seed_, 0}}); }

  std::uint64_t seed_;
  std::uint64_t trial_;
  std::uint64_t draw_;
  Philox::ctr_type block_{};
};

}  // namespace muster::dice
