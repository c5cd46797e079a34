#include "odds/simulator.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <thread>

#include "odds/trials.h"

namespace muster::odds {
namespace {

// Wilson's interval, which stays honest when a side has never won.
double half_width(double count, double trials) {
  constexpr double z = 1.959964;
  const double share = count / trials;
  return z * std::sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials)) / (1 + z * z / trials);
}

double widest_interval(const Tally& counts, double trials) {
  double widest = half_width(counts.draw, trials);
  for (const double wins : counts.wins) widest = std::max(widest, half_width(wins, trials));
  return widest;
}

class Simulator {
 public:
  Simulator(const battle::Battle& battle, std::uint64_t seed, int threads)
      : battle_(battle),
        seed_(seed),
        workers_(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())) {}

  // Runs up to `count` more trials, and fewer only if stopped.
  void run(std::int64_t count, const std::stop_token& stop) {
    const std::int64_t first = trials_;
    const std::int64_t chunk = std::clamp<std::int64_t>(count / 256, 1, 4096);
    const auto threads = static_cast<int>(workers_.size());
    std::atomic<std::int64_t> taken = 0;
    std::int64_t done = 0;
#pragma omp parallel for schedule(static, 1) num_threads(threads) reduction(+ : done)
    for (int thread = 0; thread < threads; ++thread) {
      std::unique_ptr<Trials>& worker = workers_[thread];
      for (std::int64_t from = taken.fetch_add(chunk); from < count; from = taken.fetch_add(chunk)) {
        if (stop.stop_requested() && first > 0) break;
        if (!worker) worker = std::make_unique<Trials>(battle_, seed_);
        const std::int64_t to = std::min(count, from + chunk);
        worker->run(first + from, first + to);
        done += to - from;
      }
    }
    trials_ += done;
  }

  std::int64_t trials() const { return trials_; }

  std::int64_t work() const {
    std::int64_t rolls = trials_;
    for (const auto& worker : workers_) rolls += worker ? worker->rolls() : 0;
    return rolls * std::ssize(battle_.state.units);
  }

  // Counts are whole numbers, so the order in which threads' tallies are added cannot matter.
  Tally counts() {
    Tally all(battle_.setup());
    for (const auto& worker : workers_) {
      if (worker) all.add(worker->tally());
    }
    return all;
  }

 private:
  const battle::Battle& battle_;
  std::uint64_t seed_;
  std::vector<std::unique_ptr<Trials>> workers_;
  std::int64_t trials_ = 0;
};

}  // namespace

Odds simulate(const battle::Battle& battle, const Plan& plan, std::uint64_t seed, int threads, const Watcher& watcher) {
  constexpr std::int64_t first_batch = 4;
  constexpr std::int64_t most_work_in_a_batch = 200'000'000;
  Simulator simulator(battle, seed, threads);
  for (std::int64_t batch = first_batch; batch > 0;) {
    simulator.run(std::min(batch, plan.trials - simulator.trials()), watcher.stop);
    const std::int64_t trials = simulator.trials();
    if (trials >= plan.trials || watcher.stop.stop_requested()) break;
    if (plan.half_width > 0 && widest_interval(simulator.counts(), static_cast<double>(trials)) <= plan.half_width)
      break;
    const std::int64_t work_a_trial = simulator.work() / trials;
    const std::int64_t affordable = (plan.work - simulator.work()) / work_a_trial;
    batch = std::min({trials, affordable, most_work_in_a_batch / work_a_trial + first_batch});
    if (watcher.progress && simulator.work() > most_work_in_a_batch / 20) {
      watcher.progress(static_cast<double>(trials) /
                       static_cast<double>(trials + std::min(affordable, plan.trials - trials) + 1));
    }
  }
  const auto trials = static_cast<double>(simulator.trials());
  Odds odds{.method = Method::sampled, .chances = simulator.counts(), .trials = simulator.trials()};
  odds.error = widest_interval(odds.chances, trials);
  odds.interrupted = watcher.stop.stop_requested() && odds.trials < plan.trials;
  odds.chances.divide(trials);
  return odds;
}

}  // namespace muster::odds
