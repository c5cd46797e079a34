#include <gmock/gmock.h>

#include "campaign/map/seasons.h"
#include "campaign/map/settling.h"
#include "map/company_afield.h"

namespace muster::campaign {
namespace {

constexpr int winter_days = 90;
constexpr int week_of_rations = 80 * 7;

// The best that a forager could hope for: everybody out, in a fresh hex of forest each day, and never lost.
TEST(Winter, EightyPeopleCannotLiveOnForage) {
  CompanyAfield company(80, week_of_rations);
  company.paint({world::Terrain::forest, world::Sight::visited}, 20);
  company.skip_to_winter();
  int days = 0;
  while (days < winter_days && company.march_to({10, 30}, {.days = 1}, 80).days == 1) ++days;
  EXPECT_GE(days, 9);
  EXPECT_LE(days, 11);
}

TEST(Winter, EightyPeopleCanLiveOnThreeTithes) {
  CompanyAfield company(80, week_of_rations);
  Campaign& campaign = company.campaign;
  company.skip_to_winter();
  const world::Wilderness rules = wilderness_of(campaign);
  int row = 10;
  for (const std::string name : {"Alder", "Tarrow", "Millbrook"}) {
    const MapPlace village{name, {10, ++row}, world::Site::village};
    put_map_place(campaign, village);
    set_party_down(campaign, main_party, village.hex);
    Garrison garrison{.tithe = usual_tithe(campaign, rules, village), .every = rules.tithe_every};
    if (name != "Millbrook") garrison.people = {{"Pikes", 27}};
    garrison_place(campaign, get_party(campaign), village, garrison);
  }
  for (int day = 0; day < winter_days; day += 10) {
    for (const Party& party : all_parties(campaign)) {
      ASSERT_EQ(advance(campaign, {.party = party.id, .days = 10}).days, 10) << party.name << " after " << day;
    }
  }
  EXPECT_TRUE(date_of(campaign, get_party(campaign).day).winter());
  EXPECT_FALSE(date_of(campaign, get_party(campaign).day + 1).winter());
  EXPECT_EQ(held_hexes(campaign).at("Jays").size(), 13U);
}

TEST(Forage, AHexGivesOnlySoMuchInASeason) {
  CompanyAfield company(80, 5000);
  company.paint({world::Terrain::forest, world::Sight::visited}, 0);
  const world::Wilderness rules = wilderness_of(company.campaign);
  camp(company.campaign, {.days = 1, .events = false}, 80);
  EXPECT_EQ(get_party(company.campaign).store(rations_store), 5000 + 120 - 80);
  EXPECT_EQ(forage_left(company.campaign, rules, starting_hex, 89), 0);
  EXPECT_EQ(forage_left(company.campaign, rules, starting_hex, 90), 120);
  EXPECT_EQ(forage_left(company.campaign, rules, starting_hex, 300), 30);
}

TEST(WildernessDice, FallAsTheRulesSay) {
  const world::Wilderness rules = world::wilderness_from(formats::default_campaign_rules("wilderness"));
  dice::Generator generator(1);
  world::NotedDice dice(generator);
  const auto share = [&](const std::function<double()>& trial) {
    double sum = 0;
    for (int i = 0; i < 3000; ++i, dice.take_note()) sum += trial();
    return sum / 3000;
  };
  using world::Weather;
  EXPECT_NEAR(share([&] { return roll_weather(rules, false, dice) == Weather::severe; }), 1 / 8.0, 0.025);
  EXPECT_NEAR(share([&] { return roll_weather(rules, true, dice) == Weather::severe; }), 3 / 8.0, 0.025);
  EXPECT_NEAR(share([&] { return roll_lost(rules, Weather::poor, dice); }), 3 / 6.0, 0.025);
  EXPECT_NEAR(share([&] { return roll_discovery(rules, dice) == world::Discovery::settlement; }), 1 / 18.0, 0.015);
  EXPECT_NEAR(share([&] { return roll_forage(rules, 1, 99, Weather::fair, dice); }), 17 / 6.0, 0.1);
  EXPECT_NEAR(share([&] { return roll_next_hex(rules, world::Terrain::swamp, dice).terrain == world::Terrain::swamp; }),
              7 / 12.0, 0.025);
}

}  // namespace
}  // namespace muster::campaign
