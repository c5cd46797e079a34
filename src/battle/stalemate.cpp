#include "battle/stalemate.h"

#include <algorithm>
#include <bit>
#include <unordered_set>
#include <utility>

namespace muster::battle {

std::vector<Branch> branches(const Roll& roll) {
  const int sides = roll.throw_list[0].sides;
  const int second_sides = roll.takes_two_dice() ? sides : 1;
  std::vector<Branch> all;
  for (int first = 1; first <= sides; ++first) {
    for (int second = 1; second <= second_sides; ++second) {
      const int outcome = roll.outcome(first, second);
      auto branch = std::ranges::find(all, outcome, &Branch::outcome);
      if (branch == all.end()) branch = all.insert(branch, {outcome, 0});
      branch->chance += 1;
    }
  }
  for (Branch& branch : all) branch.chance /= sides * second_sides;
  std::ranges::sort(all, {}, &Branch::outcome);
  return all;
}

namespace {

bool is_commanded(const Battle& battle, const std::vector<bool>& commanded) {
  const int side = battle.decision().side;
  return side >= 0 && side < std::ssize(commanded) && commanded[side];
}

bool can_injure(const Roll& roll) {
  return roll.reading == Reading::pools &&
         std::ranges::any_of(roll.throws(), [](const Throw& pool) { return pool.injury_chance() > 0; });
}

// Passes every step that can go only one way, short of a new round, so that a large battle has few positions to keep.
Step run_to_fork(Battle& battle, const std::vector<bool>& commanded) {
  for (Step step = battle.next();; step = battle.next()) {
    if (step == Step::roll && battle.pending_roll().reading == Reading::pools && !can_injure(battle.pending_roll())) {
      battle.pass_pools();
    } else if (step == Step::decision && battle.decision().side >= 0 && !is_commanded(battle, commanded)) {
      battle.choose(battle.standing_order());
    } else {
      return step;
    }
  }
}

}  // namespace

bool is_stalemate(const Battle& battle, const std::vector<bool>& commanded) {
  constexpr std::size_t most_unit_positions = 200'000;
  const std::int64_t rank = battle.state.rank();
  Battle probe = battle;
  probe.log = nullptr;
  std::unordered_set<State, StateHash> seen;
  std::vector<State> unexplored = {battle.state};
  const auto explore = [&](const State& from, const auto& move) {
    probe.state = from;
    move();
    unexplored.push_back(probe.state);
    return probe.state.rank() == rank;
  };
  while (!unexplored.empty()) {
    probe.state = std::move(unexplored.back());
    unexplored.pop_back();
    const Step step = run_to_fork(probe, commanded);
    if (step == Step::end || probe.state.rank() != rank) return false;
    if (step == Step::roll && can_injure(probe.pending_roll())) return false;
    const auto [known, is_new] = seen.insert(probe.state);
    if (!is_new) continue;
    if ((seen.size() + unexplored.size()) * probe.state.units.size() > most_unit_positions) return false;

    if (step == Step::decision) {
      for (const Choice choice : probe.choices()) {
        if (!explore(*known, [&] { probe.choose(choice); })) return false;
      }
    } else {
      for (const Branch branch : branches(probe.pending_roll())) {
        if (!explore(*known, [&] { probe.resolve({branch.outcome}); })) return false;
      }
    }
  }
  return true;
}

bool StalemateWatch::is_stuck(const Battle& battle, const std::vector<bool>& commanded) {
  // No rule gives a hit less than one chance in a few hundred, so this many misses mean that none will come.
  constexpr int beyond_doubt = 8192;
  const std::int64_t rank = battle.state.rank();
  idle_rounds_ = rank == std::exchange(rank_, rank) ? idle_rounds_ + 1 : 0;
  constexpr int every_round_up_to = 8;
  if (idle_rounds_ < patience_) return false;
  if (idle_rounds_ > every_round_up_to && !std::has_single_bit(static_cast<unsigned>(idle_rounds_))) return false;
  return idle_rounds_ >= beyond_doubt || is_stalemate(battle, commanded);
}

}  // namespace muster::battle
