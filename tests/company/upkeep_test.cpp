#include "company/table.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;
using Upkeep = CompanyTest;

TEST_F(Upkeep, PeopleEatOneAndMountsTwo) {
  run_all({"recruit Pikes --count 34", "recruit Horse --count 5 --type cavalry",
           "recruit Folk --count 3 --status civilian", "recruit Thieves --count 2 --status prisoner",
           "stores add rations 200", "advance 3 --no-events"});
  EXPECT_EQ(status()["stores"]["rations"], 200 - (3 * 54));
  EXPECT_EQ(status()["headcount"], 44);
}

TEST_F(Upkeep, APreviewShowsFoodAndPayAndChangesNothing) {
  const Json before = records();
  const Json reply = run("recruit Pikes --count 34 --type pikemen --training trained --captain Ilinca --preview");
  EXPECT_EQ(reply["before"]["daily_rations"], 0);
  EXPECT_EQ(reply["party"]["daily_rations"], 35);
  EXPECT_EQ(reply["party"]["pay"], 35 * 6);
  EXPECT_EQ(records(), before);
}

TEST_F(Upkeep, StopsBeforeADayThatCannotBeFedUnlessPushed) {
  run_all({"recruit Pikes --count 10", "stores add rations 25"});
  const Json stopped = run("advance 5");
  EXPECT_EQ(stopped["day"], 2);
  EXPECT_THAT(stopped["stops"][0], HasSubstr("on 4 Thaw, year 1: that takes 10 rations, with 5 in hand"));
  run("advance 3 --push-on --no-events");
  EXPECT_EQ(status()["stores"]["rations"], 0);
  EXPECT_EQ(status()["morale"], 3);
}

TEST_F(Upkeep, PayFallsDueEveryThirtyDaysAndCanBeMissed) {
  run_all(
      {"recruit Horse --count 10 --type cavalry --training veteran", "stores add rations 9000", "stores add coin 200"});
  EXPECT_EQ(run("advance 90")["day"], 59);
  EXPECT_EQ(status()["stores"]["coin"], 40);
  run("advance 1 --push-on");
  EXPECT_EQ(status()["arrears"], 160);
  EXPECT_EQ(status()["morale"], 9);
  run_all({"stores add coin 120", "pay"});
  EXPECT_EQ(status()["arrears"], 0);
  EXPECT_EQ(status()["stores"]["coin"], 0);
}

TEST_F(Upkeep, HalfRationsHalveTheFoodAndCostMorale) {
  run_all({"recruit Pikes --count 35", "stores add rations 200", "rations half", "advance 7 --no-events"});
  EXPECT_EQ(status()["stores"]["rations"], 77.5);
  EXPECT_EQ(status()["morale"], 4);
}

TEST_F(Upkeep, LowMoraleBringsDesertionOnlyWhenDiceAreRolled) {
  run_all({"recruit Pikes --count 100", "stores add rations 5000", "morale 1", "advance 7 --no-events"});
  EXPECT_EQ(status()["headcount"], 100);
  run("advance 7");
  EXPECT_THAT(status()["headcount"].get<int>(), ::testing::AnyOf(98, 96, 94, 92, 90, 88));
}

TEST_F(Upkeep, TheAnnalsNoteOnlyTheLastOfTheWoundedToReturn) {
  run_all({"recruit Pikes --count 10", "stores add rations 100", "wound Pikes --days 1", "wound Pikes --days 3"});
  const Json lines = run("advance 3 --no-events")["lines"];
  EXPECT_EQ(Json({lines[0]["day"], lines[0]["text"]}), Json({3, "Healed of their wounds: the last of Pikes."}));
}

TEST_F(Upkeep, AStormInTheMountainsLaysUpThoseWhoMarchInIt) {
  run_all(
      {"recruit Pikes --count 100", "stores add rations 900", "map paint mountains 1010 1011", "map weather severe"});
  EXPECT_THAT(run("camp --preview")["lines"].dump(), ::testing::Not(HasSubstr("storm")));
  EXPECT_THAT(run("march 1011")["lines"].dump(), HasSubstr("A storm caught Wolves"));
  EXPECT_THAT(status()["wounded"].get<int>(), ::testing::AnyOf(2, 4, 6, 8, 10, 12));
  run_all({"undo", "map paint hills 1010 1011", "march 1011 --days 1"});
  EXPECT_EQ(status()["wounded"], 0);
}

TEST_F(Upkeep, HoldingsYieldBySeasonAndImprovement) {
  run_all({"recruit Folk --count 10 --status civilian", "holding work Keep", "holding improve Keep 2 --from +3",
           "advance 4"});
  EXPECT_EQ(status()["stores"]["rations"], 20 + 20 + 40 + 40 - 40);
  run("advance --until winter --no-events");
  EXPECT_EQ(status()["daily_yield"], 10);
}

TEST_F(Upkeep, TradeFollowsPricesAndASettlementsSize) {
  run_all({"stores add coin 1000", "settlement set Ford --size hamlet", "party set --place Ford", "buy rations 300"});
  EXPECT_THAT(refusal("buy rations 1"), HasSubstr("can spare only 0"));
  run_all({"sell rations 100", "hire Horse --count 2 --type cavalry --armor medium"});
  EXPECT_EQ(status()["stores"]["coin"], 1000 - 30 + 5 - (2 * (8 + 15 + 50)));
  EXPECT_THAT(refusal("hire Foot --count 2"), HasSubstr("can spare only 1"));
  EXPECT_THAT(refusal("buy arrows 5"), HasSubstr("no price"));
}

