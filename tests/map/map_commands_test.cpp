#include <gmock/gmock.h>

#include "store/map/vips.h"
#include "support/program.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class MapCampaign : public ::testing::Test {
 protected:
  MapCampaign() { box.json({"new", "c.muster", "--company", "Jays"}); }

  static std::vector<std::string> within(std::vector<std::string> words) {
    words.insert(words.begin(), {"-c", "c.muster"});
    return words;
  }
  Json json(const std::vector<std::string>& words) const { return box.json(within(words)); }
  ProgramRun run(const std::vector<std::string>& words) const { return box.run(within(words)); }

  std::string picture(const std::string& name, int width, int height) const {
    const auto made =
        store::run_image_tool({"vips", "gaussnoise", box.path(name), std::to_string(width), std::to_string(height)});
    EXPECT_TRUE(made.succeeded) << made.output;
    return name;
  }

  Sandbox box;
};

TEST_F(MapCampaign, AnImportIsOneStepOfUndoAndItsLabelsArePages) {
  box.write("m.txt", "0101 hill keep \"Greyhold\"\n0102 lava\n0103 grass village \"Greyhold\"\n");
  const Json blank = json({"map", "list"});
  EXPECT_EQ(json({"map", "import", "m.txt", "--word", "lava=swamp"})["warnings"], Json::array());
  EXPECT_EQ(json({"map", "hex", "0102"})["terrain"], "swamp");
  EXPECT_EQ(json({"map", "hex", "Greyhold (0103)"})["sight"], "visited");
  json({"page", "rename", "Greyhold", "Jay Keep"});
  EXPECT_EQ(json({"map", "hex", "jay keep"})["hex"], "0101");
  EXPECT_EQ(run({"check"}).status, 0);
  json({"undo"});
  json({"undo"});
  EXPECT_EQ(json({"map", "list"}), blank);
}

TEST_F(MapCampaign, AnExportKeepsTheUnknownUnlessAsked) {
  box.write("m.txt", "0101 grass village \"Home\"\n0505 swamp ruin \"Secret\"\n");
  json({"map", "import", "m.txt", "--hidden"});
  json({"force", "add", "Lurkers", "--at", "0505"});
  json({"map", "hold", "Cultists", "Secret"});
  for (const std::string format : {"svg", "text"}) {
    const std::string known = run({"map", "export", format}).out;
    EXPECT_THAT(known, HasSubstr("Home"));
    for (const char* secret : {"Secret", "swamp", "Lurkers", "Cultists"}) EXPECT_THAT(known, Not(HasSubstr(secret)));
    EXPECT_THAT(run({"map", "export", format, "--unknown"}).out, HasSubstr("Secret"));
  }
  EXPECT_THAT(run({"map", "--around", "0505"}).out, Not(HasSubstr("Secret")));
}

TEST_F(MapCampaign, AnIslandIsSaidPlainlyUntilItHasACrossing) {
  json({"map", "paint", "water", "-05-04", "-04-04", "-04-03", "-05-02", "-06-03", "-06-04"});
  EXPECT_THAT(run({"march", "-05-03"}).out, HasSubstr("There is no route to hex -05-03"));
  EXPECT_EQ(json({"status"})["day"], 0);
  json({"map", "paint", "crossing", "-04-03"});
  EXPECT_THAT(json({"march", "plan", "-05-03"})["hexes"].dump(), HasSubstr(R"("-04-03","-05-03"])"));
}

TEST_F(MapCampaign, TheEdgeOfTheWorldCanBeScoutedAndDrawn) {
  json({"map", "move", "99999.99999"});
  json({"map", "scout"});
  EXPECT_THAT(run({"map"}).out, HasSubstr("99999.99999:"));
  EXPECT_EQ(json({"map", "--radius", "1"})["hexes"].size(), 4U);
}

