#include "world/calendar/calendar.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace muster::world {
namespace {

std::int64_t floor_divide(std::int64_t a, std::int64_t b) { return (a / b) - (a % b < 0 ? 1 : 0); }

// The words of a date, without case, accents, commas and fillers.
std::vector<std::string> date_words(std::string_view text) {
  std::string folded = fold(text);
  std::ranges::replace(folded, ',', ' ');
  std::vector<std::string> words;
  for (std::string_view word : split(folded, ' ')) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::string_view ending = word.substr(digits);
    if (digits > 0 && (ending == "st" || ending == "nd" || ending == "rd" || ending == "th")) word.remove_suffix(2);
    if (!word.empty() && word != "of" && word != "the" && word != "year" && word != "day") words.emplace_back(word);
  }
  return words;
}

// A date as typed: its numbers, and its other words joined.
struct TypedDate {
  std::vector<std::int64_t> numbers;
  std::string name;

  TypedDate(std::string_view text, std::string_view era) {
    std::vector<std::string> words = date_words(text);
    const std::vector<std::string> era_words = date_words(era);
    if (words.size() > era_words.size() && std::equal(era_words.rbegin(), era_words.rend(), words.rbegin())) {
      words.resize(words.size() - era_words.size());
    }
    for (const std::string& word : words) {
      const auto number = parse_integer(word);
      if (!number) {
        name += (name.empty() ? "" : " ") + word;
      } else if (*number < -furthest_day || *number > furthest_day) {
        throw InputError(fmt::format("\"{}\" is too far off", text));
      } else {
        numbers.push_back(*number);
      }
    }
  }

  bool names(std::string_view other) const { return join(date_words(other), " ") == name; }
};

}  // namespace

std::int64_t Calendar::Leap::count_to(std::int64_t year) const {
  if (every == 0) return 0;
  std::int64_t count = 0;
  for (const int place : years) count += floor_divide(year - place, every) + 1;
  if (except > 0) count -= floor_divide(year, except);
  if (unless > 0) count += floor_divide(year, unless);
  return count;
}

int Calendar::Month::length(std::int64_t year) const {
  return days + (leap.count_to(year) > leap.count_to(year - 1) ? leap_days : 0);
}

std::int64_t Calendar::days_before(std::int64_t year, int month, bool in_week_only) const {
  std::int64_t days = 0;
  for (int i = 0; i < std::ssize(months_); ++i) {
    const std::int64_t times = i < month ? year : year - 1;
    const Month& one = months_[i];
    if (one.in_week || !in_week_only) days += (times * one.days) + (one.leap.count_to(times) * one.leap_days);
  }
  return days;
}

Date Calendar::date(int day) const {
  constexpr std::int64_t sample_years = 100'000;
  const std::int64_t count = day_zero_ + day;
  std::int64_t year = floor_divide(count * sample_years, days_before(sample_years + 1, 0)) + 1;
  while (days_before(year, 0) > count) --year;
  while (days_before(year + 1, 0) <= count) ++year;

  Date date{.year = static_cast<int>(year), .day = static_cast<int>(count - days_before(year, 0)) + 1};
  while (date.day > months_[date.month].length(year)) date.day -= months_[date.month++].length(year);
  const Month& month = months_[date.month];
  date.month_name = month.name;
  date.season = month.season;
  if (month.in_week && !weekdays_.empty()) {
    const std::int64_t in_weeks = days_before(year, date.month, true) + date.day - 1 + weekday_shift_;
    date.weekday = weekdays_[in_weeks - (floor_divide(in_weeks, std::ssize(weekdays_)) * std::ssize(weekdays_))];
  }
  if (month.festival) date.festival = month.name;
  for (const Festival& festival : festivals_) {
    if (festival.month == date.month && festival.day == date.day) date.festival = festival.name;
  }
  const bool lone_day = month.festival && month.length(year) == 1;
  date.text = fmt::format("{}{}, {}", lone_day ? "" : fmt::format("{} ", date.day), month.name,
                          era_.empty() ? fmt::format("year {}", year) : fmt::format("{} {}", year, era_));
  return date;
}

int Calendar::day_of(int year, int month, int day_of_month) const {
  if (month < 0 || month >= std::ssize(months_)) throw InputError("the calendar has no such month");
  const int length = months_[month].length(year);
  if (day_of_month < 1 || day_of_month > length) {
    throw InputError(fmt::format("{} has {} in year {}", months_[month].name, counted(length, "day"), year));
  }
  const std::int64_t day = days_before(year, month) + day_of_month - 1 - day_zero_;
  if (std::abs(day) > furthest_day) throw InputError(fmt::format("year {} is too far off", year));
  return static_cast<int>(day);
}

int Calendar::parse(std::string_view text, int today, bool past) const {
  TypedDate typed(text, era_);
  std::vector<std::int64_t>& numbers = typed.numbers;
  if (typed.name.empty() && numbers.size() == 1) {
    return static_cast<int>(numbers[0]) + (trim(text).starts_with('+') ? today : 0);
  }
  if (typed.name == "today") return today;
  if (typed.name == "yesterday") return today - 1;
  if (typed.name == "tomorrow") return today + 1;

  std::vector<Festival> named = festivals_;
  for (int i = 0; i < std::ssize(months_); ++i) {
    const Month& month = months_[i];
    const bool takes_day = !month.festival || month.days + month.leap_days > 1;
    named.push_back({month.name, i, takes_day ? 0 : 1});
    const Month& previous = months_[(i + months_.size() - 1) % months_.size()];
    if (month.season != previous.season) named.push_back({month.season, i, 1});
  }
  const auto found = std::ranges::find_if(named, [&](const Festival& one) { return typed.names(one.name); });
  if (found == named.end() || numbers.size() > (found->day == 0 ? 2U : 1U)) {
    throw InputError(fmt::format("\"{}\" is not a date", text),
                     fmt::format("Give a day's number, a season, a festival or a date like \"{}\".", date(today).text));
  }
  if (found->day != 0 || numbers.empty()) numbers.insert(numbers.begin(), std::max(found->day, 1));
  const auto day_of_month = static_cast<int>(numbers[0]);
  if (numbers.size() == 2) return day_of(static_cast<int>(numbers[1]), found->month, day_of_month);

  constexpr int longest_wait = 1000;
  const int this_year = date(today).year;
  for (int year = this_year; std::abs(year - this_year) <= longest_wait; year += past ? -1 : 1) {
    if (day_of_month > months_[found->month].length(year)) continue;
    const int day = day_of(year, found->month, day_of_month);
    if (past ? day <= today : day >= today) return day;
  }
  return day_of(this_year, found->month, day_of_month);
}

void to_json(Json& json, const Date& date) {
  json = {
      {"year", date.year},       {"month", date.month},   {"day", date.day},           {"month_name", date.month_name},
      {"weekday", date.weekday}, {"season", date.season}, {"festival", date.festival}, {"text", date.text}};
}

}  // namespace muster::world
