#include <gmock/gmock.h>

#include <cmath>

#include "app/battle/playing.h"
#include "app/battle/service.h"
#include "formats/battle/scenario.h"
#include "odds/simulator.h"
#include "odds/solver.h"
#include "support/battles.h"

namespace muster::odds {
namespace {

double slack(double chance, double trials) {
  return 4.5 * std::sqrt(std::max(0.0, chance * (1 - chance)) / trials) + 3 / trials;
}

TEST(Agreement, ExactAndSampledOddsAgreeOnRandomBattles) {
  constexpr int trials = 1500;
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Json scenario = testing::random_scenario(seed, true);
    SCOPED_TRACE(scenario.dump());
    const battle::Setup setup = formats::read_scenario(scenario);
    const battle::Battle battle(setup);
    const auto exact = solve(battle, {4'000'000, 4'000'000, 1e-9});
    if (!exact) continue;
    ++solved;
    const Tally& known = exact->chances;
    const Tally sampled = simulate(battle, {trials}, seed, 1).chances;
    EXPECT_NEAR(known.wins[0] + known.wins[1] + known.draw + exact->error, 1, 1e-9);
    EXPECT_NEAR(sampled.wins[0], known.wins[0], slack(known.wins[0], trials));
    EXPECT_NEAR(sampled.draw, known.draw, slack(known.draw, trials));
    EXPECT_NEAR(sampled.units[0].stands, known.units[0].stands, slack(known.units[0].stands, trials));
    EXPECT_NEAR(sampled.rounds, known.rounds, 0.15 * known.rounds + 0.01);
  }
  EXPECT_GT(solved, 40);
}

TEST(Agreement, DieByDiePlayAgreesWithSamplingOnLargerBattles) {
  constexpr int fights = 12;
  double difference = 0;
  double variance = 0;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    app::Game game = app::new_game(formats::document_of(testing::random_scenario(seed, false)),
                                   {.seed = seed, .asks_for_dice = false});
    const double chance = simulate(game.battle(), {5 * fights}, seed, 1).chances.wins[0];
    const battle::State opening = game.battle().state;
    for (int fight = 0; fight < fights; ++fight) {
      game.battle().state = opening;
      game.events.clear();
      app::play_through(game, INT_MAX);
      // Signed so that a drift toward the favourite, or away from it, adds up.
      difference += ((game.battle().state.winner == 0 ? 1 : 0) - chance) * (chance > 0.5 ? 1 : -1);
      variance += 1.2 * chance * (1 - chance) + 0.01;
    }
  }
  EXPECT_LT(std::abs(difference), 4 * std::sqrt(variance));
}

TEST(Agreement, ThreadsChangeNothing) {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const battle::Setup setup = formats::read_scenario(testing::random_scenario(seed, seed % 4 != 0));
    const Tally one = simulate(battle::Battle(setup), {300}, seed, 1).chances;
    const Tally three = simulate(battle::Battle(setup), {300}, seed, 3).chances;
    EXPECT_EQ(one.wins, three.wins);
    EXPECT_EQ(one.rounds, three.rounds);
    EXPECT_EQ(one.units[0].survivors, three.units[0].survivors);
  }
}

TEST(Agreement, LargePoolsAreDrawnTrue) {
  const battle::Setup setup = testing::setup_of(
      "kind='skirmish'\nfirst='A'\ndistance=0\nunit=[{name='A', count=300000}, {name='B', count=200000, "
      "training='untrained'}]\n"
      "[rules]\ntraining={untrained=1, drilled=1}\nsaves={none=7}\ntest_at_percent=0\nmelee_hits_on=3");
  // A kills exactly all of B in one blow half the time, since the mean of its hits is B's count.
  const Tally sampled = simulate(battle::Battle(setup), {2000}, 1, 1).chances;
  EXPECT_NEAR(sampled.rounds, 1.5, 0.05);
}

TEST(Solver, GivesUpAtItsLimits) {
  const battle::Setup setup =
      testing::setup_of("kind='skirmish'\nunit=[{name='A', count=100000}, {name='B', count=100000}]");
  EXPECT_FALSE(solve(battle::Battle(setup), glance_limits));
}

TEST(Solver, WorksFromTheMiddleOfABattle) {
  testing::Playing table("kind='duel'\nunit=[{name='A', stance='balanced'}, {name='B', stance='balanced'}]");
  table.dice({"5", "5", "20"});
  const Odds odds = solve(table.game.battle(), quick_limits).value();
  EXPECT_NEAR(odds.chances.wins[1], 0.45, 1e-12);
  EXPECT_NEAR(odds.chances.draw, 0.55, 1e-12);
}

}  // namespace
}  // namespace muster::odds
