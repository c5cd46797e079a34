#include <gmock/gmock.h>

#include "store/files.h"
#include "support/program.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;

std::string offered(std::vector<std::string> words) {
  words.insert(words.begin(), {"complete", "--"});
  return Sandbox().run(words).out;
}

TEST(Completion, OffersCommandsWordByWord) {
  EXPECT_EQ(offered({"bal"}), "balance\n");
  EXPECT_EQ(offered({"-c", "wolves.muster", "stores", ""}), "add\nremove\nset\n");
  EXPECT_EQ(offered({"nonsense", ""}), "");
}

TEST(Completion, OffersACommandsOwnOptionsAndTheExamples) {
  EXPECT_EQ(offered({"advance", "3", "--no"}), "--no-events\n");
  EXPECT_EQ(offered({"stores", "add", "--rea"}), "--reason\n");
  EXPECT_EQ(offered({"fight", "bla"}), "blackridge\n");
}

TEST(Completion, LeavesFilesAndValuesToTheShell) {
  EXPECT_EQ(offered({"-c", ""}), "");
  EXPECT_EQ(offered({"fight", "--rules", ""}), "");
}

TEST(Help, ListsEveryCommandWhenNoneIsNamed) {
  const Sandbox sandbox;
  const std::string listing = sandbox.run({"--help"}).out;
  EXPECT_THAT(listing, HasSubstr("stores add"));
  EXPECT_EQ(sandbox.run({"help"}).out, listing);
  EXPECT_EQ(sandbox.run({"-c", "wolves.muster", "--help"}).out, listing);
  EXPECT_EQ(sandbox.run({"help", "roll"}).out, sandbox.run({"roll", "--help"}).out);
}

TEST(Manual, IsWhatTheDocsHold) {
  EXPECT_TRUE(Sandbox().run({"manual"}).out == store::read_text(source_path("docs/commands.md")))
      << "Write it again: build/muster manual > docs/commands.md";
}

TEST(Manual, HasEveryOptionInItsManPage) {
  const std::string page = Sandbox().run({"manual", "--man"}).out;
  EXPECT_THAT(page, ::testing::StartsWith(".TH MUSTER 6"));
  EXPECT_THAT(page, HasSubstr(R"(\-\-no\-events)"));
}

TEST(Examples, PrintAsFilesThatFightTheSame) {
  const Sandbox sandbox;
  sandbox.write("mine.toml", sandbox.run({"examples", "Ford"}).out);
  EXPECT_EQ(sandbox.json({"fight", "mine.toml", "--seed", "4"}), sandbox.json({"fight", "ford", "--seed", "4"}));
}

}  // namespace
}  // namespace muster::testing
