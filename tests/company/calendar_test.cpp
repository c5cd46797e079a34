#include "world/calendar/calendar.h"

#include <chrono>

#include "base/embedded.h"
#include "company/table.h"
#include "formats/document.h"

namespace muster::testing {
namespace {

world::Calendar preset(const std::string& name) {
  return world::Calendar(formats::read_toml(*embedded_file("data/calendars/" + name + ".toml"), name).root);
}

TEST(Calendar, TheGregorianAgreesWithTheStandardLibrary) {
  using namespace std::chrono;
  const world::Calendar calendar = preset("gregorian");
  for (int number = -700'000; number < 200'000; number += 367) {
    const sys_days when = sys_days(1600y / March / 1) + days(number);
    const year_month_day expected(when);
    const world::Date date = calendar.date(number);
    ASSERT_EQ(year(date.year) / (date.month + 1) / date.day, expected) << number;
    ASSERT_EQ(date.weekday, calendar.weekdays()[weekday(when).iso_encoding() - 1]);
  }
}

TEST(Calendar, EveryDateReadsBackAsItsDay) {
  for (const char* name : {"default", "gregorian", "festivals", "lunisolar"}) {
    const world::Calendar calendar = preset(name);
    for (int day = -400; day < 1200; day += 7)
      ASSERT_EQ(calendar.parse(calendar.date(day).text, 0), day) << calendar.date(day).text;
  }
}

TEST(Calendar, AFestivalOutsideTheWeekDoesNotMoveIt) {
  const world::Calendar calendar = preset("festivals");
  EXPECT_EQ(calendar.date(89).weekday, "Bell");
  EXPECT_EQ(calendar.date(90).text, "Muster Day, 412 of the Charter");
  EXPECT_EQ(calendar.date(90).weekday, "");
  EXPECT_EQ(calendar.date(91).weekday, "Plough");
  EXPECT_EQ(calendar.date(calendar.parse("Truce", 200)).year, 416);
}

TEST(Calendar, ALeapMonthComesSevenTimesInNineteenYears) {
  const world::Calendar calendar = preset("lunisolar");
  EXPECT_EQ(calendar.day_of(20, 0, 1), (19 * 354) + (7 * 30));
  EXPECT_THROW(calendar.day_of(2, 12, 1), InputError);
}

using OwnCalendar = CompanyTest;

TEST_F(OwnCalendar, IsCheckedAndCanStartAnywhere) {
  const auto file = [&](std::string_view text) { return "calendar set " + sandbox.write("cal.toml", text); };
  EXPECT_THAT(refusal(file("months = []")), ::testing::HasSubstr("months"));
  EXPECT_THAT(refusal(file("months = [{name = 'A', dais = 3}]")), ::testing::HasSubstr("\"days\""));
  run("advance 5");
  run(file("months = [{name = 'Wet', days = 10}, {name = 'Dry', days = 20, season = 'Winter'}]") +
      " --today \"3 Dry 70\"");
  EXPECT_EQ(status()["date"]["text"], "3 Dry, year 70");
  EXPECT_EQ(run("advance season")["party"]["date"]["text"], "1 Wet, year 71");
  run(file(output("calendar export")));
  EXPECT_EQ(status()["date"]["text"], "1 Wet, year 71");
}

}  // namespace
}  // namespace muster::testing
