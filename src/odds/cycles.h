#pragma once

#include <vector>

// Within one rank, positions can lead back to each other: both sides miss, and the round comes round again.
namespace muster::odds {

class Cycles {
 public:
  void clear();
  // Positions are numbered in the order added. `chance` is that of arriving from a higher rank.
  void add_position(double chance) { positions_.push_back({.pending = chance}); }
  // Links are added in the order of `from`.
  void link(int from, int to, double chance);
  // Says that a position can lead to a lower rank, or is an ending.
  void mark_way_out(int position) { positions_[position].can_leave = true; }

  // Lets all chance flow round until at most `tolerance` is left in any position. Returns what is left in all.
  double settle(double tolerance);

  // How often a position is expected to be passed through; for one that is stuck, the chance of getting stuck there.
  double visits(int position) const { return positions_[position].visits; }
  bool is_stuck(int position) const { return !positions_[position].can_leave; }

 private:
  struct Position {
    double pending = 0;
    double visits = 0;
    int first_link = 0;
    int links = 0;
    bool can_leave = false;
  };
  struct Link {
    int from;
    int to;
    double chance;
  };

  void find_ways_out();

  std::vector<Position> positions_;
  std::vector<Link> links_;
  std::vector<int> active_;
};

}  // namespace muster::odds
