#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/program.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;

// The demo is played by today's rules, so this fails if a change to them breaks its story.
TEST(Demo, PlaysToItsLastDayWithEveryLinkWritten) {
  const Sandbox sandbox;
  const std::string file = sandbox.json({"campaigns", "demo"})["file"];
  const Json status = sandbox.json({"-c", file, "status"});
  EXPECT_EQ(status["day"], 43);
  EXPECT_EQ(status["arrears"], 0);
  EXPECT_EQ(sandbox.run({"-c", file, "check"}).status, 0);
  const std::string annals = sandbox.json({"-c", file, "annals", "--limit", "1000"}).dump();
  EXPECT_THAT(annals, ::testing::Not(HasSubstr("unwritten")));
  EXPECT_THAT(sandbox.run({"-c", file, "export", "book"}).out, HasSubstr("d6 to hit on"));
  EXPECT_THAT(sandbox.run({"-c", file, "export", "lonelog"}).out,
              HasSubstr("[BATTLE]\n[Scenario:The fight at Gannet Ford|skirmish]\n"));
}

TEST(Shelf, ListsCampaignsAndNamesTheFaultOfADamagedOne) {
  const Sandbox sandbox;
  const std::filesystem::path file = sandbox.json({"campaigns", "demo"})["file"].get<std::string>();
  sandbox.write((file.parent_path() / "torn.muster").string(), "not a campaign");
  const std::string listed = sandbox.run({"campaigns"}).out;
  EXPECT_THAT(listed, HasSubstr("The Lantern Company"));
  EXPECT_THAT(listed, HasSubstr("not a Muster campaign"));
}

}  // namespace
}  // namespace muster::testing
