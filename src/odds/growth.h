#pragma once

#include <cmath>
#include <cstddef>

namespace muster::odds {

// The sheets of a battle of many units multiply at a steady rate until about half its strength is gone, and then thin
// out. That tells early of a battle that is far too large. It is a forecast, and can be wrong either way.
class Growth {
 public:
  // How many times its present size the frontier looks set to reach, with `share_done` of the ranks behind it.
  double forecast(std::size_t sheets, double share_done) {
    constexpr double peak = 0.5;
    constexpr double enough_to_tell = 20'000;
    const auto now = static_cast<double>(sheets);
    if (now < 2 * sheets_ || share_done <= share_done_) return 1;
    const double times = std::pow(now / sheets_, (peak - share_done) / (share_done - share_done_));
    sheets_ = now;
    share_done_ = share_done;
    return now < enough_to_tell ? 1 : times;
  }

 private:
  // When they last doubled.
  double sheets_ = 1;
  double share_done_ = 0;
};

}  // namespace muster::odds
