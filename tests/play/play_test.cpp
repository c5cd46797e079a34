#include <gmock/gmock.h>

#include <cstdlib>

#include "support/battles.h"
#include "support/program.h"

namespace muster::cli {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::Playing;
using testing::Sandbox;

TEST(Fight, EveryExampleRunsToItsEndAndASeedReplays) {
  const Sandbox box;
  const Json examples = box.json({"examples"})["examples"];
  EXPECT_GE(examples.size(), 8);
  for (const Json& example : examples) {
    const testing::ProgramRun run = box.run({"fight", example["name"], "--seed", "5"});
    EXPECT_EQ(run.err, "") << example["name"];
    EXPECT_THAT(run.out, AllOf(HasSubstr("seed 5"), Not(HasSubstr("Undecided")), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(box.run({"fight", example["name"], "--seed", "5"}).out, run.out);
  }
}

TEST(Fight, TakesTypedDiceAndStopsAfterSoManyRounds) {
  const Sandbox box;
  const Json view = box.json({"fight", "blackridge", "--dice", "5,3,4", "--rounds", "1"});
  EXPECT_EQ(view["finished"], false);
  EXPECT_EQ(view["winner"], nullptr);
  EXPECT_EQ(view["units"][0]["strength"], 10);
  EXPECT_EQ(view["units"][1]["strength"], 6);
  const testing::ProgramRun seven = box.run({"fight", "blackridge", "--dice", "5,7"});
  EXPECT_EQ(seven.status, 2);
  EXPECT_THAT(seven.err, AllOf(HasSubstr("Defensive fire"), HasSubstr("7")));
}

TEST(Fight, NeedsNoFile) {
  const Json view =
      Sandbox().json({"fight", "10 trained spearmen, medium armor", "6 light cavalry + 1,200 orcs with axes"});
  EXPECT_EQ(view["units"][0]["description"], "10 trained infantry, spear, medium armor");
  EXPECT_EQ(view["units"][1]["description"], "6 drilled cavalry, sword, light armor");
  EXPECT_EQ(view["units"][2]["name"], "Orcs");
  EXPECT_EQ(view["units"][2]["start"], 1200);
  EXPECT_THAT(Sandbox().run({"fight", "10 spearmen", "6 cavlary"}).err, HasSubstr("\"cavalry\""));
}

TEST(Fight, NamesStayTextInMarkdownAndOnTheTerminal) {
  const Sandbox box;
  box.write("odd.toml", R"(kind='duel'
                           unit=[{name="<b>|*x*"}, {name="\u001b]0;y\u0007"}])");
  EXPECT_THAT(box.run({"fight", "odd.toml", "--markdown"}).out, AllOf(Not(HasSubstr("<b>|")), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(box.run({"fight", "odd.toml"}).out, Not(HasSubstr("\x1b")));
}

TEST(Play, UndoAndRedoOutliveARestartAndFishForNoRoll) {
  const Sandbox box;
  const Json played = box.json({"play", "ford", "--seed", "3"}, "round\n");
  EXPECT_EQ(box.json({"play", "--battle", "1"}, "undo\n")["round"], 0);
  EXPECT_EQ(box.json({"play", "--battle", "1"}, "redo\n")["units"], played["units"]);
  EXPECT_EQ(box.json({"play", "--battle", "1"}, "undo\nround\n")["events"], played["events"]);
  EXPECT_THAT(box.run({"play", "--battle", "1"}, "redo\n").err,
              HasSubstr("standard input:1: there is nothing to redo"));
}

TEST(Play, ResumesAfterAKillUnderTheRulesItBeganWith) {
  const Sandbox box;
  box.write("house.toml", "morale_target = 11");
  const std::string command =
      "cd '" + box.path().string() + "' && mkfifo keys said && { MUSTER_HOME=home '" +
      testing::program_path().string() +
      "' play blackridge --own-dice --rules house.toml <keys >said & } && exec 3>keys 4<said && "
      "printf 'attack\\n5\\n3\\n' >&3 && grep -q 'Morale: Dwarf' <&4 && kill -9 $!";
  ASSERT_EQ(std::system(command.c_str()), 0);
  box.write("house.toml", "morale_target = 2");
  const Json view = box.json({"play"});
  EXPECT_EQ(view["units"][0]["strength"], 10);
  EXPECT_EQ(view["prompt"]["throws"][0]["needs"], 11);
}

TEST(Play, RefusesAnActionFromAStaleView) {
  const Sandbox box;
  box.json({"battle", "new", "blackridge"});
  box.json({"battle", "act", "1", R"({"type":"go"})", "--revision", "0"});
  EXPECT_EQ(box.run({"battle", "act", "1", R"({"type":"go"})", "--revision", "0"}).status, 2);
  EXPECT_EQ(box.json({"battle", "show", "1"})["step"], 1);
}

TEST(Play, TakesBackADuelOfLeadersAndASkirmish) {
  const Sandbox box;
  const Json led = box.json({"play", "goblins", "--own-dice"}, "duel goblins dwarves\nbalanced\n3\n12\n1\n5\nback\n");
  EXPECT_EQ(led["units"][1]["leadership"], 0);
  EXPECT_EQ(led["prompt"]["text"], "Morale: Dwarves, for leader lost");
  const Json zoomed =
      box.json({"play", "goblins", "--own-dice"}, "zoom goblins dwarves\nset dwarves strength 10\nend\nback\n");
  EXPECT_EQ(zoomed["units"][1]["strength"], 3);
}

// Muster rolls, from these faces: A hits for 2 SP, B for 1, B fails its test and A passes.
Json exchange_then(const std::string& lines) {
  const Sandbox box;
  box.write("field.toml",
            "kind='mass'\nfirst='A'\nunit=[{name='A', sp=10, quality=3}, {name='B', sp=10, quality=3, cover=1}, "
            "{name='Last', side='A', sp=1}]");
  return box.json({"play", "field.toml", "--seed", "1"}, "go\ndice 6 1 1 6\nattack B\n" + lines);
}

TEST(Overruling, GoesBackToARollThatMusterMade) {
  const Json as_rolled = exchange_then("");
  ASSERT_EQ(as_rolled["units"][1]["state"], "shaken");
  const Json passed = exchange_then("pass because they are cornered\n");
  EXPECT_EQ(passed["units"][1]["state"], "steady");
  EXPECT_EQ(passed["units"][1]["strength"], 8);
  EXPECT_THAT(passed["events"].dump(),
              AllOf(HasSubstr("because they are cornered"), Not(HasSubstr("B broke formation"))));
  EXPECT_EQ(exchange_then("fail\n")["prompt"]["text"], "A failed the test. What follows?");
  EXPECT_EQ(exchange_then("skip B\n")["units"][1]["state"], "steady");
  const Json uncovered = exchange_then("off cover\n");
  EXPECT_EQ(uncovered["units"][1]["strength"], 10);
  EXPECT_EQ(uncovered["prompt"]["throws"][0]["modifiers"][0]["on"], false);
  EXPECT_EQ(exchange_then("overrule\noverrule\n")["prompt"]["text"], "Morale: B, for losses");
}

TEST(Overruling, FishesForNoRollEvenAfterTheEnd) {
  const Sandbox box;
  const Json ended = box.json({"play", "ford", "--seed", "3"}, "finish\n");
  EXPECT_EQ(box.json({"play", "--battle", "1"}, "overrule\n")["prompt"]["kind"], "roll");
  const Json again = box.json({"play", "--battle", "1"}, "go\n");
  EXPECT_EQ(again["units"], ended["units"]);
  EXPECT_EQ(again["events"].size(), ended["events"].size());
  EXPECT_THAT(box.run({"play", "ford", "--new"}, "go\npass\n").err, HasSubstr("no failed test"));
}

TEST(Overruling, PauseStopsBeforeOneRoll) {
  const Sandbox box;
  EXPECT_THAT(box.run({"play", "blackridge", "--seed", "1"}, "pause\nattack\n").out, HasSubstr("Enter rolls"));
  const Json view = box.json({"play"}, "6\n");
  EXPECT_EQ(view["prompt"]["kind"], "decision");
  EXPECT_THAT(view["events"].dump(), HasSubstr("Defensive fire"));
}

TEST(Play, GivesBackTheScenarioThatABattleBeganWith) {
  const Sandbox box;
  box.write("house.toml", "morale_target = 7");
  box.json({"play", "lindow", "--rules", "house.toml"}, "set Line sp 2\n");
  EXPECT_EQ(box.json({"battle", "scenario", "1"})["scenario"]["rules"], Json({{"morale_target", 7}}));
  box.write("again.toml", box.run({"battle", "scenario", "1"}).out);
  EXPECT_EQ(box.json({"battle", "check", "again.toml"})["units"], box.json({"battle", "check", "lindow"})["units"]);
}

const std::string two_bands =
    "kind='skirmish'\nfirst='A'\ndistance=0\nunit=[{name='A', count=3, weapon='spear'}, {name='B', count=10}]";

TEST(Rulings, ChangeTheNextRoll) {
  Playing table(two_bands);
  EXPECT_EQ(table.type({"+2 high ground", "off longer reach"}).modifiers(), "high ground +2");
  EXPECT_EQ(table.prompt()["throws"][0]["hit_on"], 2);
  EXPECT_EQ(table.type({"skip because they hesitate"}).heading(), "Melee: B on A");
  EXPECT_THAT(table.log(), HasSubstr("because they hesitate"));
  EXPECT_EQ(table.modifiers(), "");
}

TEST(Rulings, ChangeTheOrderAndAnyValue) {
  Playing table(two_bands);
  EXPECT_EQ(table.type({"next B"}).heading(), "Melee: B on A");
  EXPECT_EQ(table.type({"set B training elite", "rule saves.none 2"}).modifiers(), "better trained +1");
  EXPECT_EQ(table.prompt()["throws"][0]["save"], 2);
  EXPECT_EQ(table.type({"test A", "fail"}).unit("A")["state"], "withdrawn");
  EXPECT_EQ(Playing(two_bands).type({"add A 4 archers", "end B"}).view()["winner"], "B");
}

TEST(Rulings, BadOnesAreRefused) {
  for (const char* line :
       {"1 2", "1 2 7", "hits 4", "saves 1", "set A armor mithril", "inspire A", "attack A A", "frobnicate"}) {
    EXPECT_THROW(Playing(two_bands).type({line}), InputError) << line;
  }
  EXPECT_THROW(Playing(two_bands).type({"6 6 6", "set A strength 1"}), InputError)
      << "half-thrown dice belong to the old roll";
}

TEST(FreePlay, MeasuresNothing) {
  Playing table(
      "kind='skirmish'\nfirst='A'\ndistance=9\nunit=[{name='Grey Riders', side='A', type='cavalry', count=3}, "
      "{name='B', count=9}]");
  table.type({"free", "attack grey b charging"});
  EXPECT_EQ(table.prompt()["stage"]["text"], "6d6 to hit on 3+ (+1 charging)");
}

}  // namespace
}  // namespace muster::cli
