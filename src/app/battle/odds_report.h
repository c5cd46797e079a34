#pragma once

#include <string>

#include "app/style.h"
#include "base/json.h"
#include "odds/odds.h"

// A battle's odds as JSON, and that JSON for the terminal and as CSV.
namespace muster::app {

Json odds_json(const battle::Battle& battle, const odds::Odds& odds);
// Only "method", "win", "draw" and "error".
Json chances_json(const battle::Setup& setup, const odds::Odds& odds);

std::string show_battle_odds(const Json& odds, const Style& style);
std::string battle_odds_csv(const Json& odds);

// The same for the odds of --vary: {"vary": [{"name", "values"}], "sides", "rows": [{"values", ...chances}]}.
std::string show_varied_odds(const Json& varied, const Style& style);
std::string varied_odds_csv(const Json& varied);

}  // namespace muster::app
