#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/hex.h"

namespace muster::battle {

using ZoneId = std::int16_t;
inline constexpr ZoneId nowhere = -1;

struct Zone {
  std::string name;
  std::string label;  // of a hex that is part of a named patch
  std::vector<ZoneId> next;
  int cover = 0;
  bool fortified = false;
  bool rough = false;
  bool impassable = false;
  int camp = -1;  // on open ground, the one that it lies behind
  std::optional<Hex> hex;
  std::optional<std::pair<double, double>> drawn_at;
};

// Somewhere to get to: one zone, or any hex of the patch that it is part of.
struct Destination {
  ZoneId zone = nowhere;
  bool whole_patch = false;

  explicit operator bool() const { return zone != nowhere; }
};

// A scenario without zones is fought on open ground, which is a graph too: a line of steps behind each camp.
enum class Layout { open, zones, grid };

// The ground of one battle. Safe to share between threads.
class Field {
 public:
  static constexpr int unreachable = 30'000;

  Field(Layout layout, std::vector<Zone> zones);

  Layout layout() const { return layout_; }
  const std::vector<Zone>& zones() const { return zones_; }
  const Zone& operator[](ZoneId zone) const { return zones_[zone]; }

  bool is_at(ZoneId zone, Destination place) const {
    return zone == place.zone || (place.whole_patch && zones_[zone].label == zones_[place.zone].label);
  }

  // Steps as an arrow or an order flies, over impassable zones too.
  int distance(ZoneId from, ZoneId to) const { return from == to ? 0 : steps_to(to)[from].flying; }
  // Steps as a unit walks.
  int walk(ZoneId from, ZoneId to) const { return from == to ? 0 : steps_to(to)[from].walking; }
  // The next zone on the shortest walk; `from` itself if there is none.
  ZoneId step_toward(ZoneId from, ZoneId to) const;
  // The passable zone that is the longest walk away.
  ZoneId farthest_from(ZoneId from) const;

 private:
  struct Steps {
    std::int16_t flying = unreachable;
    std::int16_t walking = unreachable;
  };

  // Worked out when first asked for: a large grid is mostly ground that nobody heads for.
  const Steps* steps_to(ZoneId to) const {
    const Steps* known = known_[to].load(std::memory_order_acquire);
    return known != nullptr ? known : survey(to);
  }
  const Steps* survey(ZoneId to) const;

  Layout layout_;
  std::vector<Zone> zones_;
  mutable std::vector<std::atomic<const Steps*>> known_;
  mutable std::vector<std::vector<Steps>> surveys_;
  mutable std::mutex surveying_;
};

struct OpenGround {
  std::vector<Zone> zones;
  std::vector<ZoneId> starts;  // by camp
};

// Lays the camps `distance` apart with `depth` steps behind each. Zones are named after their camp.
OpenGround open_ground(const std::vector<std::string>& camps, int distance, int depth, bool rough);

// Hexes from 0101, column by column.
std::vector<Zone> hex_grid(int columns, int rows);

}  // namespace muster::battle
