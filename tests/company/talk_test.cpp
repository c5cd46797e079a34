#include "base/text.h"
#include "company/table.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;

class Talk : public CompanyTest {
 protected:
  int standing(std::string_view name) {
    const Json all = run("standing")["standings"];
    const auto found = std::find_if(all.begin(), all.end(), [&](const Json& one) { return one["name"] == name; });
    return found == all.end() ? 0 : (*found)["standing"].get<int>();
  }
  Json facing() { return run("encounter")["party"].value("encounter", Json()); }
  std::ptrdiff_t camp_events(std::string_view line) {
    const Json lines = run(line)["lines"];
    return std::count_if(lines.begin(), lines.end(), [](const Json& one) { return one["topic"] == "camp"; });
  }
};

TEST_F(Talk, ARumourMovesStandingByItsReception) {
  run("rumour spread Ford \"We pay for what we eat\" --modifier 20");
  EXPECT_EQ(standing("Ford"), 2);
  run("rumour spread Ford \"We eat babies\" --modifier -20");
  EXPECT_EQ(standing("Ford"), 1);
  EXPECT_THAT(refusal("rumour spread Ford \" \""), HasSubstr("needs some words"));
}

TEST_F(Talk, FreedPrisonersCarryAMessage) {
  run_all({"recruit Riders --count 4 --status prisoner", "rules set company.standing.mercy 20"});
  EXPECT_THAT(run("prisoners free Riders --message \"Stay home\" --to Karse")["lines"][0]["text"],
              HasSubstr("to [[Karse]]: “Stay home.” The reception was helpful."));
  EXPECT_EQ(standing("Karse"), 2);
  EXPECT_EQ(status()["prisoners"], 0);
}

TEST_F(Talk, AStandingThatStaysIsNoAction) {
  const Json before = status()["state"];
  EXPECT_EQ(run("standing set Ford 0")["state"], before);
}

TEST_F(Talk, AnActionOnAnOldStateIsStale) {
  const std::string before = status()["state"];
  run("morale 5");
  EXPECT_THROW(run("morale 4 --state " + before), StaleError);
}

TEST_F(Talk, AParleyCountsStandingAndNumbersAndEndsInPeace) {
  run_all({"recruit Pikes --count 40", "stores add coin 30", "standing set Ferrymen 2",
           "encounter meet Ferrymen --count 20 --type infantry --reaction hostile"});
  EXPECT_THAT(run("encounter talk --modifier 20")["lines"][0]["dice"],
              HasSubstr("standing +2; numbers +1; our case +20"));
  EXPECT_EQ(facing()["reaction"], "helpful");
  EXPECT_THAT(refusal("encounter settle peace --cost 31"), HasSubstr("this needs 31"));
  run("encounter settle peace --cost 30");
  EXPECT_EQ(Json({facing(), standing("Ferrymen"), status()["stores"]["coin"]}), Json({nullptr, 3, 0}));
}

TEST_F(Talk, StrangersMayJoinButNotOnceBattleIsGiven) {
  run_all(
      {"recruit Pikes --count 10", "encounter meet \"The lost patrol\" --count 6 --type cavalry", "encounter fight"});
  EXPECT_THAT(refusal("encounter settle join"), HasSubstr("the battle with the lost patrol has begun"));
  run_all({"aftermath drop", "encounter settle join", "check"});
  EXPECT_EQ(Json({status()["soldiers"], status()["mounts"]}), Json({16, 6}));
}

TEST_F(Talk, StrangersDoNotWaitForEver) {
  run_all({"encounter meet Pedlars", "advance 1"});
  EXPECT_EQ(facing(), nullptr);
}

TEST_F(Talk, APursuerThatWithdrawsGoesBackTheWayItCame) {
  run_all({"recruit Pikes --count 10", "stores add rations 500",
           "force add Lances --at 1013 --count 40 --type cavalry --chase nearest", "advance 9 --no-events"});
  EXPECT_EQ(facing()["name"], "Lances");
  run("encounter settle withdraw");
  EXPECT_EQ(run("advance 9 --no-events")["days"], 9);
  EXPECT_EQ(run("map list")["forces"][0]["hex"], "1013");
}

TEST_F(Talk, AHoldingIsHandedOverWithItsPeopleAndItsDeals) {
  run_all({"recruit Pikes --count 10", "recruit Folk --count 8 --status civilian", "map place Keep --kind ruin",
           "map claim", "deal add Keep --receive \"5 coin\"", "holding cede Keep Abbey --with-civilians", "check"});
  EXPECT_EQ(Json({status()["headcount"], standing("Abbey"), run("deals")["deals"][0]["ended"]}), Json({10, 1, true}));
  EXPECT_EQ(run("map list")["places"][0]["holder"], "Abbey");
  EXPECT_THAT(refusal("holding cede Keep Abbey"), HasSubstr("not a holding of ours"));
}

TEST_F(Talk, ThingsHappenInCampOnDaysOfRest) {
  run_all({"recruit Pikes --count 10", "stores add rations 9000", "stores add coin 9000"});
  EXPECT_NEAR(camp_events("advance 600 --seed 1 --preview"), 30, 16);
  run("rules set company.camp.event 100");
  EXPECT_EQ(camp_events("advance 3"), 3);
  EXPECT_EQ(camp_events("advance 3 --no-events"), 0);
  EXPECT_EQ(camp_events("march 1014 --days 2"), 0);
}

TEST_F(Talk, ARollIsWrittenInTheAnnalsAsItFell) {
  const Json rolled = run("roll 20d100 --seed 7");
  EXPECT_EQ(run("oracle roll 20d100 --seed 7")["answer"], with_commas(rolled["total"]));
  const Json line = run("oracle roll 2d6kh1+1 --dice 2,5 --reading \"Six get across\"")["lines"][0];
  EXPECT_EQ(Json({line["text"], line["dice"], line["reading"]}),
            Json({"Rolled 2d6kh1+1: 6.", "2d6kh1: (2) 5", "Six get across"}));
}

}  // namespace
}  // namespace muster::testing
