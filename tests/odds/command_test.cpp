#include <gmock/gmock.h>

#include "support/program.h"

namespace muster::odds {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string case_path(const std::string& name) { return testing::source_path("tests/odds/cases/" + name + ".toml"); }

TEST(OddsCommand, SaysWhichMethodItUsed) {
  const testing::Sandbox box;
  const Json exact = box.json({"odds", case_path("skirmish-spears")});
  EXPECT_EQ(exact["method"], "exact");
  const Json sampled = box.json({"odds", case_path("skirmish-spears"), "--sample", "4000", "--seed", "1"});
  EXPECT_EQ(sampled["method"], "sampled");
  EXPECT_NEAR(sampled["error"], 0.0148, 0.0005);
  EXPECT_NEAR(sampled["win"]["Spears"], exact["win"]["Spears"], 2 * 0.0148);
  EXPECT_THAT(box.run({"odds", "500 spearmen", "2 archers", "--sample", "100"}).out, HasSubstr(">97.0%"));
  EXPECT_THAT(box.run({"odds", "ford", "--csv"}).out, StartsWith("measure,name,survivors,value\r\nwin,Company,,0."));
}

TEST(OddsCommand, TellsDiceFromBattles) {
  const testing::Sandbox box;
  EXPECT_NEAR(box.json({"odds", "2d6", "+", "1"})["mean"], 8, 1e-12);
  EXPECT_NEAR(box.json({"odds", "5 spearmen", "5 spearmen"})["win"]["Spearmen (2)"], 0.5, 1e-9);
  EXPECT_THAT(box.run({"odds", "missing.toml"}).err, HasSubstr("cannot read"));
  EXPECT_EQ(box.run({"odds", "2d"}).status, 2);
}

TEST(OddsCommand, VariesOneKeyOrTwoAtAFixedScale) {
  const testing::Sandbox box;
  const Json grid =
      box.json({"odds", case_path("skirmish-plain"), "--vary", "a.count=9..10", "--vary", "B.armor=light,medium"});
  ASSERT_EQ(grid["rows"].size(), 4);
  EXPECT_EQ(grid["rows"][3]["values"], Json({10, "medium"}));
  EXPECT_NEAR(grid["rows"][3]["win"]["A"], 0.5, 1e-9);
  const Json rows = box.json({"odds", case_path("mass-goblins"), "--vary", "Goblins.count=120..140:10"})["rows"];
  EXPECT_GT(rows[1]["win"]["Goblins"], rows[0]["win"]["Goblins"]);
}

TEST(BalanceCommand, FindsTheFewestThatAreEnough) {
  const testing::Sandbox box;
  EXPECT_EQ(box.json({"balance", case_path("skirmish-plain"), "--unit", "A", "--win", "0.5"})["count"], 10);
  for (const auto& [name, unit] : {std::pair("skirmish-spears", "Spears"), std::pair("mass-goblins", "Goblins")}) {
    const int count = box.json({"balance", case_path(name), "--unit", unit, "--win", "0.6"})["count"];
    const std::string range = std::to_string(count - 1) + ".." + std::to_string(count);
    const Json rows = box.json({"odds", case_path(name), "--vary", std::string(unit) + ".count=" + range})["rows"];
    EXPECT_LT(rows[0]["win"][unit], 0.6);
    EXPECT_GE(rows[1]["win"][unit], 0.6);
  }
}

TEST(BalanceCommand, SaysWhenNoNumberWouldDo) {
  EXPECT_THAT(testing::Sandbox().run({"balance", case_path("mass-standoff"), "--unit", "A"}).err,
              HasSubstr("cannot reach"));
}

TEST(BalanceCommand, ReplacesUnitsThatGoalsAndTargetsName) {
  const testing::Sandbox box;
  box.write("raid.toml",
            "kind='skirmish'\nunit=[{name='A', count=4, target='B'}, {name='B', count=4}]\ngoal=[{side='B', unit='B', "
            "round=3}]");
  EXPECT_EQ(box.json({"balance", "raid.toml", "--difficulty", "even"})["scenario"]["goal"],
            Json::parse(R"([{"side":"B","round":3}])"));
}

TEST(BalanceCommand, RaisesAnEnemyOfEachDifficulty) {
  const testing::Sandbox box;
  box.write("ours.toml", "kind='skirmish'\n[[unit]]\nname='Ours'\ncount=16\narmor='light'");
  const Json easy = box.json({"balance", "ours.toml", "--difficulty", "easy", "--types", "light infantry"});
  const Json deadly = box.json({"balance", "ours.toml", "--difficulty", "deadly", "--types", "light infantry"});
  EXPECT_NEAR(easy["win"], 0.85, 0.06);
  EXPECT_NEAR(deadly["win"], 0.1, 0.06);
  EXPECT_NEAR(box.json({"odds", "--scenario", deadly["scenario"].dump()})["win"]["Ours"], deadly["win"], 1e-9);
}

}  // namespace
}  // namespace muster::odds
