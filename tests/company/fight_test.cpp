#include "company/table.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;

class Fight : public CompanyTest {
 protected:
  void rule(const Json& action) { run("battle act 1 '" + action.dump() + "'"); }
  void set(const char* name, const char* key, const Json& value) {
    rule({{"type", "set"}, {"unit", name}, {"key", key}, {"value", value}});
  }
  Json row(std::string_view name) {
    const Json aftermath = run("aftermath");
    for (const Json& one : aftermath["rows"]) {
      if (one["unit"] == name) return one;
    }
    return {};
  }
};

TEST_F(Fight, OnlyTheFitFightAndLowMoraleMakesThemHungry) {
  run_all({"recruit Pikes --count 30 --captain Ilinca", "wound Pikes --count 4",
           "recruit Folk --count 9 --status civilian"});
  const Json fed = run("engage \"26 infantry\" --preview");
  EXPECT_EQ(fed["scenario"]["unit"].size(), 2);
  EXPECT_EQ(fed["scenario"]["unit"][0]["count"], 26);
  EXPECT_EQ(fed["scenario"]["unit"][0]["captain"], "Ilinca");
  run("morale 3");
  EXPECT_LT(run("engage \"26 infantry\" --preview")["odds"]["win"]["Wolves"], fed["odds"]["win"]["Wolves"]);
  EXPECT_EQ(run("battle list")["battles"].size(), 0);
}

TEST_F(Fight, UnitsThatMergedShareTheirLossesByHeads) {
  run_all({"recruit Scouts --count 5", "recruit Pikes --count 30", "engage \"20 Raiders\""});
  rule({{"type", "line"}, {"text", "merge pikes into scouts"}});
  set("Scouts", "strength", 21);
  set("Raiders", "state", "routed");
  EXPECT_EQ(row("Scouts")["count"], 5);
  EXPECT_EQ(row("Scouts")["out"], 2);
  EXPECT_EQ(row("Pikes")["out"], 12);
  const int dead = row("Scouts")["dead"].get<int>() + row("Pikes")["dead"].get<int>();
  run("aftermath apply");
  EXPECT_EQ(status()["headcount"], 35 - dead);
}

TEST_F(Fight, AVictoryIsSortedAmendedAndAppliedOnce) {
  run_all({"recruit Pikes --count 30", "stores add rations 900", "engage \"20 Raiders\""});
  EXPECT_THAT(refusal("aftermath"), HasSubstr("not over"));
  set("Pikes", "strength", 24);
  set("Raiders", "strength", 12);
  set("Raiders", "state", "routed");
  const Json theirs = row("Raiders");
  EXPECT_EQ(theirs["dead"].get<int>() + theirs["captured"].get<int>(), 8);
  EXPECT_EQ(theirs["fled"], 12);
  EXPECT_EQ(row("Pikes")["dead"].get<int>() + row("Pikes")["wounded"].get<int>(), 6);

  const Json before = records();
  EXPECT_THAT(refusal("aftermath apply --set \"Pikes: 31 dead\""), HasSubstr("cannot lose"));
  EXPECT_EQ(records(), before);
  run(R"(aftermath apply --set "Pikes: 2 dead, 4 wounded" --set "Raiders: dead=2 captured=6")");
  EXPECT_EQ(Json({status()["soldiers"], status()["prisoners"], status()["morale"]}), Json({28, 6, 7}));
  EXPECT_THAT(refusal("aftermath apply 1"), HasSubstr("already"));

  run_all({"prisoners free \"Raiders (prisoners)\" --count 1", "prisoners ransom \"Raiders (prisoners)\" --count 2",
           "prisoners recruit \"Raiders (prisoners)\" --into Pikes", "advance 12", "check"});
  EXPECT_EQ(Json({status()["soldiers"], status()["wounded"], status()["stores"]["coin"]}), Json({31, 0, 24}));
}

