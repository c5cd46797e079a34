#include "battle/field.h"

#include <utility>

namespace muster::battle {

Field::Field(Layout layout, std::vector<Zone> zones)
    : layout_(layout), zones_(std::move(zones)), known_(zones_.size()), surveys_(zones_.size()) {}

const Field::Steps* Field::survey(ZoneId to) const {
  const std::scoped_lock lock(surveying_);
  std::vector<Steps>& steps = surveys_[to];
  if (!steps.empty()) return steps.data();
  steps.resize(zones_.size());
  for (const auto measure : {&Steps::flying, &Steps::walking}) {
    std::vector<ZoneId> reached = {to};
    steps[to].*measure = 0;
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const ZoneId next : zones_[reached[i]].next) {
        if (steps[next].*measure != unreachable || (measure == &Steps::walking && zones_[next].impassable)) continue;
        steps[next].*measure = static_cast<std::int16_t>(steps[reached[i]].*measure + 1);
        reached.push_back(next);
      }
    }
  }
  known_[to].store(steps.data(), std::memory_order_release);
  return steps.data();
}

ZoneId Field::step_toward(ZoneId from, ZoneId to) const {
  const int left = walk(from, to);
  for (const ZoneId next : zones_[from].next) {
    if (!zones_[next].impassable && walk(next, to) < left) return next;
  }
  return from;
}

ZoneId Field::farthest_from(ZoneId from) const {
  ZoneId farthest = from;
  for (ZoneId zone = 0; zone < std::ssize(zones_); ++zone) {
    if (walk(zone, from) != unreachable && walk(zone, from) > walk(farthest, from)) farthest = zone;
  }
  return farthest;
}

OpenGround open_ground(const std::vector<std::string>& camps, int distance, int depth, bool rough) {
  OpenGround ground{.zones = {{.name = "the middle", .rough = rough}}};
  for (const std::string& camp : camps) {
    const int start = ground.starts.empty() ? distance / 2 : (distance + 1) / 2;
    ground.starts.push_back(0);
    ZoneId inner = 0;
    for (int step = 1; step <= start + depth; ++step) {
      const auto outer = static_cast<ZoneId>(ground.zones.size());
      ground.zones.push_back({.name = camp + " " + std::to_string(step),
                              .next = {inner},
                              .rough = rough,
                              .camp = static_cast<int>(ground.starts.size()) - 1});
      ground.zones[inner].next.push_back(outer);
      if (step == start) ground.starts.back() = outer;
      inner = outer;
    }
  }
  return ground;
}

std::vector<Zone> hex_grid(int columns, int rows) {
  std::vector<Zone> zones;
  for (int column = 1; column <= columns; ++column) {
    for (int row = 1; row <= rows; ++row) {
      const Hex hex{column, row};
      Zone& zone = zones.emplace_back(Zone{.name = hex_name(hex), .hex = hex});
      for (const Hex next : neighbours(hex)) {
        if (next.column < 1 || next.column > columns || next.row < 1 || next.row > rows) continue;
        zone.next.push_back(static_cast<ZoneId>((next.column - 1) * rows + next.row - 1));
      }
    }
  }
  return zones;
}

}  // namespace muster::battle
