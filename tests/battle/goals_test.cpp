#include <gmock/gmock.h>

#include "odds/solver.h"
#include "support/battles.h"

namespace muster::battle {
namespace {

using ::testing::HasSubstr;
using testing::Playing;

// The guns get one shot at the runners, which kills on a 5 or 6, before these are out of range.
std::string race_to_town(const std::string& goals, const std::string& runners = "") {
  return "kind='mass'\nfirst='Guns'\nrules={morale=false}\n"
         "zone=[{name='Hill'}, {name='Road'}, {name='Lane'}, {name='Town'}]\n"
         "unit=[{name='Guns', sp=1, zone='Hill', range=1, move=0}, {name='Runners', sp=1, zone='Road'" +
         runners + "}]\ngoal=[" + goals + "]";
}

odds::Tally chances_in(const std::string& toml) {
  const battle::Setup setup = testing::setup_of(toml);
  return odds::solve(Battle(setup), odds::quick_limits).value().chances;
}

std::string ending_after_a_miss(const std::string& toml) {
  return Playing(toml).dice({"1"}).type({"finish"}).prompt()["text"];
}

TEST(Goals, AreWonByTakingOrHoldingAPlaceOrHoldingOut) {
  const std::string town = "{side='Runners', zone='Town'";
  EXPECT_EQ(ending_after_a_miss(race_to_town(town + "}")), "Runners won in round 2, by taking Town.");
  EXPECT_EQ(ending_after_a_miss(race_to_town(town + ", hold=3}")),
            "Runners won in round 4, by holding Town for 3 rounds.");
  EXPECT_THAT(ending_after_a_miss(race_to_town(town + ", round=20}")), HasSubstr("Runners won in round 20"));
  EXPECT_EQ(ending_after_a_miss(race_to_town(town + ", hold=3}, {side='Guns', round=3}")),
            "Guns won in round 3, by holding out to the end of round 3.");
}

TEST(Goals, HaveOdds) {
  const odds::Tally raced = chances_in(race_to_town("{side='Runners', zone='Town'}"));
  EXPECT_NEAR(raced.wins[1], 2.0 / 3, 1e-12);
  EXPECT_NEAR(raced.goals[0], 2.0 / 3, 1e-12);
  const odds::Tally no_goal = chances_in(race_to_town("", ", objective='Town'"));
  EXPECT_NEAR(no_goal.draw, 2.0 / 3, 1e-12);
  EXPECT_NEAR(no_goal.units[1].reaches, 2.0 / 3, 1e-12);
  EXPECT_EQ(chances_in(race_to_town("{side='Guns', round=1}", ", objective='Town'")).units[1].reaches, 0);
}

TEST(Goals, AFoeInThePlaceStartsTheCountAgain) {
  Playing table(
      "kind='mass'\nfirst='A'\ngrid={columns=4, rows=1}\nzone=[{name='Town', hexes=['0101', '0201']}]\n"
      "unit=[{name='A', sp=1, zone='0101', orders='hold'}, {name='B', sp=1, zone='0401', orders='hold'}]\n"
      "goal=[{side='A', zone='Town', hold=2}]");
  EXPECT_EQ(table.type({"hold", "hold"}).view()["goals"][0]["held"], 1);
  EXPECT_EQ(table.type({"place B 0201", "hold", "hold"}).view()["goals"][0]["held"], 0);
  EXPECT_EQ(table.type({"place B 0401", "finish"}).prompt()["text"], "A won in round 4, by holding Town for 2 rounds.");
}

TEST(Goals, CanBeSetInMidBattle) {
  Playing table(race_to_town("", ", objective='Town'"));
  EXPECT_THAT(table.dice({"1"}).type({"go", "goal guns round 3", "finish"}).log(), HasSubstr("Guns won in round 3"));
}

TEST(Goals, BadOnesAreRefused) {
  for (const char* goal :
       {"{side='Guns'}", "{side='Guns', round=2, hold=2}", "{side='Guns', zone='Town', unit='Runners'}",
        "{side='Guns', zone='Moon'}", "{zone='Town'}"}) {
    EXPECT_THROW(testing::setup_of(race_to_town(goal)), InputError) << goal;
  }
  EXPECT_THROW(testing::setup_of(race_to_town("", ", target='Runners'")), InputError);
}

TEST(Aims, AUnitPassesANearerFoeToGoAfterItsTarget) {
  for (const std::string kind : {"mass", "skirmish"}) {
    Playing table("kind='" + kind +
                  "'\nfirst='A'\nzone=[{name='West'}, {name='Home'}, {name='Road'}, {name='East'}]\n"
                  "unit=[{name='A', count=50, zone='Home', target='Far'},"
                  "{name='Near', side='B', count=50, zone='West', orders='hold'},"
                  "{name='Far', side='B', count=50, zone='East', orders='hold'}]");
    EXPECT_EQ(table.type({"round"}).unit("A")["zone"], "Road") << kind;
  }
}

TEST(Aims, HiddenPikesGoToAFriendWhoIsCaught) {
  Playing table(
      "kind='skirmish'\nfirst='A'\nzone=[{name='Copse'}, {name='Road'}]\n"
      "unit=[{name='A', type='pikemen', count=9, zone='Copse', hidden=true},"
      "{name='Bait', side='A', count=9, zone='Road'}, {name='B', count=9, zone='Road'}]");
  EXPECT_EQ(table.dice({"1"}).heading(), "Melee: A on B");
}

TEST(Aims, ANamedPatchIsReachedAtItsNearestHex) {
  Playing table(
      "kind='mass'\nfirst='A'\ngrid={columns=6, rows=1}\nzone=[{name='Town', hexes=['0101', '0201'], fortified=true}]\n"
      "unit=[{name='A', sp=1, zone='0301', objective='town'}, {name='B', sp=1, zone='0601', orders='hold'}]");
  EXPECT_EQ(table.unit("A")["bound_for"], "0201");
  EXPECT_EQ(table.type({"move town"}).unit("A")["cover"], 1) << "walls are cover in a mass battle";
  EXPECT_FALSE(table.unit("A").contains("bound_for"));
}

}  // namespace
}  // namespace muster::battle