TEST_F(Upkeep, TheLedgerAndChartExplainTheStores) {
  run_all({"recruit Pikes --count 10", "stores add Food 100 --reason loot", "advance 3", "stores add Arrows 7"});
  const Json page = run("ledger rations --limit 1");
  EXPECT_EQ(page["lines"][0]["change"], -30);
  EXPECT_EQ(page["lines"][0]["balance"], 70);
  EXPECT_EQ(run("ledger --before " + page["next"].dump())["lines"][0]["reason"], "loot");
  EXPECT_EQ(run("chart")["rations"], Json({100, 90, 80, 70}));
}

TEST_F(Upkeep, TheLedgerGivesEachDailyIncomeOneLine) {
  run_all({"recruit Folk --count 10 --status civilian", "holding work Keep",
           "deal add Abbey --receive \"5 rations\" --every 1", "advance 20 --no-events", "check"});
  Json lines = Json::array();
  for (const Json& line : run("ledger")["lines"].get<std::vector<Json>>())
    lines.push_back({line["change"], line["balance"]});
  EXPECT_EQ(lines, Json({{-200, 300}, {400, 500}, {100, 100}}));
}

TEST_F(Upkeep, AHouseRuleLeavesThePastAlone) {
  run_all({"recruit Pikes --count 10", "stores add rations 100", "advance 2", "rules set company.food.person 2",
           "advance 1"});
  EXPECT_EQ(run("chart")["rations"], Json({100, 90, 80, 60}));
  EXPECT_THAT(refusal("rules set company.pay.every 0"), HasSubstr("at least 1"));
  EXPECT_THAT(refusal("rules set company.food.person lots"), HasSubstr("must be a number"));
  EXPECT_THAT(refusal("rules set company.food.persn 1"), HasSubstr("company.food.person"));
  run("rules reset company");
  EXPECT_EQ(status()["daily_rations"], 10);
}

TEST_F(Upkeep, AContractPaysAndMovesMoraleAndStanding) {
  run("contract add Orsk \"Hold the ford\" --pay 400 --advance 100 --deadline +5");
  EXPECT_EQ(run("advance 10")["day"], 5);
  run("contract close Orsk");
  EXPECT_EQ(status()["stores"]["coin"], 400);
  EXPECT_EQ(status()["morale"], 7);
  EXPECT_EQ(run("standing")["standings"][0]["standing"], 1);
  EXPECT_THAT(refusal("contract close 1"), HasSubstr("no open contract"));
}

TEST_F(Upkeep, ADealIsKeptWaivedMissedAndChangedFromADate) {
  run_all({"deal add Ford --receive \"100 rations\" --until 40", "advance 7", "deal waive Ford", "deal miss Ford",
           "deal change Ford --receive \"30 rations\" --from 30", "advance 60"});
  EXPECT_EQ(status()["stores"]["rations"], 100 + 100 + 30);
  const Json deal = run("deals")["deals"][0];
  EXPECT_EQ(Json({deal["kept"], deal["waived"], deal["missed"], deal["ended"]}), Json({3, 1, 1, true}));
}

TEST_F(Upkeep, ATitheNeedsItsGarrisonAndIsPaidOnceForAllParties) {
  run_all({"recruit Pikes --count 20", "stores add rations 1000", "deal add Ford --receive \"50 coin\" --garrison 10"});
  EXPECT_THAT(run("advance 9")["stops"][0], HasSubstr("0 soldiers there"));
  run_all({"party detach Guard --unit \"10 Pikes\" --place Ford", "advance 7", "advance 7 --party Guard"});
  EXPECT_EQ(status()["stores"]["coin"], 50);
}

TEST_F(Upkeep, PartiesRejoinWithNobodyCountedAndNoDayFedTwice) {
  run_all({"recruit Pikes --count 30 --captain Ilinca", "stores add rations 620",
           "party detach Scouts --unit \"10 Pikes\"", "advance 7", "advance 3 --party Scouts"});
  EXPECT_EQ(status()["stores"]["rations"], 620 - (21 * 7) - 30);
  EXPECT_THAT(refusal("party send Scouts --store \"5 rations\""), HasSubstr("advance 4"));
  EXPECT_EQ(run("party rejoin Scouts")["joined"], true);
  EXPECT_EQ(status()["stores"]["rations"], 620 - (31 * 7));
  EXPECT_EQ(unit("Pikes")["count"], 30);
  EXPECT_EQ(run("chart")["headcount"], Json(std::vector<int>(8, 31)));
}

TEST_F(Upkeep, APartyThatCannotLiveTheDaysBetweenStaysApart) {
  run_all({"recruit Pikes --count 20", "stores add rations 500",
           "party detach Scouts --unit \"10 Pikes\" --store \"20 rations\"", "advance 5"});
  EXPECT_EQ(run("party rejoin Scouts")["joined"], false);
  EXPECT_EQ(status()["parties"][1]["day"], 2);
  EXPECT_EQ(run("party rejoin Scouts --push-on --no-events")["joined"], true);
}

}  // namespace
}  // namespace muster::testing
