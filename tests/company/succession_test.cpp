#include "company/table.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;
using Succession = CompanyTest;

TEST_F(Succession, ACommandersDeathCostsMoraleAndLeavesTheirPlaceEmpty) {
  run_all({"recruit Pikes --count 10 --captain Ilinca", "person add Radu --role commander", "person add Oana",
           "party detach Scouts --unit \"4 Pikes\"", "roster set Radu --rename \"Old Radu\"", "bury Oana"});
  EXPECT_EQ(status()["morale"], 6);
  run("bury \"Old Radu\"");
  EXPECT_EQ(status()["commander"], Json({{"name", "Old Radu"}, {"fate", "dead"}}));
  EXPECT_EQ(Json({status()["morale"], status()["parties"][1]["morale"]}), Json({4, 4}));
  EXPECT_THAT(refusal("promote Oana --role commander"), HasSubstr("no longer with the company"));
  EXPECT_THAT(run("promote Ilinca --role commander")["lines"][0]["text"], HasSubstr("after [[Old Radu]]"));
  EXPECT_EQ(status()["commander"], Json({{"name", "Ilinca"}, {"fate", ""}}));
}

TEST_F(Succession, ACaptainWhoIsGoneLeadsNobody) {
  run_all({"recruit Pikes --count 10 --captain Ilinca", "bury Ilinca", "check"});
  EXPECT_EQ(unit("Pikes")["captain"], "");
}

TEST_F(Succession, ThereIsOnlyOneCommander) {
  run_all({"person add Radu --role commander", "person add Ilinca --role Commander"});
  EXPECT_EQ(unit("Radu")["role"], "captain");
  EXPECT_EQ(status()["commander"]["name"], "Ilinca");
}

TEST_F(Succession, ACommanderMayFallInADuel) {
  run_all({"person add Radu --role commander", "engage Ogre --kind duel", R"(battle act 1 '{"type": "finish"}')",
           "aftermath apply --outcome draw --set \"Radu: 1 dead, 0 wounded, 0 captured\""});
  EXPECT_EQ(status()["commander"]["fate"], "dead");
  EXPECT_EQ(status()["morale"], 4);
}

}  // namespace
}  // namespace muster::testing
