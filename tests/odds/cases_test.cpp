#include <gmock/gmock.h>

#include <cmath>

#include "app/battle/playing.h"
#include "app/battle/service.h"
#include "odds/solver.h"
#include "store/files.h"
#include "support/battles.h"
#include "support/program.h"

// Scenarios whose odds were worked out apart from Muster.
namespace muster::odds {
namespace {

Json expected_cases() { return Json::parse(store::read_text(testing::source_path("tests/odds/cases/expected.json"))); }
std::string case_text(const std::string& name) {
  return store::read_text(testing::source_path("tests/odds/cases/" + name + ".toml"));
}

TEST(Cases, ExactOddsMatch) {
  const Json cases = expected_cases();
  ASSERT_EQ(cases.size(), 24);
  for (const auto& [name, expected] : cases.items()) {
    const battle::Setup setup = testing::setup_of(case_text(name));
    const Odds odds = solve(battle::Battle(setup), quick_limits).value();
    for (const battle::Side& side : setup.sides)
      EXPECT_NEAR(odds.chances.wins[side.camp], expected["win"][side.name], 1e-9) << name;
    EXPECT_NEAR(odds.chances.draw, expected["draw"], 1e-9) << name;
    EXPECT_LE(odds.error, 1e-12) << name;
  }
}

TEST(Cases, FightsDieByDieWinAsOftenAsExpected) {
  constexpr int fights = 60;
  const Json cases = expected_cases();
  double surprise = 0;
  for (const auto& [name, expected] : cases.items()) {
    app::Game game = app::new_game(formats::read_toml(case_text(name), name), {.seed = 7, .asks_for_dice = false});
    const battle::State opening = game.battle().state;
    int wins = 0;
    for (int fight = 0; fight < fights; ++fight) {
      game.battle().state = opening;
      game.events.clear();
      app::play_through(game, INT_MAX);
      wins += game.battle().state.winner == 0 ? 1 : 0;
    }
    const double chance = expected["win"][game.setup().sides[0].name];
    const double variance = fights * chance * (1 - chance);
    EXPECT_NEAR(wins, fights * chance, 4 * std::sqrt(variance) + 1) << name;
    surprise += std::pow(wins - fights * chance, 2) / std::max(variance, 1.0);
  }
  EXPECT_LT(surprise, 51) << "chi-squared with 24 degrees of freedom, at one in a thousand";
}

}  // namespace
}  // namespace muster::odds
