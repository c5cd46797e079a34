// Reads a calendar's definition, and refuses one that cannot be.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.h"
#include "world/calendar/calendar.h"

namespace muster::world {
namespace {

constexpr std::size_t most_months = 100;
constexpr std::size_t most_weekdays = 100;
constexpr std::size_t most_festivals = 1000;
constexpr std::size_t longest_calendar_name = 200;
constexpr int longest_month = 1000;
constexpr int longest_cycle = 10'000;
constexpr int furthest_year = 1'000'000;

// One table of the definition, with the words that name it in an error.
class CalendarTable {
 public:
  CalendarTable(const Json& table, std::string what, const std::vector<std::string>& keys)
      : table_(&table), what_(std::move(what)) {
    if (!table.is_object()) throw InputError(what_ + " must be a table");
    for (const auto& item : table.items()) {
      if (std::ranges::find(keys, item.key()) == keys.end()) throw unknown_word("key", item.key(), keys);
    }
  }

  InputError fault(std::string_view key, std::string_view wanted) const {
    return InputError(fmt::format("{}: {} must be {}", what_, key, wanted));
  }

  int whole(const char* key, const Json& value, int least, int most) const {
    if (value.is_number_integer() && value >= least && value <= most) return value.get<int>();
    throw fault(key, fmt::format("a whole number from {} to {}", least, with_commas(most)));
  }
  int number(const char* key, int otherwise, int least, int most) const {
    return table_->contains(key) ? whole(key, table_->at(key), least, most) : otherwise;
  }
  // It is printed in every date.
  std::string name(const char* key, const Json& value, bool required) const {
    std::string text(value.is_string() ? trim(value.get_ref<const std::string&>()) : "");
    if (!value.is_string() || (required && text.empty()) || text.size() > longest_calendar_name)
      throw fault(key, fmt::format("a name of {} bytes at most", longest_calendar_name));
    return text;
  }
  std::string text(const char* key, bool required = false) const {
    return name(key, table_->value(key, Json("")), required);
  }
  bool flag(const char* key, bool otherwise) const {
    const Json value = table_->value(key, Json(otherwise));
    if (!value.is_boolean()) throw fault(key, "true or false");
    return value;
  }
  const Json& list(const char* key, std::size_t most) const {
    static const Json none = Json::array();
    if (!table_->contains(key)) return none;
    if (!table_->at(key).is_array()) throw fault(key, "a list");
    if (table_->at(key).size() > most) throw fault(key, with_commas(most) + " at most");
    return table_->at(key);
  }

 private:
  const Json* table_;
  std::string what_;
};

Calendar::Leap read_leap(const Json& json, const std::string& month) {
  const CalendarTable table(json, "the leap of " + month, {"every", "years", "except", "unless"});
  Calendar::Leap leap{.every = table.whole("every", json.value("every", Json()), 1, longest_cycle),
                      .except = table.number("except", 0, 1, longest_cycle),
                      .unless = table.number("unless", 0, 1, longest_cycle)};
  std::set<int> years;
  for (const Json& year : table.list("years", longest_cycle)) years.insert(table.whole("years", year, 1, leap.every));
  if (years.empty()) years.insert(leap.every);
  leap.years.assign(years.begin(), years.end());
  if (leap.except > 0 && (leap.except % leap.every != 0 || !years.contains(leap.every))) {
    throw table.fault("except", "a multiple of `every`, and fall on leap years");
  }
  if (leap.unless > 0 && (leap.except == 0 || leap.unless % leap.except != 0)) {
    throw table.fault("unless", "a multiple of `except`");
  }
  return leap;
}

Calendar::Month read_month(const Json& json, std::size_t index, const std::string& season_so_far) {
  const CalendarTable table(json, fmt::format("month {}", index + 1),
                            {"name", "days", "season", "leap", "leap_days", "in_week", "festival"});
  Calendar::Month month{.name = table.text("name", true),
                        .season = fold(table.text("season")),
                        .days = table.number("days", 0, 0, longest_month),
                        .leap_days = table.number("leap_days", json.contains("leap") ? 1 : 0, 0, longest_month),
                        .in_week = table.flag("in_week", true),
                        .festival = table.flag("festival", false)};
  if (json.contains("leap")) month.leap = read_leap(json["leap"], month.name);
  if (month.leap_days > 0 && month.leap.every == 0) throw table.fault("leap", "given, such as leap = { every = 4 }");
  if (month.days + month.leap_days == 0) throw table.fault("days", "at least 1");
  if (month.season.empty()) month.season = season_so_far;
  if (month.season == "fall") month.season = "autumn";
  const std::vector<std::string> seasons = {"spring", "summer", "autumn", "winter"};
  if (std::ranges::find(seasons, month.season) == seasons.end()) throw unknown_word("season", month.season, seasons);
  return month;
}

}  // namespace

int Calendar::month_named(const Json& name) const {
  if (name.is_number_integer() && name >= 1 && name <= months_.size()) return name.get<int>() - 1;
  const std::string word = name.is_string() ? name.get<std::string>() : name.dump();
  std::vector<std::string> names;
  for (const Month& month : months_) {
    if (month.name == word || fold(month.name) == fold(word)) return static_cast<int>(names.size());
    names.push_back(month.name);
  }
  throw unknown_word("month", word, names);
}

Calendar::Calendar(const Json& definition) {
  const CalendarTable table(definition, "the calendar", {"name", "era", "weekdays", "months", "festivals", "start"});
  table.text("name");
  era_ = table.text("era");
  for (const Json& weekday : table.list("weekdays", most_weekdays))
    weekdays_.push_back(table.name("weekdays", weekday, true));
  for (const Json& month : table.list("months", most_months)) {
    months_.push_back(read_month(month, months_.size(), months_.empty() ? "spring" : months_.back().season));
  }
  if (std::ranges::none_of(months_, &Month::days)) throw table.fault("months", "a list, with days in every year");
  for (const Json& json : table.list("festivals", most_festivals)) {
    const CalendarTable festival(json, "a festival", {"name", "month", "day"});
    const int month = month_named(json.value("month", Json("")));
    const int length = months_[month].days + months_[month].leap_days;
    festivals_.push_back({festival.text("name", true), month, festival.number("day", 1, 1, length)});
  }

  const Json start_json = definition.value("start", Json::object());
  const CalendarTable start(start_json, "start", {"year", "month", "day", "weekday"});
  const int year = start.number("year", 1, -furthest_year, furthest_year);
  const int month = month_named(start_json.value("month", Json(1)));
  const int day = start.number("day", 1, 1, std::max(1, months_[month].length(year)));
  day_zero_ = days_before(year, month) + day - 1;
  const std::string weekday = start.text("weekday");
  const auto first = std::ranges::find_if(
      weekdays_, [&](const std::string& name) { return weekday.empty() || fold(name) == fold(weekday); });
  if (!weekday.empty() && first == weekdays_.end()) throw unknown_word("weekday", weekday, weekdays_);
  weekday_shift_ =
      (first - weekdays_.begin()) - days_before(year, month, true) - (months_[month].in_week ? day - 1 : 0);
}

}  // namespace muster::world
