#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "formats/campaign/default_rules.h"
#include "world/factions/actions.h"
#include "world/factions/clash.h"
#include "world/factions/counsel.h"
#include "world/factions/founding.h"
#include "world/factions/goals.h"
#include "world/factions/playtest.h"
#include "world/factions/turn.h"

namespace muster::world::factions {
namespace {

using ::testing::HasSubstr;

const Rules& book_rules() {
  static const Rules rules(formats::default_campaign_rules("factions"), 6);
  return rules;
}

// Red is seated at Redkeep. Blue is seated at Bluekeep and holds the Ford. Farholm is 120 miles from Redkeep.
class TwoFactions : public ::testing::Test {
 protected:
  enum : int { redkeep, ford, bluekeep, farholm };

  TwoFactions() {
    realm.places = {{"Redkeep", {1, 1}}, {"Ford", {1, 5}}, {"Bluekeep", {1, 17}}, {"Farholm", {1, 21}}};
    realm.factions = {{.id = 0, .name = "Red", .ratings = {4, 2, 3}, .hp = 12},
                      {.id = 1, .name = "Blue", .ratings = {3, 2, 1}, .hp = 7}};
    realm.found_base(0, redkeep, 12);
    realm.found_base(1, bluekeep, 7);
    realm.found_base(1, ford, 5);
    red().goal = blue().goal = {.name = "Endure", .sworn = true};
  }

  Faction& red() { return realm.factions[0]; }
  Faction& blue() { return realm.factions[1]; }
  int raise(Faction& faction, const std::string& kind, int place) {
    return raise_asset(rules, faction, kind, place).number;
  }
  void with_faces(std::vector<std::int64_t> faces) { cup = dice::Cup(dice::Generator(1), std::move(faces)); }
  void red_does(const Action& action) {
    Proposal proposal{action};
    ASSERT_TRUE(take_turn(play, 0, proposal));
  }
  void red_aims(const std::string& kind, int place = nowhere) {
    red().goal = goal_of_kind(realm, red(), rules.goals.at(kind), 1, place);
  }
  std::string red_objects(const Action& action, int treasure = 100) {
    return objection(rules, realm, red(), action, treasure);
  }

