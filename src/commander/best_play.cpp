#include "commander/best_play.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "battle/stalemate.h"
#include "commander/prospects.h"

namespace muster::commander {
namespace {

struct Worth {
  double win = 0;
  Forces left;
};

struct Position {
  const battle::State* state = nullptr;
  bool is_choice = false;
  std::vector<std::pair<int, double>> onward;  // with the chance of each
  Worth worth;
};

class Graph {
 public:
  explicit Graph(const battle::Battle& view) : battle_(view), side_(view.decision().side) { number(); }

  bool explore() {
    constexpr std::size_t most_positions = 20'000;
    for (std::size_t index = 0; index < positions_.size(); ++index) {
      if (positions_.size() > most_positions || !expand(index)) return false;
    }
    return true;
  }

  // Value iteration from below, so a way of playing that never ends is worth nothing.
  void evaluate() {
    constexpr double settled = 1e-15;
    constexpr int most_sweeps = 5'000;
    double change = 1;
    for (int sweep = 0; change > settled && sweep < most_sweeps; ++sweep) {
      change = 0;
      for (Position& position : positions_ | std::views::reverse) {
        if (position.onward.empty()) continue;
        const Worth worth = worth_of(position);
        change = std::max({change, worth.win - position.worth.win, worth.left.enemy - position.worth.left.enemy});
        position.worth = worth;
      }
    }
  }

  const Worth& worth_of_choice(std::size_t index) const { return positions_[positions_[0].onward[index].first].worth; }

 private:
  // Runs on to the next roll, choice of ours, or round.
  int number() {
    while (battle_.next() == battle::Step::decision && battle_.decision().side != side_ &&
           battle_.decision().side >= 0) {
      battle_.choose(battle_.standing_order());
    }
    const auto [known, is_new] = numbers_.try_emplace(battle_.state, static_cast<int>(positions_.size()));
    if (is_new) positions_.push_back({&known->first});
    return known->second;
  }

  bool expand(std::size_t index) {
    const battle::State& state = *positions_[index].state;
    battle_.state = state;
    std::vector<std::pair<int, double>> onward;
    const battle::Step step = battle_.next();
    if (step == battle::Step::end) {
      positions_[index].worth = {state.winner == battle_.setup().sides[side_].camp ? 1.0 : 0.0,
                                 forces_of(battle_, side_)};
    } else if (step == battle::Step::decision) {
      for (const battle::Choice choice : battle_.choices()) {
        battle_.state = state;
        battle_.choose(choice);
        onward.emplace_back(number(), 1);
      }
    } else {
      if (battle_.pending_roll().reading == battle::Reading::pools) return false;
      for (const auto [outcome, chance] : battle::branches(battle_.pending_roll())) {
        battle_.state = state;
        battle_.next();
        battle_.resolve({outcome});
        onward.emplace_back(number(), chance);
      }
    }
    positions_[index].is_choice = step == battle::Step::decision;
    positions_[index].onward = std::move(onward);
    return true;
  }

  Worth worth_of(const Position& position) const {
    const auto win_after = [&](const std::pair<int, double>& onward) { return positions_[onward.first].worth.win; };
    if (position.is_choice) return positions_[std::ranges::max(position.onward, {}, win_after).first].worth;
    Worth mean;
    for (const auto& [next, chance] : position.onward) {
      mean.win += chance * positions_[next].worth.win;
      mean.left.own += chance * positions_[next].worth.left.own;
      mean.left.enemy += chance * positions_[next].worth.left.enemy;
    }
    return mean;
  }

  battle::Battle battle_;
  int side_;
  std::unordered_map<battle::State, int, battle::StateHash> numbers_;
  std::vector<Position> positions_;
};

}  // namespace

std::optional<std::vector<ExactProspect>> solve_best_play(const battle::Battle& view) {
  Graph graph(view);
  if (!graph.explore()) return std::nullopt;
  graph.evaluate();
  const Forces now = forces_of(view, view.decision().side);
  std::vector<ExactProspect> prospects;
  for (const battle::Choice choice : view.choices()) {
    const Worth& worth = graph.worth_of_choice(prospects.size());
    prospects.push_back({choice, worth.win, now.own - worth.left.own, now.enemy - worth.left.enemy});
  }
  return prospects;
}

}  // namespace muster::commander
