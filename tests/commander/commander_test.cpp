#include "commander/commander.h"

#include <gmock/gmock.h>

#include "commander/advice.h"
#include "odds/solver.h"
#include "support/battles.h"

namespace muster::commander {
namespace {

using battle::Act;
using testing::Playing;

constexpr std::int64_t small_budget = 20'000;
const std::string pikes_and_riders =
    "kind='skirmish'\nfirst='Pikes'\ndistance=2\nunit=[{name='Pikes', type='pikemen', count=12, orders='advance'},"
    "{name='Riders', type='cavalry', count=12, orders='advance'}]";

TEST(General, OverrulesABadStandingOrderAndSaysWhy) {
  const Playing table(pikes_and_riders);
  const Order order = command(table.game.battle(), Temper::general, 1, small_budget);
  EXPECT_NE(order.choice.act, Act::advance);
  EXPECT_THAT(order.reason, ::testing::HasSubstr("% to win"));
}

TEST(Commanders, SeeNoSecretOrders) {
  for (const Temper temper : {Temper::cunning, Temper::general}) {
    const Order after_hold = command(Playing(pikes_and_riders).type({"hold"}).game.battle(), temper, 5, small_budget);
    const Order after_advance =
        command(Playing(pikes_and_riders).type({"advance"}).game.battle(), temper, 5, small_budget);
    EXPECT_EQ(after_hold.choice, after_advance.choice);
    EXPECT_EQ(after_hold.reason, after_advance.reason);
  }
}

TEST(Commanders, SeeNoHiddenUnitsOrStances) {
  const auto with_ambush = [](const std::string& zone) {
    const Playing table(
        "kind='mass'\nfirst='A'\nzone=[{name='W'}, {name='X'}, {name='Y'}, {name='Z'}]\nunit=[{name='A', sp=8, "
        "zone='W'},"
        "{name='B', sp=8, zone='Z'}, {name='Lurkers', side='B', sp=20, hidden=true, zone='" +
        zone + "'}]");
    return command(table.game.battle(), Temper::general, 5, small_budget).reason;
  };
  EXPECT_EQ(with_ambush("Y"), with_ambush("Z"));
  const auto against = [](const std::string& stance) {
    return command(Playing("kind='duel'\nunit=[{name='A'}, {name='B'}]").type({stance}).game.battle(), Temper::general,
                   5)
        .reason;
  };
  EXPECT_EQ(against("aggressive"), against("defensive"));
}

TEST(Temperaments, DifferAndSurprise) {
  const Playing table("kind='skirmish'\nfirst='A'\nunit=[{name='A', count=8}, {name='B', count=9}]");
  const auto advances = [&](Temper temper) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed)
      count += command(table.game.battle(), temper, seed).choice.act == Act::advance ? 1 : 0;
    return count;
  };
  const int cautious = advances(Temper::cautious);
  EXPECT_GT(advances(Temper::reckless), cautious);
  EXPECT_THAT(cautious, ::testing::AllOf(::testing::Gt(0), ::testing::Lt(30)));
}

TEST(Advice, TheBestStanceBeatsEveryFixedOne) {
  const auto duel = [](const std::string& stance) {
    return "kind='duel'\nunit=[{name='A', armor='heavy'" + stance + "}, {name='B', training='trained'}]";
  };
  const Advice advice = advise(Playing(duel("")).game.battle(), 1);
  ASSERT_TRUE(advice.best_play);
  const double best = std::ranges::max(advice.prospects, {}, &ExactProspect::win).win;
  double best_fixed = 0;
  for (const std::string stance : {"defensive", "balanced", "aggressive"}) {
    const battle::Setup setup = testing::setup_of(duel(", stance='" + stance + "'"));
    best_fixed = std::max(best_fixed, odds::solve(battle::Battle(setup), odds::quick_limits)->chances.wins[0]);
  }
  EXPECT_GE(best, best_fixed - 1e-12);
  EXPECT_LT(best, best_fixed + 0.02);
}

TEST(Advice, TheStandingOrderHasTheBattlesOwnOdds) {
  const Playing table(pikes_and_riders);
  const Advice advice = advise(table.game.battle(), 1);
  EXPECT_EQ(advice.method, odds::Method::exact);
  EXPECT_NEAR(advice.prospects.front().win, odds::solve(table.game.battle(), odds::quick_limits)->chances.wins[0],
              1e-6);
}

}  // namespace
}  // namespace muster::commander