  const Rules& rules = book_rules();
  Realm realm;
  dice::Cup cup{dice::Generator(1)};
  Play play{rules, realm, cup};
};

TEST_F(TwoFactions, HitPointsAndIncomeFollowTheRatings) {
  EXPECT_EQ(most_hp(rules, red()), 6 + 2 + 4);
  EXPECT_EQ(most_hp(rules, {.ratings = {8, 7, 5}}), 20 + 16 + 9);
  EXPECT_EQ(income(red()), 3);   // 1.5 + 1.5: the sum is rounded, not each part
  EXPECT_EQ(income(blue()), 2);  // 0.5 + 1.25
  EXPECT_EQ(income({.ratings = {8, 8, 8}}), 8);
}

TEST_F(TwoFactions, EachAssetBeyondTheRatingCostsOneAndIsLostIfUnpaid) {
  for (int i = 0; i < 3; ++i) raise(red(), "smugglers", redkeep);
  raise(red(), "infantry", redkeep);
  red_does({});
  EXPECT_EQ(red().treasure, 2);
  for (int i = 0; i < 5; ++i) raise(red(), "saboteurs", redkeep);
  red_does({});
  EXPECT_EQ(red().treasure, 0);
  EXPECT_EQ(std::ranges::count(red().assets, "smugglers", &Asset::kind), 2);
  EXPECT_EQ(red().assets.size(), 8);
}

TEST_F(TwoFactions, AWinDealsTheDamageAndATieTakesTheCounter) {
  const int cavalry = raise(red(), "cavalry", ford);
  const int infantry = raise(blue(), "infantry", ford);
  with_faces({5, 5, 1, 3});
  fight(play, {0, 1, ford, {cavalry}});
  EXPECT_EQ(blue().asset(infantry)->hp, 2);
  EXPECT_EQ(blue().hp, 7);
  with_faces({5, 6, 5});
  fight(play, {0, 1, ford, {cavalry}});
  EXPECT_EQ(red().asset(cavalry)->hp, 7);
  EXPECT_EQ(blue().asset(infantry)->hp, 2);
  EXPECT_EQ(blue().relation(0), at_war);
}

TEST_F(TwoFactions, ACheckUsesTheAttributesThatTheAssetNames) {
  with_faces({3, 3, 1, 1});
  fight(play, {0, 1, ford, {raise(red(), "saboteurs", ford)}});
  const Blow& blow = play.events.front().blows.front();
  EXPECT_EQ(blow.attack_rating, 2);
  EXPECT_EQ(blow.defence_rating, 1);
  EXPECT_EQ(blue().base_at(ford)->hp, 3);
}

TEST_F(TwoFactions, DamageToABaseHitsItsFactionWithoutOverflowAndThePlaceFalls) {
  with_faces({9, 1, 6, 6});
  fight(play, {0, 1, ford, {raise(red(), "cavalry", ford)}});
  EXPECT_EQ(blue().hp, 2);
  EXPECT_EQ(realm.holder(ford), 0);
  EXPECT_EQ(blue().base_at(ford), nullptr);
}

TEST_F(TwoFactions, AtNoHitPointsAFactionCollapsesAndItsLiegeInherits) {
  realm.factions.push_back({.id = 2, .name = "Duke", .hp = 3});
  blue().liege = 2;
  red_aims("destroy");
  with_faces({9, 1, 4, 3});
  red_does({Act::attack, {{bluekeep, 1, {raise(red(), "cavalry", bluekeep)}}}});
  EXPECT_FALSE(blue().alive());
  EXPECT_EQ(realm.holder(bluekeep), 0);
  EXPECT_EQ(realm.holder(ford), 2);
  // It earned 2 + the mean rating of 2, which is what Cunning 3 costs.
  EXPECT_EQ(red().ratings[cunning], 3);
  EXPECT_EQ(red().experience, 0);
  EXPECT_EQ(red().hp, 14);
}

TEST_F(TwoFactions, AVerdictStandsInForEveryRoll) {
  const int cavalry = raise(red(), "cavalry", ford);
  raise(blue(), "local_guard", ford);
  fight(play, {0, 1, ford, {cavalry}}, Verdict::defender);
  EXPECT_EQ(red().asset(cavalry)->hp, 7);
  fight(play, {0, 1, ford, {cavalry, raise(red(), "infantry", ford)}}, Verdict::attacker);
  EXPECT_EQ(realm.holder(ford), 0);
  EXPECT_EQ(cup.generator().draws(), 0);
}

TEST_F(TwoFactions, AnAttackOnOnesLiegeBreaksTheOath) {
  red().liege = 1;
  with_faces({1, 9});
  fight(play, {0, 1, ford, {raise(red(), "thugs", ford)}});
  EXPECT_EQ(red().liege, nobody);
}

TEST_F(TwoFactions, RepairHealsHalfTheAttributeForEachTreasure) {
  const int smugglers = raise(red(), "smugglers", redkeep);
  const int cavalry = raise(red(), "cavalry", redkeep);
  red().asset(smugglers)->hp = red().asset(cavalry)->hp = 1;
  red_does({Act::repair});
  EXPECT_EQ(red().asset(smugglers)->hp, 1 + 1 + 1);
  EXPECT_EQ(red().asset(cavalry)->hp, 1 + 2);
  EXPECT_EQ(red().treasure, 0);
}

TEST_F(TwoFactions, WhatCannotBeDoneIsRefusedWithTheCause) {
  const int scouts = raise(red(), "scouts", redkeep);
  EXPECT_EQ(red_objects({Act::move, {{bluekeep, nobody, {scouts}}}}), "");
  EXPECT_THAT(red_objects({Act::move, {{farholm, nobody, {scouts}}}}), HasSubstr("120 miles"));
  EXPECT_THAT(red_objects({Act::attack, {{ford, 1, {scouts}}}}), HasSubstr("not at Ford"));
  EXPECT_THAT(red_objects({.act = Act::create, .place = redkeep, .kind = "knights"}), HasSubstr("needs Force 6"));
  EXPECT_THAT(red_objects({.act = Act::create, .place = ford, .kind = "cavalry"}), HasSubstr("no base at Ford"));
  EXPECT_THAT(red_objects({.act = Act::create, .place = redkeep, .kind = "cavalry"}, 7), HasSubstr("costs 8"));
  EXPECT_THAT(red_objects({.act = Act::expand, .place = farholm, .hp = 2}), HasSubstr("no asset at Farholm"));
}

TEST_F(TwoFactions, FoundingABaseCostsItsHitPointsAndMeetsThatGoal) {
  raise(red(), "scouts", farholm);
  red_aims("expand");
  red_does({.act = Act::expand, .place = farholm, .hp = 2});
  EXPECT_EQ(red().treasure, 1);
  EXPECT_EQ(realm.holder(farholm), 0);
  EXPECT_EQ(red().experience, 1);
}

TEST_F(TwoFactions, GoalsNeedWhatTheRulesSay) {
  red_aims("blood");
  EXPECT_EQ(red().goal.needed, 9);
  red_aims("spend");
  EXPECT_EQ(red().goal.needed, 12);
  red_aims("peace");
  for (int month = 0; month < 3; ++month) red_does({});
  with_faces({1, 9});
  red_does({Act::attack, {{ford, 1, {raise(red(), "thugs", ford)}}}});
  for (int month = 0; month < 3; ++month) red_does({});
  EXPECT_EQ(red().experience, 0);
  red_does({});
  EXPECT_EQ(red().experience, 1);
}

TEST_F(TwoFactions, ProposalsServeTheGoal) {
  const int cavalry = raise(red(), "cavalry", redkeep);
  red_aims("seize", ford);
  const auto share_of = [&](const Action& action) {
    int times = 0;
    for (int i = 0; i < 100; ++i) times += propose(play, Survey(rules, realm), red(), 3).action == action ? 1 : 0;
    return times;
  };
  EXPECT_GT(share_of({Act::move, {{ford, nobody, {cavalry}}}}), 70);
  red().asset(cavalry)->place = ford;
  const Action assault{Act::attack, {{ford, 1, {cavalry}}}};
  EXPECT_GT(share_of(assault), 70);
  EXPECT_NE(propose(play, Survey(rules, realm), red(), 3, {assault}).action, assault);
}

TEST_F(TwoFactions, AFactionWhosePlanIsOvertakenThinksAgain) {
  Proposal proposal{{Act::attack, {{ford, 1, {raise(red(), "cavalry", ford)}}}}};
  realm.hand_over(ford, nobody, 0);
  EXPECT_FALSE(take_turn(play, 0, proposal));
  EXPECT_NE(proposal.action.act, Act::attack);
}

TEST_F(TwoFactions, AnHeirFromBelowNeverBecomesItsOwnLiege) {
  realm.factions.push_back({.id = 2, .name = "Knight", .hp = 3, .liege = 1});
  blue().liege = 0;
  realm.dissolve(0, 2);
  EXPECT_EQ(realm.factions[2].liege, nobody);
  EXPECT_EQ(blue().liege, 2);
  EXPECT_EQ(realm.holder(redkeep), 2);
}

TEST(FactionHistories, NoTurnLeavesAFactionThatCannotBe) {
  for (int seed = 0; seed < 6; ++seed) {
    Realm realm;
    dice::Cup cup{dice::Generator(seed)};
    Play play{book_rules(), realm, cup};
    generate_duchies(play, {}, 1 + (seed % 3), seed, [&](Hex near, Settling) {
      realm.places.push_back({.hex = near});
      return static_cast<int>(realm.places.size()) - 1;
    });
    for (int month = 0; month < 48; ++month) {
      std::vector<Move> moves = open_turn(play);
      ASSERT_TRUE(std::ranges::is_sorted(moves, std::greater(), &Move::initiative));
      for (Move& move : moves) take_turn(play, move.faction, move.proposal);
      std::vector<int> holders(realm.places.size());
      for (const Faction& faction : realm.factions) {
        ASSERT_NO_THROW(check_faction(play.rules, realm, faction));
        for (const Base& base : faction.bases) ASSERT_LE(holders[base.place] += base.holds ? 1 : 0, 1);
        for (const auto& [other, relation] : faction.relations)
          ASSERT_EQ(realm.factions[other].relation(faction.id), relation);
      }
    }
  }
}

TEST(FactionHistories, NeitherFreezeNorEndInQuickConquest) {
  Playtest test;
  while (test.histories < 20) test.add_history(book_rules(), {.years = 5, .seed = 3});
  EXPECT_GE(test.mostly_fighting, 16);
  EXPECT_GE(test.years.back().three_alive, 14);
  EXPECT_LT(test.years.back().all_alive, 20);
}

}  // namespace
}  // namespace muster::world::factions
