#include <gmock/gmock.h>

#include <set>

#include "support/program.h"

namespace muster {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Referee : public ::testing::Test {
 protected:
  Json in_campaign(std::vector<std::string> words) {
    if (!std::filesystem::exists(sandbox.path("c.muster"))) sandbox.json({"new", "c.muster", "--company", "Crows"});
    words.insert(words.begin(), {"-c", "c.muster"});
    return sandbox.json(words);
  }
  std::string rolled(const std::string& table) {
    return sandbox.json({"tables", "roll", table, "--dice", "1"})["results"][0]["text"];
  }

  testing::Sandbox sandbox;
};

TEST_F(Referee, AnswersWithoutACampaign) {
  EXPECT_THAT(sandbox.run({"ask", "Is", "it", "guarded", "--likely", "--dice", "2,5,3"}).out,
              HasSubstr("Is it guarded?\n  Yes\n"));
  EXPECT_EQ(sandbox.json({"ask", "--chance", "40", "--dice", "43"})["yes"], false);
  EXPECT_EQ(sandbox.run({"ask", "--likely", "--chance", "40"}).status, 2);
  EXPECT_EQ(sandbox.run({"generate", "rumour", "--terrain", "hills"}).status, 2);
}

TEST_F(Referee, WritesQuestionAnswerAndReadingInTheAnnals) {
  const Json asked = in_campaign({"ask", "Is the ford guarded?", "--dice", "4,2", "--reading", "Only by geese"});
  EXPECT_EQ(asked["lines"][0]["text"], "Is the ford guarded? Yes, but…");
  EXPECT_EQ(in_campaign({"search", "geese"})["results"].size(), 1);
  const Json first = in_campaign({"oracle", "prompt"});
  in_campaign({"undo"});
  EXPECT_EQ(in_campaign({"oracle", "prompt"})["answer"], first["answer"]);
}

TEST_F(Referee, AddsStandingToAReaction) {
  in_campaign({"standing", "set", "Oakford", "2"});
  EXPECT_EQ(in_campaign({"oracle", "reaction", "oakford", "--dice", "3,4"})["answer"], "Favourable");
}

TEST_F(Referee, KeepsThreadsAndClocks) {
  in_campaign({"thread", "open", "Who sold the map?"});
  in_campaign({"clock", "start", "The duke marches", "--segments", "4"});
  EXPECT_EQ(in_campaign({"clock", "tick", "duke", "--by", "9"})["lines"][0]["text"],
            "A clock is full: The duke marches.");
  in_campaign({"thread", "close", "1"});
  EXPECT_EQ(in_campaign({"threads"})["threads"].size(), 1);
  in_campaign({"undo"});
  EXPECT_EQ(in_campaign({"threads"})["threads"].size(), 2);
}

TEST_F(Referee, KeepsWhatItGenerates) {
  const Json shown = in_campaign({"generate", "person", "--seed", "5"})["results"][0];
  in_campaign({"generate", "person", "--seed", "5", "--keep"});
  EXPECT_THAT(in_campaign({"page", shown["name"]}).dump(), HasSubstr("Secretly"));
  const Json town = in_campaign({"generate", "settlement", "--size", "town", "--keep"})["results"][0];
  EXPECT_EQ(in_campaign({"settlements"})["settlements"][0]["name"], town["name"]);
  const Json contract = in_campaign({"generate", "contract", "--keep"})["results"][0];
  EXPECT_EQ(in_campaign({"contracts"})["contracts"][0]["pay"], contract["pay"]);
  in_campaign({"recruit", "Pikes", "--count", "20"});
  const Json battle = in_campaign({"generate", "force", "--count", "12", "--keep"})["kept"][0]["battle"];
  EXPECT_THAT(in_campaign({"battle", "show", battle.dump()}).dump(), HasSubstr("Pikes"));
  in_campaign({"check"});
}

TEST_F(Referee, DoesNotRepeatItselfButASeedStillReplays) {
  std::set<std::string> seen;
  Json last;
  for (int i = 0; i < 25; ++i) {
    last = sandbox.json({"generate", "camp", "event"});
    seen.insert(last["results"][0]["text"]);
  }
  EXPECT_EQ(seen.size(), 25);
  EXPECT_EQ(sandbox.json({"generate", "camp", "event", "--seed", last["seed"].dump()}), last);
}

TEST_F(Referee, ImportsEditsAndRestoresTables) {
  sandbox.write("wild.md", "# Beast\n- {Colour} wolf\n- boar\n# Colour\n- grey\n");
  sandbox.json({"tables", "import", "wild.md"});
  EXPECT_EQ(rolled("beast"), "grey wolf");
  sandbox.json({"tables", "edit", "Colour", "-"}, "- white\n- white");
  EXPECT_EQ(rolled("wild/Beast"), "white wolf");
  EXPECT_THAT(sandbox.run({"tables", "import", "wild.md"}).err, HasSubstr("already have a different table"));
  sandbox.json({"tables", "restore", "Colour"});
  EXPECT_EQ(rolled("Beast"), "grey wolf");
  sandbox.json({"tables", "remove", "--collection", "wild"});
  EXPECT_EQ(sandbox.run({"tables", "roll", "Beast"}).status, 2);
  sandbox.json({"tables", "restore", "Colour"});
  EXPECT_EQ(rolled("Colour"), "grey");
}

TEST_F(Referee, ChangesAGeneratorOnlyWhenItsTableIsEdited) {
  sandbox.json({"tables", "import", "-"}, "# Rumour\n- Not ours.");
  EXPECT_THAT(sandbox.run({"generate", "rumour"}).out, Not(HasSubstr("Not ours.")));
  sandbox.json({"tables", "edit", "Muster/Rumour", "-"}, "# Rumour\n- All is well.");
  EXPECT_THAT(sandbox.run({"generate", "rumour"}).out, HasSubstr("All is well."));
  EXPECT_THAT(sandbox.run({"tables", "roll", "Rumour"}).err, HasSubstr("2 tables are called"));
}

TEST_F(Referee, ChangesNothingForAFileThatItRefuses) {
  std::filesystem::resize_file(sandbox.path(sandbox.write("huge.csv", "1,a\n2,b")), 20'000'001);
  sandbox.write("letter.txt", "Dear mother, I am well.");
  for (const char* file : {"huge.csv", "letter.txt"}) {
    const testing::ProgramRun run = sandbox.run({"tables", "import", file});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(file));
  }
  EXPECT_EQ(sandbox.json({"tables"})["tables"][0]["own"], false);
}

}  // namespace
}  // namespace muster
