#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/command.h"

// What `muster odds` says of a dice expression.
namespace muster::app {

struct DiceOddsRequest {
  bool exact = false;                   // refuse rather than sample
  std::optional<std::int64_t> samples;  // sample, this many times
};

// {"expression", "method", "mean", "deviation", "median", "distribution": {"2": 0.0277, ...}, "error"}, and when
// sampled also "samples", "seed" and "mean_error". Uses the context's seed, stop and progress.
Json dice_odds(const Context& context, std::string_view expression, const DiceOddsRequest& request = {});

std::string show_dice_odds(const Json& odds, const Style& style);
std::string dice_odds_csv(const Json& odds);

}  // namespace muster::app
