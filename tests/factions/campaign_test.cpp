#include "annals/company_book.h"

namespace muster::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

// Red's cavalry stands before the Ford, which Blue holds, 12 miles from the company.
class Feud : public CompanyBook {
 protected:
  Feud() {
    batch(R"(recruit Pikes --count 60 --type pikemen --training elite --armor heavy
stores add rations 90000
stores add coin 90000
map place Ford --at 1012 --kind village
map place Redkeep --at 1020 --kind castle
map place Bluekeep --at 1004 --kind castle
faction add Red --seat Redkeep --force 4 --cunning 2 --wealth 3 --no-assets
faction add Blue --seat Bluekeep --force 5 --cunning 4 --wealth 4 --no-assets
faction base Blue Ford --hp 5
faction give Red Cavalry --at Ford
rules set factions.offers.on false
)");
  }

  void open_the_attack() const {
    batch("factions begin\nfactions replace Blue rest\nfactions replace Red attack --target Blue\n");
  }
  void send_for_us() const {
    open_the_attack();
    batch("factions accept Red --offer\nfactions accept Blue\n");
  }
  // Blue goes first or waits, so that these faces are Red's.
  void storm_the_ford() const {
    open_the_attack();
    if (json({"factions", "turn"})["turn"]["slots"][0]["faction"] == "Blue") json({"factions", "accept"});
    json({"factions", "accept", "Red", "--dice", "10,1,6,6"});
  }
  Json sheet(const std::string& name) const { return json({"faction", name}); }
  std::string holder(const std::string& place) const {
    const Json map = json({"map", "list", "--unknown"});
    for (const Json& one : map["places"]) {
      if (one["name"] == place) return one["holder"];
    }
    return "not on the map";
  }
  std::string refusal(const std::vector<std::string>& words) const {
    const ProgramRun refused = run(words);
    EXPECT_EQ(refused.status, 2) << refused.out;
    return refused.err;
  }
};

TEST_F(Feud, AFactionThatCannotBeIsRefusedWithTheCause) {
  EXPECT_THAT(refusal({"faction", "set", "Red", "--force", "9"}), HasSubstr("Force must be from 1 to 8, not 9"));
  EXPECT_THAT(refusal({"faction", "add", "Green", "--wealth", "0"}), HasSubstr("Wealth must be from 1 to 8, not 0"));
  EXPECT_THAT(refusal({"faction", "set", "Red", "--liege", "Red"}), HasSubstr("its own liege"));
  EXPECT_THAT(refusal({"faction", "add", "Green", "--liege", "Green"}), HasSubstr("its own liege"));
  EXPECT_THAT(refusal({"faction", "set", "Red", "--hp", "13"}), HasSubstr("hit points must be from 0 to 12"));
  EXPECT_THAT(refusal({"faction", "add", "red"}), HasSubstr("already"));
  json({"faction", "set", "Red", "--liege", "Blue"});
  EXPECT_THAT(refusal({"faction", "set", "Blue", "--liege", "Red"}), HasSubstr("stands above it"));
  EXPECT_EQ(sheet("Red")["force"], 4);
}

TEST_F(Feud, AnAttackChangesTheMapAndTheAnnalsAndIsUndone) {
  storm_the_ford();
  EXPECT_EQ(holder("Ford"), "Red");
  EXPECT_EQ(sheet("Blue")["hp"], 16);
  EXPECT_THAT(annals(), Contains(HasSubstr("[[Ford]] fell to [[Red]]")));
  json({"undo"});
  EXPECT_EQ(holder("Ford"), "Blue");
  EXPECT_THAT(annals(), Not(Contains(HasSubstr("fell to"))));
}

TEST_F(Feud, AHiddenOutcomeShowsNowhereUntilItsRumourComes) {
  json({"rules", "set", "factions.news.hidden", "true"});
  storm_the_ford();
  EXPECT_EQ(json({"faction", "Blue", "--reveal"})["hp"], 16);
  EXPECT_EQ(sheet("Blue")["hp"], 21);
  EXPECT_EQ(holder("Ford"), "Blue");
  EXPECT_THAT(run({"factions", "turn"}).out, Not(HasSubstr("Ford")));
  EXPECT_THAT(json({"search", "fell"})["results"], ::testing::IsEmpty());
  json({"advance", "2", "--no-events"});
  EXPECT_EQ(holder("Ford"), "Blue");
  json({"advance", "6", "--no-events"});
  EXPECT_EQ(holder("Ford"), "Red");
  EXPECT_EQ(sheet("Blue")["hp"], 16);
  EXPECT_THAT(annals(), Contains(::testing::AllOf(HasSubstr("A rumour"), HasSubstr("[[Ford]] fell"))));
}

