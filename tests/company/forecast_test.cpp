#include "company/table.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;

class Forecast : public CompanyTest {
 protected:
  // Living the days must bear the forecast out.
  void expect_fed_for(int days) {
    EXPECT_EQ(status()["days_of_food"], days);
    EXPECT_EQ(run("encounter")["party"]["days_of_food"], days);
    EXPECT_EQ(run("advance 3000 --no-events --preview")["days"], days);
  }
};

TEST_F(Forecast, SeesTheWinterComing) {
  run_all(
      {"calendar set --today \"21 Slaughter 1\"", "recruit Folk --count 10 --status civilian", "holding work Keep"});
  // Nine days of autumn put by 90 rations, and winter takes 5 a day.
  expect_fed_for(9 + 18);
  run("holding improve Keep 2 --from +15");
  EXPECT_EQ(status()["days_of_food"], nullptr);
}

TEST_F(Forecast, CountsAPatronsSupplyUntilItEnds) {
  run_all({"recruit Folk --count 10 --status civilian", "stores add rations 25",
           "deal add Abbey --receive \"10 rations\" --every 1 --until +40"});
  expect_fed_for(42);
  run("deal miss Abbey");
  expect_fed_for(41);
}

TEST_F(Forecast, DoesNotCountATitheThatWeAreNotEarning) {
  run_all({"recruit Pikes --count 10", "stores add rations 100"});
  EXPECT_THAT(run("deal add Ford --receive \"70 rations\" --garrison 10")["warnings"][0],
              HasSubstr("0 soldiers there"));
  EXPECT_EQ(status()["days_of_food"], 10);
  run("party set --place Ford");
  EXPECT_EQ(run("deals")["deals"][0]["peril"], "");
  EXPECT_EQ(status()["days_of_food"], nullptr);
}

TEST_F(Forecast, ReachesPastTheYearsThatItWorksOut) {
  run_all({"recruit Folk --count 3 --status civilian", "stores add rations 3302"});
  expect_fed_for(1100);
}

}  // namespace
}  // namespace muster::testing
