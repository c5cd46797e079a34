#pragma once

#include <optional>
#include <vector>

#include "world/map/chart.h"
#include "world/map/wilderness.h"

namespace muster::world {

// Unknown ground has no edge, so a search over it needs a limit of its own.
inline constexpr int longest_blind_leg = 1'000;

// What a route may assume about the hexes that it crosses.
enum class Survey {
  whole_map,  // every charted hex is known, and there is nothing beyond them
  as_known,   // only what the company has seen is known; the rest is open, at a guessed cost
  as_it_is,   // for the enemy, who knows every charted hex and guesses at the rest
};

struct Route {
  int cost = 0;            // in travel points
  std::vector<Hex> hexes;  // both ends included
};

// Travel points to enter a hex, or 0 if there is no way in.
int entry_cost(const Ground& ground, const Wilderness& rules, Survey survey);

// The cheapest way through each stop in turn, or nothing if one cannot be reached.
std::optional<Route> cheapest_route(const Chart& chart, const Wilderness& rules, Survey survey,
                                    const std::vector<Hex>& stops);

}  // namespace muster::world
