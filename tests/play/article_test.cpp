#include <gmock/gmock.h>

#include "store/files.h"
#include "support/program.h"

// The worked examples of the article on step reduction, with its printed dice.
namespace muster::cli {
namespace {

using ::testing::ElementsAre;

std::vector<int> strengths_after_losses(const Json& view, const std::string& unit) {
  std::vector<int> strengths;
  for (const Json& event : view["events"]) {
    if (event["type"] == "loss" && event["unit"] == unit) strengths.push_back(event["strength"]);
  }
  return strengths;
}

std::vector<int> totals_of(const Json& view, const std::string& purpose) {
  std::vector<int> totals;
  for (const Json& event : view["events"]) {
    if (event.value("purpose", "") == purpose) totals.push_back(event["throws"][0]["total"]);
  }
  return totals;
}

TEST(Article, GoblinsAgainstDwarves) {
  const Json view = testing::Sandbox().json({"play", "goblins", "--own-dice"}, "attack dwarves\n4\n6\n");
  EXPECT_THAT(strengths_after_losses(view, "Dwarves"), ElementsAre(5));
  EXPECT_EQ(view["units"][0]["state"], "destroyed");
  EXPECT_EQ(view["winner"], "Dwarves");
}

TEST(Article, BlackridgeToTheEnd) {
  const Json view = testing::Sandbox().json({"play", "blackridge", "--own-dice", "--commander", "all=me"}, R"(
    attack dwarf
    5
    3
    4
    hold
    attack dwarf
    2
    inspire dwarf
    6
    1
    break formation
    attack orc
    4
    # The article prints no die for the rout.
    1
  )");
  EXPECT_THAT(strengths_after_losses(view, "Dwarf Shield Wall"), ElementsAre(6, 5));
  EXPECT_THAT(strengths_after_losses(view, "Orc Warband"), ElementsAre(10, 8, 7));
  EXPECT_THAT(totals_of(view, "morale"), ElementsAre(9, 7, 7));
  EXPECT_EQ(view["units"][0]["state"], "routed");
  EXPECT_EQ(view["units"][1]["inspirations"], 1);
  EXPECT_EQ(view["winner"], "Dwarves");
}

TEST(Article, TheFlankMarchIsNoticedAndStingsForARound) {
  const testing::Sandbox box;
  const Json stung =
      box.json({"play", "blackridge", "--own-dice", "--free"},
               "chance 40% Do they miss the flank march?\n43\nsting orc because it wounds their pride\n");
  const Json& events = stung["events"];
  EXPECT_EQ(std::find_if(events.begin(), events.end(), [](const Json& event) { return event["type"] == "roll"; })
                ->at("result"),
            "no");
  EXPECT_EQ(stung["units"][0]["strength"], 10);
  EXPECT_EQ(stung["units"][0]["recoverable"], 1);
  EXPECT_EQ(box.json({"play"}, "recover orc\n")["units"][0]["strength"], 11);
}

TEST(Article, TheFlankMarch) {
  const std::string script = store::read_text(testing::source_path("tests/play/flank_march.txt"));
  const Json view = testing::Sandbox().json({"play", "lindow"}, script);
  EXPECT_EQ(view["prompt"]["text"], "League won in round 6, by holding Lindow with Reserves for 2 rounds.");
  EXPECT_THAT(totals_of(view, "chance"), ElementsAre(43));
  EXPECT_THAT(strengths_after_losses(view, "Hussars"), ElementsAre(8, 7)) << "stung from 9, restored, and hit for 2";
  EXPECT_THAT(strengths_after_losses(view, "Reserves"), ElementsAre(7, 6, 5)) << "a 4 does less behind walls";
  EXPECT_EQ(view["units"][3]["state"], "routed");
  EXPECT_EQ(view["units"][4]["zone"], "0702");
}

}  // namespace
}  // namespace muster::cli
