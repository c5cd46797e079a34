#include "world/map/route.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "dice/generator.h"
#include "formats/map/wilderness_rules.h"

namespace muster::world {
namespace {

Chart random_chart(dice::Generator& dice, const Bounds& bounds) {
  Chart chart;
  std::vector<Hex> hexes;
  for (int column = bounds.least.column; column <= bounds.most.column; ++column) {
    for (int row = bounds.least.row; row <= bounds.most.row; ++row) {
      chart.edit({column, row}) = {.terrain = Terrain(std::min(dice.face(10) - 1, 7)),
                                   .sight = dice.face(4) == 1 ? Sight::unknown : Sight::glimpsed,
                                   .crossing = dice.face(12) == 1};
      hexes.push_back({column, row});
    }
  }
  const std::array ends{hexes[dice.below(hexes.size())], hexes[dice.below(hexes.size())]};
  chart.draw(Line::road, line_through(ends));
  return chart;
}

// The rules' own words, apart from the code under test.
int cost_by_the_book(const Ground& ground, Survey survey) {
  if (survey == Survey::as_known && ground.sight == Sight::unknown) return 2;
  if (ground.has(Line::road)) return 1;
  switch (ground.terrain) {
    case Terrain::none: return survey == Survey::as_known ? 2 : 0;
    case Terrain::water: return ground.crossing ? 1 : 0;
    case Terrain::plains: return 1;
    case Terrain::swamp:
    case Terrain::mountains: return 3;
    default: return 2;
  }
}

// Relaxes every step until nothing improves.
std::map<Hex, int> brute_force(const Chart& chart, const Bounds& bounds, Survey survey, Hex from) {
  std::map<Hex, int> best{{from, 0}};
  for (bool improved = true; improved;) {
    improved = false;
    for (const auto& [hex, spent] : best) {
      for (const Hex next : neighbours(hex)) {
        const int cost = bounds.contains(next) ? cost_by_the_book(chart.at(next), survey) : 0;
        if (cost == 0 || (best.contains(next) && best[next] <= spent + cost)) continue;
        best[next] = spent + cost;
        improved = true;
      }
    }
  }
  return best;
}

TEST(Route, EqualsABruteForceSearchOnRandomMaps) {
  const Wilderness rules = formats::read_wilderness().travel;
  int found = 0;
  int cut_off = 0;
  for (int seed = 0; seed < 60; ++seed) {
    dice::Generator dice(seed);
    const Survey survey = seed % 3 == 0 ? Survey::as_known : Survey::whole_map;
    const Bounds bounds{{-dice.face(6), -dice.face(6)}, {dice.face(6), dice.face(6)}};
    const Chart chart = random_chart(dice, bounds);
    const std::map<Hex, int> best = brute_force(chart, bounds.widened(3), survey, {0, 0});
    for (int trial = 0; trial < 8; ++trial) {
      const Hex to{bounds.least.column + dice.face(bounds.most.column - bounds.least.column),
                   bounds.least.row + dice.face(bounds.most.row - bounds.least.row)};
      const auto route = cheapest_route(chart, rules, survey, {{0, 0}, to});
      ASSERT_EQ(route.has_value(), best.contains(to)) << "seed " << seed;
      ++(route ? found : cut_off);
      if (!route) continue;
      EXPECT_EQ(route->cost, best.at(to)) << "seed " << seed;
      int walked = 0;
      for (std::size_t i = 1; i < route->hexes.size(); ++i) {
        ASSERT_EQ(distance(route->hexes[i - 1], route->hexes[i]), 1);
        walked += cost_by_the_book(chart.at(route->hexes[i]), survey);
      }
      EXPECT_EQ(walked, route->cost);
      EXPECT_EQ(route->hexes.back(), to);
    }
  }
  EXPECT_GT(found, 100);
  EXPECT_GT(cut_off, 50);
}

TEST(Route, GivesUpOnAnIslandInAnEndlessUnknown) {
  Chart chart;
  for (const Hex hex : neighbours({5, 5})) chart.edit(hex) = {Terrain::water, Sight::glimpsed};
  EXPECT_FALSE(cheapest_route(chart, formats::read_wilderness().travel, Survey::as_known, {{0, 0}, {5, 5}}));
}

TEST(Hexes, EvenColumnsSitLowerOnBothSidesOfZero) {
  EXPECT_THAT(neighbours({2, 2}), ::testing::Contains(Hex{3, 3}));
  EXPECT_THAT(neighbours({1, 2}), ::testing::Contains(Hex{2, 1}));
  EXPECT_THAT(neighbours({-1, 0}), ::testing::Contains(Hex{0, -1}));
  EXPECT_THAT(neighbours({-2, 0}), ::testing::Contains(Hex{-1, 1}));
  EXPECT_EQ(hexes_within({-3, 4}, 3).size(), 37U);
}

TEST(Hexes, NamesReadBack) {
  for (const char* name : {"0203", "-0103", "02-11", "-01-01", "120.03", "-100.-02"}) {
    EXPECT_EQ(hex_name(*parse_hex(name)), name);
  }
  for (const char* name : {"", "-", "203", "02030", "ab01", "1.", "100000.01"}) EXPECT_FALSE(parse_hex(name)) << name;
}

TEST(Chart, ASheetSurvivesSaving) {
  dice::Generator dice(1);
  Chart chart = random_chart(dice, {{0, 0}, {15, 15}});
  chart.edit({15, 15}) = {Terrain::water, Sight::visited, Site::city, true, true, {63, 1, 32}};
  const Sheet& sheet = *chart.find_sheet({0, 0});
  EXPECT_EQ(sheet_from_text(sheet_text(sheet)), sheet);
  EXPECT_THROW(sheet_from_text(sheet_text(sheet).substr(0, 100)), InputError);
}

}  // namespace
}  // namespace muster::world
