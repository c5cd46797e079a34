#include "formats/map/text_mapper.h"

#include <gmock/gmock.h>

#include "formats/map/wilderness_rules.h"
#include "support/program.h"

namespace muster::formats {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using world::Terrain;

MapFile map_of(std::string_view text) {
  static const MapRules rules = read_wilderness();
  return read_text_mapper(text, "map.txt", rules.words);
}

std::string refusal_of_map(std::string_view text) {
  try {
    map_of(text);
  } catch (const InputError& error) {
    return error.describe();
  }
  return "accepted";
}

std::vector<std::string> road_hexes(const MapFile& map) {
  std::vector<std::string> names;
  map.chart.each([&](Hex hex, const world::Ground& ground) {
    if (ground.has(world::Line::road)) names.push_back(hex_name(hex));
  });
  std::ranges::sort(names);
  return names;
}

TEST(TextMapper, ReadsEveryWayOfNamingAHex) {
  const MapFile map =
      map_of("-01-02 forest\r\n03-04 Hills\r100.205 swamp\n  -120.-03.00\tdesert\n050600 ocean\n070701 hill");
  EXPECT_EQ(map.chart.at({-1, -2}).terrain, Terrain::forest);
  EXPECT_EQ(map.chart.at({3, -4}).terrain, Terrain::hills);
  EXPECT_EQ(map.chart.at({100, 205}).terrain, Terrain::swamp);
  EXPECT_EQ(map.chart.at({-120, -3}).terrain, Terrain::desert);
  EXPECT_EQ(map.chart.at({5, 6}).terrain, Terrain::water);
  EXPECT_TRUE(map.chart.at({7, 7}).blank());
  EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("map.txt:6: hexes on levels")));
}

TEST(TextMapper, TakesTerrainFromTilesAndNotFromColoursOrLabels) {
  const MapFile map = map_of(
      "0101 dark-green fir-forest \"Ocean of swamp\" 30\n0102 dust grass\n0103 sand house note=\"x\" “Well”\n"
      "0104 grey swamp2 hill\n0105 lava\n0106 lava\n0101 tower\n");
  EXPECT_EQ(map.chart.at({1, 1}).terrain, Terrain::forest);
  EXPECT_EQ(map.chart.at({1, 1}).site, world::Site::tower);
  EXPECT_EQ(map.chart.at({1, 2}).terrain, Terrain::plains);
  EXPECT_EQ(map.chart.at({1, 3}).terrain, Terrain::desert);
  EXPECT_EQ(map.chart.at({1, 4}).terrain, Terrain::swamp);
  EXPECT_EQ(map.chart.at({1, 5}).terrain, Terrain::plains);
  EXPECT_EQ(map.labels.at(1).text, "Well");
  EXPECT_THAT(map.warnings, ElementsAre("map.txt:5: unknown terrain \"lava\" counts as plains"));
}

TEST(TextMapper, WalksALineAsTextMapperDoes) {
  EXPECT_THAT(road_hexes(map_of("0101-0501 road")), ElementsAre("0101", "0201", "0301", "0401", "0501"));
  EXPECT_THAT(road_hexes(map_of("0101-0304 trail")), ElementsAre("0101", "0102", "0202", "0303", "0304"));
  EXPECT_THAT(road_hexes(map_of("-01-01--0101 road \"Old Way\"")), ElementsAre("-01-01", "-0100", "-0101"));
  EXPECT_THAT(road_hexes(map_of("99.01-101.01 road")), ElementsAre("100.01", "101.01", "9901"));
}

TEST(TextMapper, RefusesWhatIsDamagedOrNoMap) {
  EXPECT_THAT(refusal_of_map("0101 hill\n01x2 hill"), HasSubstr("map.txt:2: \"01x2\" is not a hex"));
  EXPECT_THAT(refusal_of_map("0101 hill \"Open"), HasSubstr("closing quotation mark"));
  EXPECT_THAT(refusal_of_map("Dear diary"), HasSubstr("no hexes"));
  EXPECT_THAT(refusal_of_map("01.01-90000.01 road"), HasSubstr("limit"));
  EXPECT_THAT(refusal_of_map("0101 hill\n9999999999.01 hill"), HasSubstr("map.txt:2"));
}

TEST(TextMapper, ReadsBackWhatItWrites) {
  const MapFile map = map_of(
      "-0101 hill ruin \"Greyhold\"\n0001 water bridge\n0101 forest pool\n120.03 desert town\n"
      "-0101-0301 road\n0101-0103-0303-0101 road\n0100-0104 river\n118.03-121.03 border\n");
  const MapFile again = map_of(write_text_mapper(map.chart, map.labels));
  EXPECT_EQ(again.chart.sheets(), map.chart.sheets());
  EXPECT_EQ(again.labels.at(0).text, "Greyhold");
  EXPECT_THAT(again.warnings, ElementsAre());
}

TEST(RouteCommand, CrossesWaterOnlyByRoad) {
  const testing::Sandbox box;
  box.write("m.txt", "0101 plain \"Home\"\n0102 ocean\n0103 volcano\n0104 lava\n-0101 plain\n");
  EXPECT_THAT(box.run({"route", "m.txt", "0101", "0103"}).out, HasSubstr("There is no route from 0101 to 0103"));
  EXPECT_EQ(box.json({"route", "m.txt", "-0101", "-0101"})["cost"], 0);
  EXPECT_EQ(box.run({"route", "m.txt", "0101", "0909"}).status, 2);
  box.write("m.txt", box.read("m.txt") + "0101-0102 road\n");
  const Json route = box.json({"route", "m.txt", "home", "0104"});
  EXPECT_EQ(route["cost"], 5);
  EXPECT_EQ(route["hexes"], Json({"0101", "0102", "0103", "0104"}));
  EXPECT_EQ(box.json({"route", "m.txt", "0101", "0104", "--word", "lava=swamp"})["cost"], 7);
  EXPECT_EQ(box.json({"route", "m.txt", "0101", "0102", "--via", "0103"})["cost"], 5);
}

TEST(DrawCommand, PassesOnNoMarkupAndFollowsNoInclude) {
  const testing::Sandbox box;
  box.write("more.txt", "0202 hill \"Included\"\n");
  box.write("m.txt", "include more.txt\nother <script>a()</script>\n<image href='x'/>\n0101 hill \"<b>&Co\"\n");
  const std::string svg = box.run({"map", "draw", "m.txt", "--as", "svg"}).out;
  EXPECT_THAT(svg, HasSubstr("&lt;b&gt;&amp;Co"));
  for (const char* leak : {"Included", "<script", "<image"}) EXPECT_THAT(svg, Not(HasSubstr(leak)));
  EXPECT_EQ(box.run({"map", "draw", "m.txt", "--as", "png", "--output", "m.png"}).status, 0);
  EXPECT_TRUE(box.read("m.png").starts_with("\x89PNG"));
}

}  // namespace
}  // namespace muster::formats
