#pragma once

#include <cstdint>
#include <exception>
#include <stop_token>
#include <vector>

// The arithmetic beneath exact dice odds.
namespace muster::dice {

struct TooMuchWork : std::exception {};

// Work is counted in multiplications, not in time, so that every machine chooses the same method.
class Effort {
 public:
  Effort(double allowed, std::stop_token stop) : left_(allowed), stop_(std::move(stop)) {}

  // Call it before the work. Throws TooMuchWork.
  void spend(double multiplications) {
    left_ -= multiplications;
    if (left_ < 0 || stop_.stop_requested()) throw TooMuchWork();
  }

 private:
  double left_;
  std::stop_token stop_;
};

inline constexpr std::int64_t widest_spread = 2'100'000;
// A chance too small to follow any further.
inline constexpr double negligible = 1e-22;

// The chances of consecutive totals.
struct Spread {
  std::int64_t first = 0;
  std::vector<double> chances;
  double dropped = 0;  // the chance of all that was cut off

  static Spread certain(std::int64_t total) { return {total, {1.0}}; }
  std::int64_t size() const { return std::ssize(chances); }
  double mass() const;

  // Makes room for the totals from `low` to `high`. Throws TooMuchWork past widest_spread.
  void cover(std::int64_t low, std::int64_t high, Effort& effort);
  // Mixes in `weight` of another spread, with `shift` added to its totals.
  void add(const Spread& other, double weight, std::int64_t shift, Effort& effort);
  // Cuts negligible ends off a wide spread. A narrow one keeps every total.
  void trim_tails();
};

// The spread of the sum of two independent totals.
Spread sum_of(const Spread& left, const Spread& right, Effort& effort);
Spread sum_of_copies(const Spread& one, std::int64_t copies, Effort& effort);

// Successes in `tries` tries.
Spread binomial(std::int64_t tries, double chance, Effort& effort);

}  // namespace muster::dice
