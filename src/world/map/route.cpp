#include "world/map/route.h"

#include <limits>
#include <unordered_map>

#include "base/text.h"

namespace muster::world {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();

struct SearchNode {
  int spent = unreached;
  std::uint8_t cost = 0;
  std::uint8_t entered_by = 0;  // the side of the hex before
};

// A* search. Costs are small whole numbers, so the open hexes wait in a ring of buckets and nothing is ever sorted.
class RouteSearch {
 public:
  RouteSearch(const Chart& chart, const Wilderness& rules, Survey survey, std::optional<Bounds> fence)
      : chart_(chart), rules_(rules), survey_(survey), fence_(fence) {}

  std::optional<Route> run(Hex from, Hex to) {
    if (from != to && node(to).cost == 0) return std::nullopt;
    std::array<std::vector<Hex>, 2 * dearest_hex + 2> buckets;
    int estimate = distance(from, to);
    node(from).spent = 0;
    buckets[estimate % buckets.size()].push_back(from);
    for (std::size_t open = 1; open > 0; --open) {
      while (buckets[estimate % buckets.size()].empty()) ++estimate;
      std::vector<Hex>& bucket = buckets[estimate % buckets.size()];
      const Hex hex = bucket.back();
      bucket.pop_back();
      const int spent = node(hex).spent;
      if (spent + distance(hex, to) != estimate) continue;  // reached more cheaply since it was queued
      if (hex == to) return retrace(from, to);
      std::uint8_t side = 0;
      for (const Hex step : neighbours(hex)) {
        SearchNode& next = node(step);
        if (next.cost != 0 && spent + next.cost < next.spent) {
          next.spent = spent + next.cost;
          next.entered_by = side;
          buckets[(next.spent + distance(step, to)) % buckets.size()].push_back(step);
          ++open;
        }
        ++side;
      }
    }
    return std::nullopt;
  }

 private:
  using Nodes = std::array<SearchNode, sheet_hexes>;

  SearchNode& node(Hex hex) {
    const Hex corner = sheet_of(hex);
    if (last_nodes_ == nullptr || corner != last_corner_) turn_to(corner);
    return (*last_nodes_)[index_on_sheet(hex)];
  }

  // Out of line, so that the compiler inlines node() in the search's loop.
  [[gnu::noinline]] void turn_to(Hex corner) {
    const auto [entry, fresh] = sheets_.try_emplace(std::int64_t{corner.column} * 1'000'003 + corner.row);
    last_corner_ = corner;
    last_nodes_ = &entry->second;
    if (!fresh) return;
    const Sheet* sheet = chart_.find_sheet(corner);
    for (int index = 0; index < sheet_hexes; ++index) {
      const Hex hex = hex_on_sheet(corner, index);
      if (fence_ && !(fence_->contains(hex) && whole_world.contains(hex))) continue;
      entry->second[index].cost = entry_cost(sheet == nullptr ? Ground{} : (*sheet)[index], rules_, survey_);
    }
  }

  Route retrace(Hex from, Hex to) {
    Route route{node(to).spent, {to}};
    for (Hex hex = to; hex != from; route.hexes.push_back(hex)) hex = neighbours(hex)[(node(hex).entered_by + 3) % 6];
    std::ranges::reverse(route.hexes);
    return route;
  }

  const Chart& chart_;
  const Wilderness& rules_;
  Survey survey_;
  std::optional<Bounds> fence_;
  std::unordered_map<std::int64_t, Nodes> sheets_;
  Hex last_corner_;
  Nodes* last_nodes_ = nullptr;
};

// No cheapest way strays outside what is charted by more than it takes to walk round it.
Bounds fence_for(const Chart& chart, Hex from, Hex to) {
  if (distance(from, to) > longest_blind_leg) {
    throw InputError(
        fmt::format("{} is more than {} hexes from {}", hex_name(to), with_commas(longest_blind_leg), hex_name(from)),
        "Choose a nearer destination.");
  }
  Bounds fence{from, from};
  fence.include(to);
  const Bounds reach = fence.widened(longest_blind_leg / 2);
  for (const auto& [corner, sheet] : chart.sheets()) {
    if (!reach.contains(corner)) continue;
    fence.include(corner);
    fence.include(hex_on_sheet(corner, sheet_hexes - 1));
  }
  return fence.widened(2);
}

}  // namespace

int entry_cost(const Ground& ground, const Wilderness& rules, Survey survey) {
  const bool guessing = survey != Survey::whole_map;
  if (survey == Survey::as_known && ground.sight == Sight::unknown) return rules.unknown_cost;
  if (ground.has(Line::road)) return rules.road_cost;
  if (ground.terrain == Terrain::none) return guessing ? rules.unknown_cost : 0;
  if (ground.terrain == Terrain::water) return ground.crossing ? rules.crossing_cost : 0;
  const bool wading = ground.has(Line::river) && !ground.crossing;
  return rules.of(ground.terrain).cost + (wading ? rules.river_cost : 0);
}

std::optional<Route> cheapest_route(const Chart& chart, const Wilderness& rules, Survey survey,
                                    const std::vector<Hex>& stops) {
  Route route{0, {stops.front()}};
  for (std::size_t i = 1; i < stops.size(); ++i) {
    const Hex from = stops[i - 1];
    const auto fence = survey != Survey::whole_map ? std::optional(fence_for(chart, from, stops[i])) : std::nullopt;
    const std::optional<Route> leg = RouteSearch(chart, rules, survey, fence).run(from, stops[i]);
    if (!leg) return std::nullopt;
    route.cost += leg->cost;
    route.hexes.insert(route.hexes.end(), leg->hexes.begin() + 1, leg->hexes.end());
  }
  return route;
}

}  // namespace muster::world