TEST_F(Feud, HiddenOutcomesKeepPlansAndStakesSecretToo) {
  json({"rules", "set", "factions.news.hidden", "true"});
  EXPECT_FALSE(json({"factions", "begin"})["turn"]["slots"][0].contains("plan"));
  EXPECT_TRUE(json({"factions", "turn", "--reveal"})["turn"]["slots"][0].contains("plan"));
  json({"undo"});
  send_for_us();
  EXPECT_THAT(run({"offers"}).out, ::testing::AllOf(HasSubstr("against about "), Not(HasSubstr("damage"))));
  EXPECT_THAT(run({"offers", "--reveal"}).out, HasSubstr("damage"));
}

TEST_F(Feud, TheMonthBringsATurnThatDoesNotWaitLong) {
  EXPECT_EQ(json({"advance", "45"})["days"], 30);
  const Json turn = json({"factions", "turn"})["turn"];
  EXPECT_TRUE(turn["open"]);
  for (const Json& slot : turn["slots"]) EXPECT_THAT(slot["reason"].get<std::string>(), HasSubstr("It "));
  json({"advance", "1"});
  EXPECT_FALSE(json({"factions", "turn"})["turn"]["open"]);
  json({"advance", "40", "--no-events"});
  EXPECT_EQ(json({"factions"})["turn"], 1);
  json({"rules", "set", "factions.turn.ask", "false"});
  EXPECT_EQ(json({"advance", "90"})["days"], 90);
  EXPECT_EQ(json({"factions", "fortunes"})["turns"], Json({0, 1, 2, 3, 4}));
}

TEST_F(Feud, AProposalCanBeRerolledOrReplacedButNotWithTheImpossible) {
  const Json before = json({"factions", "begin"})["turn"]["slots"];
  const Json after = json({"factions", "reroll"})["turn"]["slots"];
  EXPECT_NE(after[0]["plan"], before[0]["plan"]);
  EXPECT_EQ(after[1], before[1]);
  EXPECT_THAT(refusal({"factions", "replace", "Red", "create", "--kind", "knights"}), HasSubstr("needs Force 6"));
  batch("factions replace Red create --kind thugs\nfactions replace Blue rest\nfactions run\n");
  EXPECT_EQ(each(sheet("Red")["assets"], "name"), (std::vector<std::string>{"Cavalry", "Thugs"}));
}