TEST_F(MapCampaign, AnEncounterIsFoughtOnItsGroundAndAForceKeepsItsLosses) {
  json({"recruit", "Pikes", "--count", "60", "--type", "pikemen"});
  json({"map", "paint", "forest", "1010"});
  json({"force", "add", "Wolves", "--at", "1010", "--type", "infantry", "--count", "40"});
  json({"encounter", "roll", "--force", "Wolves"});
  const Json begun = json({"encounter", "fight"});
  EXPECT_EQ(begun["scenario"]["rough"], true);
  EXPECT_EQ(begun["scenario"]["distance"], 1);
  EXPECT_EQ(run({"encounter", "fight"}).status, 2);
  const std::string battle = begun["battle"].dump();
  json({"battle", "act", battle, R"({"type": "end", "winner": "Wolves"})"});
  json({"aftermath", "apply", battle, "--rows", R"([{"unit": "Wolves", "dead": 7, "wounded": 2, "captured": 1}])"});
  EXPECT_EQ(json({"map", "list"})["forces"][0]["strength"], 30);
  EXPECT_FALSE(json({"encounter"})["party"].contains("encounter"));
}

TEST_F(MapCampaign, ALargerExportMovesNoPinAndNoHex) {
  box.write("small [1].png", box.read(picture("small.png", 600, 400)));
  json({"map", "picture", "small [1].png"});
  json({"map", "grid", "pointed", "--centre", "20,23", "--to", "420,23", "--apart", "10", "--offset", "even"});
  EXPECT_EQ(json({"map", "place", "Ford", "--x", "61", "--y", "24"})["hex"], "0102");
  EXPECT_EQ(json({"map", "place", "Mill", "--x", "40", "--y", "58"})["hex"], "0201");
  EXPECT_EQ(json({"map", "measure", "20,23", "420,23"})["miles"], 60);
  json({"map", "picture", picture("large.webp", 1200, 800)});
  const Json ford = json({"map", "list"})["places"][0];
  EXPECT_EQ(ford["hex"], "0102");
  EXPECT_NEAR(ford["pin"][0].get<double>(), 122, 1e-9);
  EXPECT_EQ(json({"map", "measure", "40,46", "840,46"})["miles"], 60);

  json({"map", "anchor", "--at", "120,46"});
  EXPECT_EQ(json({"map", "list"})["places"][0]["hex"], "1010");
  EXPECT_EQ(json({"map", "list"})["places"][0]["pin"], ford["pin"]);
  json({"map", "grid", "none", "--miles", "30"});
  EXPECT_EQ(json({"map", "measure", "0,0", "600,0"})["miles"], 15);
  EXPECT_EQ(run({"map", "export", "png", "--unknown", "--output", "out.png"}).status, 0);
  EXPECT_THAT(run({"map", "export", "svg", "--unknown"}).out, HasSubstr("<image"));
  EXPECT_THAT(run({"map", "export", "svg"}).out, Not(HasSubstr("<image")));
}

TEST_F(MapCampaign, ABadPictureIsRefusedAndChangesNothing) {
  const std::string jpeg = box.read(picture("good.jpg", 300, 300));
  const std::string png = box.read(picture("good.png", 300, 300));
  box.write("named.png", jpeg);
  box.write("short.jpg", jpeg.substr(0, jpeg.size() / 2));
  box.write("short.png", png.substr(0, png.size() / 2));
  box.write("drawing.png", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
  box.write("heavy.png", png);
  std::filesystem::resize_file(box.path("heavy.png"), 300'000'001);
  const std::string before = box.read("c.muster");
  for (const auto& [name, cause] : std::map<std::string, std::string>{{"named.png", "holds a JPEG"},
                                                                      {"short.jpg", "damaged"},
                                                                      {"short.png", "damaged"},
                                                                      {"drawing.png", "not a PNG"},
                                                                      {"heavy.png", "300 MB"},
                                                                      {picture("wide.png", 32'769, 1), "32,768"}}) {
    const ProgramRun refused = run({"map", "picture", name});
    EXPECT_EQ(refused.status, 2) << name;
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  EXPECT_EQ(box.read("c.muster"), before);
}

TEST_F(MapCampaign, HouseRulesChangeTheRouteAndBadOnesAreRefused) {
  json({"rules", "set", "wilderness.travel.unknown", "3"});
  EXPECT_EQ(json({"march", "plan", "1012"})["cost"], 6);
  EXPECT_EQ(run({"rules", "set", "wilderness.travel.road", "0"}).status, 2);
  box.write("m.txt", "0101 hill\n0102 hill\n");
  box.write("rules.toml", "[terrain.hills]\ncost = 0\n");
  EXPECT_THAT(box.run({"route", "m.txt", "0101", "0102", "--rules", "rules.toml"}).err, HasSubstr("rules.toml:2"));
}

}  // namespace
}  // namespace muster::testing
