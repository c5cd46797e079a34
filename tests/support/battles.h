#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/battle/game.h"
#include "base/error.h"

namespace muster::testing {

// A battle played in memory by typed lines. It stops before every roll, and every side is the player's.
class Playing {
 public:
  // In `toml`, units may be written as one line: unit = [{name = "A", count = 3}, ...]
  explicit Playing(std::string_view toml);

  // Types each line in turn.
  Playing& type(const std::vector<std::string>& lines);
  // Takes standing orders until a roll is waiting, then types these faces; and so on for each.
  Playing& dice(const std::vector<std::string>& handfuls);
  // Takes standing orders until a roll is waiting, and gives its prompt.
  Json next_roll();

  Json view() const;
  Json prompt() const { return view()["prompt"]; }
  Json unit(std::string_view name) const;
  // The pending roll's heading, and its first throw's modifiers as "name +1, name -1".
  std::string heading() { return next_roll()["text"]; }
  std::string modifiers(int throw_index = 0);
  std::string log() const;

  app::Game game;
};

battle::Setup setup_of(std::string_view toml);

// A valid scenario of any kind, with any of the rules' features. `small` keeps it within reach of the exact solver.
Json random_scenario(std::uint64_t seed, bool small);

}  // namespace muster::testing
