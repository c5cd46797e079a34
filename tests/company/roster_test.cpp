#include "app/campaign/action.h"
#include "company/table.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;
using Roster = CompanyTest;

TEST_F(Roster, TakesTheBattleRulesWordsAndRefusesOthers) {
  run("recruit Bows --count 4 --type Horse-Archers --armour Unarmored --training 4");
  EXPECT_EQ(unit("Bows")["description"], "4 veteran horse archers (bow, no armor)");
  EXPECT_THAT(refusal("recruit X --type pikmen"), HasSubstr("pikemen"));
  EXPECT_THAT(refusal("recruit X --count 0"), HasSubstr("from 1"));
  EXPECT_THAT(refusal("recruit bows --type cavalry"), HasSubstr("already has Bows"));
  run_all({"rules set battle.saves.plate 2", "recruit Knights --armor plate"});
  EXPECT_THAT(refusal("rules reset battle"), HasSubstr("Knights"));
}

TEST_F(Roster, TrainsRearmsSplitsMergesPromotesAndBuries) {
  run_all({"recruit Pikes --count 20", "stores add coin 300", "rearm Pikes --armor medium",
           "split Pikes Old --count 14", "train Old --to veteran", "merge Pikes Old",
           "promote Radu --from Old --leads Old", "bury Old --count 2"});
  EXPECT_EQ(status()["stores"]["coin"], 0);
  EXPECT_EQ(unit("Pikes"), nullptr);
  EXPECT_EQ(unit("Old")["description"], "17 trained infantry (sword, medium armor)");
  EXPECT_EQ(unit("Old")["captain"], "Radu");
  run("bury Radu");
  EXPECT_EQ(unit("Radu")["fate"], "dead");
  EXPECT_EQ(run("roster")["roll"], Json({{"joined", 20}, {"dead", 3}}));
}

TEST_F(Roster, ARenamedPersonKeepsTheirUnitAndTheirDayOfHealing) {
  run_all({"recruit Pikes --count 5 --captain Ilinca", "stores add rations 99", "wound Ilinca --days 3",
           "roster set ilinca --rename Văleni", "advance 2"});
  EXPECT_EQ(unit("Pikes")["captain"], "Văleni");
  EXPECT_EQ(status()["wounded"], 1);
  run("advance 1");
  EXPECT_EQ(status()["wounded"], 0);
}

TEST_F(Roster, GoesOutToCsvAndComesBackTheSame) {
  run_all(
      {"recruit \"=Pikes, 1st\" --count 34 --type pikemen --shield --traits fanatic --captain Ilinca --notes \"a; b\"",
       "person add Oana --role medic --resource herbs=3 --resource favour=1 --injuries 1",
       "wound \"=Pikes, 1st\" --count 4 --days 5"});
  const std::string csv = output("roster export");
  EXPECT_THAT(csv, HasSubstr("'=Pikes"));
  const Json before = run("roster");
  context.campaign = sandbox.path("other.muster");
  app::create_campaign(*context.campaign, "Wolves", 1);
  run("roster import " + sandbox.write("r.csv", csv));
  EXPECT_EQ(run("roster")["units"], before["units"]);
  EXPECT_EQ(run("roster")["people"], before["people"]);
}

TEST_F(Roster, ReadsASpreadsheetsCsvAndNamesTheLineOfAFault) {
  run("roster import " +
      sandbox.write("a.csv", "My company;;\r\n\r\nUnit;Men;Armour\r\nLevy;1.200;Light\r\nTotal;1.200;\r\n"));
  EXPECT_EQ(status()["headcount"], 1200);
  EXPECT_THAT(refusal("roster import " + sandbox.write("b.csv", "name,count\nA,5\nB,2.5\n")), HasSubstr("b.csv:3"));
  EXPECT_THAT(refusal("roster import " + sandbox.write("d.csv", "name,count,captain\nA,,Radu\n")),
              HasSubstr("no count"));
  EXPECT_EQ(run("roster import " + sandbox.write("e.csv", "```csv\nname,count\nLevy,1.2E+03\n```\n"))["added"], 0);
  EXPECT_THAT(refusal("roster import " + sandbox.write("c.csv", "name,count\nA,5\na,2\n")), HasSubstr("twice"));
  EXPECT_EQ(status()["headcount"], 1200);
}

}  // namespace
}  // namespace muster::testing
