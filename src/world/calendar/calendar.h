#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace muster::world {

// No campaign day lies further than this from day 0.
inline constexpr int furthest_day = 100'000'000;

struct Date {
  int year = 1;
  int month = 0;  // its index in Calendar::months()
  int day = 1;    // of the month, from 1
  std::string month_name;
  std::string weekday;   // empty on a day outside the week
  std::string season;    // spring, summer, autumn or winter
  std::string festival;  // empty on most days
  std::string text;      // "12 Thaw, year 1"

  bool winter() const { return season == "winter"; }
};

// Turns the campaign's day numbers into dates. The definition's keys are in docs/calendar.md.
class Calendar {
 public:
  // Which years are leap years: those at `years` in each cycle of `every`, but for the Gregorian kind of exception.
  struct Leap {
    int every = 0;  // 0: none
    std::vector<int> years;
    int except = 0;
    int unless = 0;

    // Among years 1 to `year`; negative for years before 0.
    std::int64_t count_to(std::int64_t year) const;
  };

  // A festival that lies between months is a month of its own, and a leap month has leap days alone.
  struct Month {
    std::string name;
    std::string season;
    int days = 0;
    int leap_days = 0;
    Leap leap;
    bool in_week = true;
    bool festival = false;

    int length(std::int64_t year) const;
  };

  // Throws InputError if the definition is no calendar.
  explicit Calendar(const Json& definition);

  Date date(int day) const;
  // The day of a date, which throws InputError if there is no such date.
  int day_of(int year, int month, int day_of_month) const;
  // The day that a player means by "45", "+7", "12 Thaw", "Thaw 12, 3", a festival, or "spring". A date with no
  // year is the next such from `today`, or with `past` the latest up to it. Throws InputError.
  int parse(std::string_view text, int today, bool past = false) const;

  const std::vector<Month>& months() const { return months_; }
  const std::vector<std::string>& weekdays() const { return weekdays_; }

 private:
  struct Festival {
    std::string name;
    int month = 0;
    int day = 1;
  };

  int month_named(const Json& name) const;
  // From the first day of year 1 to the first of this month.
  std::int64_t days_before(std::int64_t year, int month, bool in_week_only = false) const;

  std::vector<Month> months_;
  std::vector<std::string> weekdays_;
  std::vector<Festival> festivals_;
  std::string era_;
  std::int64_t day_zero_ = 0;  // counted from the first day of year 1
  std::int64_t weekday_shift_ = 0;
};

// {"year", "month", "day", "month_name", "weekday", "season", "festival", "text"}
void to_json(Json& json, const Date& date);

}  // namespace muster::world
