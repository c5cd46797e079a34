#include <gmock/gmock.h>

#include "support/battles.h"

namespace muster::battle {
namespace {

using testing::Playing;

Playing duel_of(const std::string& a, const std::string& b, const std::string& more = "") {
  return Playing("kind='duel'\nunit=[{name='A'" + a + "}, {name='B'" + b + "}]\n" + more);
}

TEST(DuelStance, IsRolledOnlyAfterThePlayerPicks) {
  Playing table = duel_of("", "");
  table.type({"command B orders"});
  EXPECT_EQ(table.prompt()["text"], "Stance for A?");
  EXPECT_EQ(table.type({"aggressive"}).heading(), "Stance: B");
  EXPECT_EQ(table.dice({"2"}).modifiers(0), "aggressive +1");
  EXPECT_EQ(table.modifiers(1), "defensive -1");
}

TEST(DuelStance, ThePlayerPicksFirstEvenIfListedSecond) {
  Playing table = duel_of("", "");
  EXPECT_EQ(table.type({"command A general"}).prompt()["text"], "Stance for B?");
  EXPECT_FALSE(table.unit("A").contains("stance"));
  EXPECT_THAT(table.log(), ::testing::Not(::testing::HasSubstr("to win")));
}

TEST(DuelStance, LeansTakeTheLowerOrHigherOfTwo) {
  Playing table = duel_of(", injuries=1", ", injuries=1, lean='aggressive'");
  table.dice({"6 1", "6 1"});
  EXPECT_EQ(table.unit("A")["stance"], "defensive");
  EXPECT_EQ(table.unit("B")["stance"], "aggressive");
  EXPECT_EQ(duel_of(", injuries=1", "").type({"lean A none"}).next_roll()["stage"]["dice"], 1);
}

TEST(DuelExchange, TrainingCountsByLevelAndReachOnce) {
  EXPECT_EQ(duel_of(", stance='balanced', training='elite', weapon='polearm'", ", stance='balanced'").modifiers(),
            "better trained +3, longer reach +1");
}

TEST(DuelExchange, TheGapDecidesWhoChecks) {
  const auto after = [](const std::string& a, const std::string& b) {
    return duel_of(", stance='balanced'", ", stance='balanced'").dice({a, b}).heading();
  };
  EXPECT_EQ(after("5", "5"), "Injury check: A");
  EXPECT_EQ(after("7", "1"), "Injury check: B");
  EXPECT_EQ(after("8", "1"), "Death roll: B");
  EXPECT_EQ(after("1", "8"), "Death roll: A");
}

TEST(DuelInjury, CountsInjuriesArmorAndBothStances) {
  Playing table = duel_of(", stance='aggressive'", ", stance='aggressive', armor='heavy', injuries=2");
  EXPECT_EQ(table.dice({"5", "4"}).modifiers(), "injuries +4, armor -6, stances +4");
  EXPECT_EQ(table.dice({"7"}).unit("B")["injuries"], 3);
  EXPECT_EQ(table.dice({"5", "4", "6"}).unit("B")["state"], "down");
}

TEST(DuelInjury, BothChecksOfATieAreRolledAndThenBothFates) {
  Playing table = duel_of(", stance='balanced'", ", stance='balanced'");
  table.dice({"5", "5", "10", "10", "8", "7"});
  EXPECT_EQ(table.view()["winner"], nullptr);
  EXPECT_EQ(table.unit("A")["fate"], "dead");
  EXPECT_EQ(table.unit("B")["fate"], "critical");
}

TEST(DuelMelee, InitiativeOrdersItAndExtraFoesCostOne) {
  Playing table = duel_of(", stance='balanced'", ", count=3, stance='balanced'");
  EXPECT_EQ(table.heading(), "Initiative: A");
  EXPECT_EQ(table.dice({"3", "15"}).heading(), "Exchange: A and B 1");
  EXPECT_EQ(table.modifiers(), "outnumbered -2");
  EXPECT_EQ(duel_of("", ", count=2", "[rules]\ninitiative='person'").dice({"1", "2"}).heading(), "Initiative: B 2");
}

TEST(DuelShooting, HitsOnSixteenAndCoverTakesTheLower) {
  Playing table = duel_of(", weapon='crossbow', training='trained'", ", cover=true", "distance=2");
  EXPECT_EQ(table.modifiers(), "trained +2");
  EXPECT_EQ(table.dice({"20 13"}).heading(), "Shot: A at B");
  EXPECT_EQ(table.dice({"14"}).modifiers(), "missile +4");
}

}  // namespace
}  // namespace muster::battle