TEST_F(Fight, TheWoundedOfADefeatAreCapturedAndCanBeRecovered) {
  run_all({"recruit Pikes --count 600", "person add Oana --role medic", "engage \"900 Raiders\""});
  set("Pikes", "strength", 0);
  const Json ours = row("Pikes");
  EXPECT_NEAR(ours["dead"].get<int>(), 100, 35);
  EXPECT_EQ(ours["captured"], 600 - ours["dead"].get<int>());
  run_all({"aftermath apply", "captives recover Pikes --count 50", "check"});
  EXPECT_EQ(Json({status()["soldiers"], status()["morale"]}), Json({51, 5}));
}

TEST_F(Fight, EachKindOfBattleComesBackToBalancedBooks) {
  run("recruit Pikes --count 60 --training veteran --captain Ilinca");
  for (const std::string kind : {"mass", "skirmish", "duel"}) {
    const Json battle =
        run("engage \"" + std::string(kind == "duel" ? "Breck" : "50 Raiders") + "\" --kind " + kind)["battle"];
    run("battle act " + battle.dump() + R"( '{"type": "finish"}')");
    const Json applied = run("aftermath apply");
    EXPECT_EQ(applied["rows"][0]["unit"], kind == "duel" ? "Ilinca" : "Pikes");
    EXPECT_EQ(run("check")["ok"], true);
    run("undo");
    run("aftermath drop");
    EXPECT_EQ(status()["headcount"], 61);
  }
}

TEST_F(Fight, AlliesFightOnOurSideAndStayOffTheRoster) {
  run("recruit Pikes --count 20");
  const Json alone = run("engage \"30 Raiders\" --preview");
  EXPECT_GT(run("engage \"30 Raiders\" --ally \"20 Ferrymen\"")["odds"]["win"]["Wolves"],
            alone["odds"]["win"]["Wolves"]);
  set("Ferrymen", "strength", 11);
  set("Raiders", "state", "routed");
  EXPECT_THAT(run("aftermath apply --set \"Ferrymen: 9 dead, 0 wounded\"")["lines"][0]["text"],
              HasSubstr("We lost nobody. Our allies lost: Ferrymen, 9 dead."));
  EXPECT_EQ(status()["headcount"], 20);
}

TEST_F(Fight, UnitsAreDeployedAndTheGroundChosenWhoeverTheEnemyIs) {
  run_all({"recruit Pikes --count 34 --type pikemen", "recruit Bows --count 9 --type archers", "map paint hills 1010",
           "encounter meet Lances --count 68 --type cavalry"});
  for (const std::string start : {"engage \"68 cavalry\"", "encounter fight"}) {
    const Json scenario =
        run(start + " --hidden pikes --holding Pikes --cover Bows --open --distance 4 --preview")["scenario"];
    const Json& units = scenario["unit"];
    EXPECT_EQ(
        Json({units[0]["cover"], units[1]["hidden"], units[1]["orders"], scenario["rough"], scenario["distance"]}),
        Json({true, true, "hold", false, 4}));
    EXPECT_THAT(refusal(start + " --hidden Pykes"), HasSubstr("Pikes"));
  }
  EXPECT_EQ(run("encounter fight --preview")["scenario"]["rough"], true);
}

TEST_F(Fight, AHalfFoughtBattleOutlivesARenameAndAnExport) {
  run_all({"recruit Pikes --count 30", "engage \"20 Raiders\""});
  set("Pikes", "strength", 25);
  run("roster set Pikes --rename Spears");
  EXPECT_THAT(refusal("party detach Scouts --unit Spears"), HasSubstr("battle to settle"));
  const std::string json = sandbox.write("c.json", output("export json"));
  context.campaign = sandbox.path("copy.muster");
  run("import json " + json);
  set("Raiders", "state", "surrendered");
  run("aftermath apply");
  EXPECT_EQ(unit("Spears")["fit"], 25);
  EXPECT_EQ(status()["prisoners"], 20);
}

}  // namespace
}  // namespace muster::testing
