#include <gmock/gmock.h>

#include <cmath>

#include "app/battle/playing.h"
#include "app/battle/service.h"
#include "app/battle/throwing.h"
#include "formats/battle/scenario.h"
#include "odds/growth.h"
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
    EXPECT_NEAR(sampled.units[0].reaches, known.units[0].reaches, slack(known.units[0].reaches, trials));
    EXPECT_NEAR(sampled.goals[0], known.goals[0], slack(known.goals[0], trials));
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

TEST(Solver, ForeseesOnlyGrowthThatIsFastAndEarly) {
  const auto forecast = [](double from, double to, std::size_t sheets) {
    Growth growth;
    growth.forecast(sheets / 2, from);
    return growth.forecast(sheets, to);
  };
  EXPECT_NEAR(forecast(0.1, 0.2, 40'000), 8, 1e-9);
  EXPECT_LT(forecast(0.5, 0.51, 40'000), 1);
  EXPECT_EQ(forecast(0.001, 0.002, 400), 1) << "two great units have few sheets, however fast they come";
}

TEST(Solver, WorksFromTheMiddleOfABattle) {
  testing::Playing table("kind='duel'\nunit=[{name='A', stance='balanced'}, {name='B', stance='balanced'}]");
  table.dice({"5", "5", "20"});
  const Odds odds = solve(table.game.battle(), quick_limits).value();
  EXPECT_NEAR(odds.chances.wins[1], 0.45, 1e-12);
  EXPECT_NEAR(odds.chances.draw, 0.55, 1e-12);
}

double first_sides_chance(const testing::Playing& table) {
  const battle::Battle battle = app::battle_in_hand(table.game);
  const double exact = solve(battle, quick_limits).value().chances.wins[0];
  EXPECT_NEAR(simulate(battle, {2000}, 1, 1).chances.wins[0], exact, slack(exact, 2000));
  return exact;
}

TEST(OddsInMidRoll, CountModifiersAndHitsOnce) {
  const std::string one_each =
      "kind='skirmish'\nfirst='A'\ndistance=0\nunit=[{name='A', count=1}, {name='B', count=1}]";
  const double after_a_hit = 5.0 / 6 + 1.0 / 6 * 7 / 19;
  EXPECT_NEAR(first_sides_chance(testing::Playing(one_each)), 12.0 / 19, 1e-9);
  EXPECT_NEAR(first_sides_chance(testing::Playing(one_each).type({"+3"})), after_a_hit, 1e-9);
  EXPECT_NEAR(first_sides_chance(testing::Playing(one_each).type({"4"})), after_a_hit, 1e-9);
  EXPECT_NEAR(first_sides_chance(testing::Playing(one_each).type({"free", "1", "1", "+3"})), after_a_hit, 1e-9)
      << "a modifier that waits between rounds";
}

TEST(OddsInMidRoll, AreTheMeanOfThoseAfterEachFace) {
  const std::string duel = "kind='duel'\nunit=[{name='A', stance='balanced'}, {name='B', stance='balanced'}]";
  double mean = 0;
  for (int face = 1; face <= 12; ++face)
    mean += first_sides_chance(testing::Playing(duel).dice({"11", std::to_string(face)})) / 12;
  EXPECT_GT(mean, 0.6);
  EXPECT_NEAR(first_sides_chance(testing::Playing(duel).dice({"11"})), mean, 1e-9);
}

TEST(OddsInMidRoll, KeepTheFirstOfTwoBlowsThatFallTogether) {
  testing::Playing table(
      "kind='skirmish'\nfirst='A'\ndistance=0\nrules={simultaneous=true}\nunit=[{name='A', count=1}, {name='B', "
      "count=1}]");
  EXPECT_NEAR(first_sides_chance(table.type({"6", "1"})), 7.0 / 12, 1e-9);
}

}  // namespace
}  // namespace muster::odds
