#include <gmock/gmock.h>

#include "base/error.h"
#include "campaign/company/detachments.h"
#include "campaign/map/encounters.h"
#include "campaign/map/exploring.h"
#include "campaign/map/seasons.h"
#include "map/company_afield.h"

namespace muster::campaign {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using world::Sight;
using world::Terrain;

Force riders_at(Hex hex, std::string_view quarry) {
  return {"Wolves", Json::array({Json{{"count", 20}, {"type", "cavalry"}}}), true, {hex}, std::string(quarry)};
}

TEST(March, TakesAsLongAsItsPlanInFairWeather) {
  for (int seed = 0; seed < 6; ++seed) {
    CompanyAfield company(10, 1000, seed);
    const std::vector<Hex> hexes = world::hexes_within(starting_hex, 8);
    edit_chart(company.campaign, hexes, [&](world::Chart& chart) {
      for (const Hex hex : hexes) chart.edit(hex) = {Terrain(company.campaign.dice().face(6)), Sight::visited};
    });
    const int foragers = seed % 2;
    const MarchPlan plan = *plan_march(company.campaign, get_party(company.campaign), {{14, 7}}, foragers);
    const Advanced marched = company.march_to({14, 7}, {.days = 99, .events = false}, foragers);
    EXPECT_EQ(marched.days, std::ssize(plan.camps)) << "seed " << seed;
    EXPECT_EQ(marched.eaten, plan.rations);
    EXPECT_EQ(company.hex(), (Hex{14, 7}));
  }
}

TEST(March, PointsCarryOverAndBurdensSlowIt) {
  CompanyAfield company(10, 1000);
  company.paint({Terrain::mountains, Sight::visited}, 5);
  Unit carters{.name = "Carters", .status = civilian};
  enrol(company.campaign, carters, 1);
  EXPECT_EQ(company.march_to({10, 14}, {.days = 99, .events = false}).days, 6);
}

TEST(March, StopsBeforeADayThatCannotBeFed) {
  CompanyAfield company(10, 15);
  company.paint({Terrain::plains, Sight::visited}, 9);
  const Advanced marched = company.march_to({10, 19}, {.days = 9, .events = false});
  EXPECT_TRUE(marched.short_of_supplies);
  EXPECT_EQ(company.hex(), (Hex{10, 13}));
}

TEST(March, AlwaysGetsThereOverUnknownGroundOneStepAtATime) {
  int lost = 0;
  int met = 0;
  for (int seed = 0; seed < 4; ++seed) {
    CompanyAfield company(10, 5000, seed);
    company.paint({Terrain::plains, Sight::visited}, 0);
    for (int order = 0; order < 60 && company.hex() != Hex{3, 5}; ++order) {
      for (const std::string& stop : company.march_to({3, 5}, {.days = 99}).stops) {
        lost += stop.find("lost") != std::string::npos ? 1 : 0;
      }
      met += encounter_of(company.campaign, main_party) ? 1 : 0;
    }
    ASSERT_EQ(company.hex(), (Hex{3, 5}));
    const std::vector<Footstep> trail = token_of(company.campaign, main_party).trail;
    for (std::size_t i = 1; i < trail.size(); ++i) {
      EXPECT_EQ(distance(trail[i - 1].hex, trail[i].hex), 1);
      EXPECT_EQ(ground_at(company.campaign, trail[i].hex).sight, Sight::visited);
      EXPECT_NE(ground_at(company.campaign, trail[i].hex).terrain, Terrain::none);
    }
  }
  EXPECT_GT(lost, 0);
  EXPECT_GT(met, 0);
}

TEST(March, GivesUpWhenHiddenWaterCutsItOff) {
  CompanyAfield company(10, 1000);
  company.paint({Terrain::water, Sight::unknown}, 1);
  set_party_down(company.campaign, main_party, starting_hex);
  EXPECT_THAT(company.march_to({10, 14}, {.days = 9, .events = false}).stops, Contains(HasSubstr("no route")));
  EXPECT_EQ(company.hex(), starting_hex);
}

TEST(Exploring, ASecondLookTakesBackTheFirstFind) {
  CompanyAfield company(10, 100);
  look_again(company.campaign, "main", starting_hex, {.discovery = world::Discovery::settlement});
  EXPECT_TRUE(is_settlement(ground_at(company.campaign, starting_hex).site));
  EXPECT_EQ(get_party(company.campaign).place, places_in(company.campaign, starting_hex).at(0).name);
  look_again(company.campaign, "main", starting_hex,
             {.terrain = Terrain::swamp, .discovery = world::Discovery::nothing});
  EXPECT_EQ(ground_at(company.campaign, starting_hex), (world::Ground{Terrain::swamp, Sight::visited}));
  EXPECT_EQ(get_party(company.campaign).place, "");
}

TEST(Pursuit, RidersCatchFootAndStopTheDays) {
  CompanyAfield company(10, 1000);
  company.paint({Terrain::plains, Sight::visited}, 15);
  put_force(company.campaign, riders_at({10, 7}, main_party));
  EXPECT_EQ(company.march_to({10, 25}, {.days = 9, .events = false}).days, 3);
  EXPECT_EQ(encounter_of(company.campaign, main_party)->force, "Wolves");
}

TEST(Pursuit, OnePartyDrawsItFromAnother) {
  CompanyAfield company(20, 1000);
  Campaign& campaign = company.campaign;
  company.paint({Terrain::plains, Sight::visited}, 15);
  const Party escort = detach(campaign, "main", "Escort", "", {{{"Pikes", 5}}});
  put_force(campaign, riders_at({13, -1}, nearest_party));
  company.march_to({13, 4}, {.days = 2, .events = false});
  EXPECT_EQ(company.hex(escort.id), starting_hex);
  EXPECT_EQ(force_named(campaign, "Wolves").chasing, main_party);
  EXPECT_EQ(company.march_to({4, 13}, {.party = escort.id, .days = 2, .events = false}).days, 2);
  EXPECT_FALSE(encounter_of(campaign, escort.id));
  EXPECT_TRUE(encounter_of(campaign, main_party));
}

TEST(Parties, ShareEachDatesWeatherAndRejoinOnlyInOneHex) {
  CompanyAfield company(20, 1000);
  Campaign& campaign = company.campaign;
  company.paint({Terrain::plains, Sight::visited}, 5);
  const Party scouts = detach(campaign, "main", "Scouts", "", {{{"Pikes", 5}}});
  set_weather(campaign, 1, world::Weather::severe);
  company.march_to({10, 15}, {.days = 1});
  company.march_to({10, 5}, {.party = scouts.id, .days = 1});
  EXPECT_EQ(company.hex(), (Hex{10, 12}));
  EXPECT_EQ(company.hex(scouts.id), (Hex{10, 8}));
  EXPECT_THROW(rejoin(campaign, scouts.id, "main", {}), InputError);
}

}  // namespace
}  // namespace muster::campaign