TEST_F(Feud, ABattleWonStandsInForThePatronsRoll) {
  send_for_us();
  EXPECT_EQ(sheet("Blue")["hp"], 21);
  const Json bid = json({"offers"})["offers"][0]["bids"][0];
  EXPECT_THAT(bid["if_won"].get<std::string>(), HasSubstr("[[Ford]] falls to [[Red]]"));
  EXPECT_EQ(bid["enemy"][0]["count"], 20);
  EXPECT_EQ(bid["pay"], 160);
  json({"offer", "take", "Red"});
  const Json battle = json({"offer", "fight"});
  EXPECT_EQ(battle["scenario"]["unit"][0]["name"], "Pikes");
  EXPECT_EQ(battle["scenario"]["unit"][0]["count"], 60);
  json({"battle", "act", battle["battle"].dump(), R"({"type": "end", "winner": "The Grey Geese"})"});
  json({"aftermath", "apply"});
  EXPECT_EQ(holder("Ford"), "Red");
  EXPECT_EQ(json({"contracts"})["contracts"][0]["outcome"], "fulfilled");
  EXPECT_EQ(json({"status"})["stores"]["coin"], 90'160);
  EXPECT_EQ(sheet("Blue")["standing"], -1);
  json({"check"});
}

TEST_F(Feud, ABattleLostGivesTheRollToTheEnemy) {
  send_for_us();
  json({"offer", "take", "Blue"});
  json({"battle", "act", json({"offer", "fight"})["battle"].dump(), R"({"type": "end", "winner": "Red"})"});
  json({"aftermath", "apply"});
  EXPECT_EQ(holder("Ford"), "Red");
  EXPECT_EQ(json({"contracts"})["contracts"][0]["outcome"], "failed");
}

TEST_F(Feud, AContractFailsIfWeNeverComeAndIsCancelledIfItsCauseGoes) {
  send_for_us();
  batch("offer take Red\nrules set factions.turn.ask false\n");
  json({"faction", "grant", "Ford", "nobody"});
  EXPECT_EQ(json({"contracts"})["contracts"][0]["outcome"], "cancelled");
  json({"undo"});
  json({"contract", "set", "1", "--deadline", "+5"});
  json({"advance", "5"});
  EXPECT_EQ(json({"contracts"})["contracts"][0]["outcome"], "");
  EXPECT_EQ(json({"advance", "20"})["days"], 1);
  EXPECT_EQ(json({"contracts"})["contracts"][0]["outcome"], "failed");
  EXPECT_THAT(annals(), Contains(HasSubstr("[[Red]] attacked [[Blue]] at [[Ford]]")));
}

TEST_F(Feud, HoldingsAndTitlesChangeHandsByRuling) {
  json({"faction", "grant", "Ford", "company"});
  EXPECT_EQ(holder("Ford"), "The Grey Geese");
  EXPECT_EQ(sheet("Blue")["holdings"], 1);
  json({"faction", "grant", "Ford", "Red"});
  EXPECT_EQ(holder("Ford"), "Red");
  json({"map", "place", "Ford", "--holder", "Blue"});
  EXPECT_EQ(sheet("Blue")["holdings"], 2);
  EXPECT_EQ(json({"faction", "title", "Blue", "--to", "Irina"})["faction"]["ruler"], "Irina");
  json({"faction", "title", "Blue", "--into", "Red"});
  EXPECT_EQ(holder("Bluekeep"), "Red");
  EXPECT_EQ(sheet("Red")["holdings"], 3);
  EXPECT_FALSE(sheet("Blue")["alive"]);
}

TEST_F(Feud, PlayersAddAssetsAndGoals) {
  batch(R"(factions define asset "War Wagons" --cost 7 --hp 9 --damage 2d4
factions define goal "Build a cathedral" --measure spend --amount 30 --experience 5
faction give Red "war wagons"
faction goal Red "Build a cathedral"
faction goal Blue --text "Marry the heiress" --experience 3
faction goal Blue --met
)");
  EXPECT_EQ(sheet("Red")["assets"][1]["hp"], 9);
  EXPECT_EQ(sheet("Red")["goal"]["needed"], 30);
  EXPECT_EQ(sheet("Blue")["experience"], 3);
  EXPECT_THAT(refusal({"rules", "reset", "factions"}), HasSubstr("still has an asset"));
  EXPECT_THAT(refusal({"factions", "define", "asset", "Imps", "--cost", "1", "--hp", "1", "--needs", "9"}),
              HasSubstr("from 1 to 8"));
  EXPECT_THAT(
      refusal({"factions", "define", "asset", "Imps", "--cost", "1", "--hp", "1", "--troops", "archers, heavy armor"}),
      HasSubstr("heavy"));
}

TEST_F(Feud, ARenamedFactionOrPlaceKeepsWhatItHad) {
  EXPECT_THAT(refusal({"faction", "set", "Blue", "--name", "Ford"}), HasSubstr("already a page"));
  EXPECT_THAT(refusal({"faction", "set", "Blue", "--name", "The Grey Geese"}), HasSubstr("company's own name"));
  batch("faction set Blue --name Azure\npage rename Ford Bridge\n");
  EXPECT_EQ(holder("Bridge"), "Azure");
  EXPECT_EQ(each(sheet("Azure")["bases"], "place"), (std::vector<std::string>{"Bluekeep", "Bridge"}));
  EXPECT_EQ(sheet("Red")["assets"][0]["place"], "Bridge");
}

using GeneratedRealm = CompanyBook;

TEST_F(GeneratedRealm, HasBaroniesWithinDuchiesAndPlaysTheSameFromASeed) {
  json({"factions", "generate", "--duchies", "2", "--baronies", "3", "--seed", "5"});
  const Json factions = json({"factions"})["factions"];
  ASSERT_EQ(factions.size(), 8);
  EXPECT_EQ(factions[4]["rank"], "duchy");
  EXPECT_EQ(factions[5]["liege"], factions[4]["name"]);
  EXPECT_EQ(json({"map", "list"})["shades"].size(), 8);
  const Json year = json({"factions", "run", "--turns", "12", "--seed", "9"})["lines"];
  EXPECT_GT(year.size(), 40);
  json({"check"});
  json({"undo"});
  EXPECT_EQ(json({"factions"})["factions"], factions);
  EXPECT_EQ(json({"factions", "run", "--turns", "12", "--seed", "9"})["lines"], year);
}

}  // namespace
}  // namespace muster::testing
