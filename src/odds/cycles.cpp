#include "odds/cycles.h"

#include <ranges>
#include <utility>

namespace muster::odds {

void Cycles::clear() {
  positions_.clear();
  links_.clear();
}

void Cycles::link(int from, int to, double chance) {
  if (positions_[from].links++ == 0) positions_[from].first_link = static_cast<int>(links_.size());
  links_.push_back({from, to, chance});
}

void Cycles::find_ways_out() {
  for (bool spread = true; spread;) {
    spread = false;
    for (const Link& link : links_ | std::views::reverse) {
      if (positions_[link.from].can_leave || !positions_[link.to].can_leave) continue;
      positions_[link.from].can_leave = spread = true;
    }
  }
}

double Cycles::settle(double tolerance) {
  find_ways_out();
  const auto flows = [](const Position& position) { return position.can_leave && position.links > 0; };
  active_.clear();
  for (int index = 0; index < std::ssize(positions_); ++index) {
    if (flows(positions_[index]) && positions_[index].pending > tolerance) active_.push_back(index);
  }
  for (std::vector<int> next; !active_.empty(); active_.swap(next), next.clear()) {
    for (const int index : active_) {
      Position& position = positions_[index];
      const double chance = std::exchange(position.pending, 0);
      position.visits += chance;
      for (int i = position.first_link; i < position.first_link + position.links; ++i) {
        Position& onward = positions_[links_[i].to];
        const bool was_still = onward.pending <= tolerance;
        onward.pending += chance * links_[i].chance;
        if (was_still && onward.pending > tolerance && flows(onward)) next.push_back(links_[i].to);
      }
    }
  }
  double left = 0;
  for (Position& position : positions_) (flows(position) ? left : position.visits) += position.pending;
  return left;
}

}  // namespace muster::odds
