#include "dice/spread.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace muster::dice {
namespace {

using Wave = std::vector<std::complex<double>>;

// A fast Fourier transform in place. `roots` is the upper half of the unit circle.
void fourier(Wave& wave, const Wave& roots) {
  const std::size_t size = wave.size();
  for (std::size_t i = 1, reversed = 0; i < size; ++i) {
    std::size_t bit = size / 2;
    for (; (reversed & bit) != 0; bit /= 2) reversed ^= bit;
    reversed ^= bit;
    if (i < reversed) std::swap(wave[i], wave[reversed]);
  }
  for (std::size_t half = 1; half < size; half *= 2) {
    const std::size_t stride = size / (2 * half);
    for (std::size_t start = 0; start < size; start += 2 * half) {
      for (std::size_t i = 0; i < half; ++i) {
        const std::complex<double> turned = wave[start + half + i] * roots[i * stride];
        wave[start + half + i] = wave[start + i] - turned;
        wave[start + i] += turned;
      }
    }
  }
}

// With one spread as the real part and the other as the imaginary, the square's imaginary part is twice their sum.
void sum_by_fourier(const Spread& left, const Spread& right, std::size_t size, Spread& sum) {
  Wave roots(size / 2);
  for (std::size_t i = 0; i < roots.size(); ++i) {
    roots[i] = std::polar(1.0, std::numbers::pi * static_cast<double>(i) / static_cast<double>(roots.size()));
  }
  Wave wave(size);
  for (std::int64_t i = 0; i < left.size(); ++i) wave[i].real(left.chances[i]);
  for (std::int64_t i = 0; i < right.size(); ++i) wave[i].imag(right.chances[i]);
  const double noise = 4e-15 * std::max(std::ranges::max(left.chances), std::ranges::max(right.chances));
  fourier(wave, roots);
  for (std::complex<double>& term : wave) term *= term;
  fourier(wave, roots);
  for (std::size_t i = 0; i < sum.chances.size(); ++i) {
    const double chance = wave[(size - i) % size].imag() / (2 * static_cast<double>(size));
    if (chance > noise) {
      sum.chances[i] = chance;
    } else {
      sum.dropped += std::abs(chance);
    }
  }
}

void add_scaled(double* __restrict into, const std::vector<double>& from, double weight) {
  const double* __restrict source = from.data();
  for (std::size_t i = 0, size = from.size(); i < size; ++i) into[i] += weight * source[i];
}

}  // namespace

double Spread::mass() const { return std::reduce(chances.begin(), chances.end()); }

void Spread::cover(std::int64_t low, std::int64_t high, Effort& effort) {
  if (chances.empty()) first = low;
  if (std::max(high + 1, first + size()) - std::min(low, first) > widest_spread) throw TooMuchWork();
  if (low < first) {
    effort.spend(static_cast<double>(size() + first - low));
    chances.insert(chances.begin(), first - low, 0.0);
    first = low;
  }
  if (high >= first + size()) {
    effort.spend(static_cast<double>(high + 1 - first - size()));
    chances.resize(high + 1 - first);
  }
}

void Spread::add(const Spread& other, double weight, std::int64_t shift, Effort& effort) {
  constexpr double overhead = 60;
  dropped += weight * other.dropped;
  if (other.chances.empty()) return;
  effort.spend(overhead + static_cast<double>(other.size()));
  cover(other.first + shift, other.first + shift + other.size() - 1, effort);
  add_scaled(&chances[other.first + shift - first], other.chances, weight);
}

void Spread::trim_tails() {
  constexpr std::int64_t narrow = 512;
  if (size() <= narrow) return;
  double high_tail = 0;
  for (; size() > 1 && high_tail + chances.back() < negligible; chances.pop_back()) high_tail += chances.back();
  double low_tail = 0;
  std::int64_t cut = 0;
  for (; cut + 1 < size() && low_tail + chances[cut] < negligible; ++cut) low_tail += chances[cut];
  chances.erase(chances.begin(), chances.begin() + cut);
  first += cut;
  dropped += low_tail + high_tail;
}

Spread sum_of(const Spread& left, const Spread& right, Effort& effort) {
  if (left.size() > right.size()) return sum_of(right, left, effort);
  Spread sum{.dropped = left.dropped + right.dropped};
  const std::int64_t low = left.first + right.first;
  sum.cover(low, low + left.size() + right.size() - 2, effort);
  const auto possible = std::ranges::count_if(left.chances, [](double chance) { return chance > 0; });
  const auto direct_work = static_cast<double>(possible * right.size());
  const std::size_t wave_size = std::bit_ceil(sum.chances.size());
  const auto fourier_work = static_cast<double>(wave_size * std::bit_width(wave_size) * 20);
  // The direct sum keeps the digits of tiny chances, so it is worth a few milliseconds more.
  if (direct_work > fourier_work + 1e7) {
    effort.spend(fourier_work);
    sum_by_fourier(left, right, wave_size, sum);
  } else {
    effort.spend(direct_work);
    for (std::int64_t i = 0; i < left.size(); ++i) {
      if (left.chances[i] > 0) add_scaled(&sum.chances[i], right.chances, left.chances[i]);
    }
  }
  sum.trim_tails();
  return sum;
}

Spread sum_of_copies(const Spread& one, std::int64_t copies, Effort& effort) {
  if (copies == 0) return Spread::certain(0);
  if (copies == 1) return one;
  const Spread half = sum_of_copies(one, copies / 2, effort);
  const Spread even = sum_of(half, half, effort);
  return copies % 2 == 0 ? even : sum_of(even, one, effort);
}

Spread binomial(std::int64_t tries, double chance, Effort& effort) {
  if (chance <= 0) return Spread::certain(0);
  if (chance >= 1) return Spread::certain(tries);
  // Outwards from the likeliest count, where nothing overflows or underflows.
  constexpr double faintest = 1e-30;
  const double odds = chance / (1 - chance);
  const auto ratio = [&](std::int64_t to) {
    return odds * static_cast<double>(tries - to + 1) / static_cast<double>(to);
  };
  const auto likeliest = std::min(tries, static_cast<std::int64_t>(static_cast<double>(tries + 1) * chance));
  Spread spread = Spread::certain(likeliest);
  std::vector<double>& chances = spread.chances;
  for (; spread.first > 0 && chances.back() > faintest; --spread.first) {
    chances.push_back(chances.back() / ratio(spread.first));
  }
  std::ranges::reverse(chances);
  for (std::int64_t count = likeliest + 1; count <= tries && chances.back() > faintest; ++count) {
    chances.push_back(chances.back() * ratio(count));
  }
  effort.spend(200 + 20 * static_cast<double>(spread.size()));
  const double mass = spread.mass();
  for (double& each : chances) each /= mass;
  spread.dropped = faintest * static_cast<double>(tries + 1 - spread.size());
  return spread;
}

}  // namespace muster::dice
