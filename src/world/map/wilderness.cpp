#include "world/map/wilderness.h"

#include "dice/generator.h"

namespace muster::world {
namespace {

template <typename Face>
Face roll_face(const std::vector<Face>& faces, std::string_view purpose, NotedDice& dice, int modifier = 0) {
  return faces[dice.roll(purpose, static_cast<int>(faces.size()), modifier) - 1];
}

}  // namespace

Weather weather_named(std::string_view word) { return Weather(index_named("weather", weather_names, word)); }
Discovery discovery_named(std::string_view word) { return Discovery(index_named("discovery", discovery_names, word)); }

int points_in_a_day(const Wilderness& rules, Pace pace, Weather weather) {
  const bool slowed = pace.burdened || weather == Weather::severe;
  return std::max(1, (pace.all_mounted ? rules.mounted_points : rules.points) - (slowed ? rules.slowed_by : 0));
}

int forage_in_a_season(const Wilderness& rules, Terrain terrain, bool winter) {
  return rules.of(terrain).forage * (winter ? rules.winter_forage_percent : 100) / 100;
}

int NotedDice::roll(std::string_view purpose, int sides, int modifier) {
  const int result = std::clamp(generator_.face(sides) + modifier, 1, sides);
  if (!purpose.empty()) {
    note_ += fmt::format("{}{} d{}{}: {}", note_.empty() ? "" : ", ", purpose, sides,
                         modifier == 0 ? "" : fmt::format("{:+}", modifier), result);
  }
  return result;
}

NextHex roll_next_hex(const Wilderness& rules, Terrain last, NotedDice& dice) {
  NextHex next = roll_face(rules.next_hex, "terrain", dice);
  // Nobody leaves a ferry for more open water, nor a blank map for more blank.
  if (next.terrain == Terrain::none) next.terrain = rules.of(last).cost == 0 ? Terrain::plains : last;
  return next;
}

Discovery roll_discovery(const Wilderness& rules, NotedDice& dice) {
  const Discovery found = roll_face(rules.discovery, "discovery", dice);
  return found == Discovery::feature ? roll_face(rules.feature, "feature", dice) : found;
}

Weather roll_weather(const Wilderness& rules, bool winter, NotedDice& dice) {
  return roll_face(rules.weather, "weather", dice, winter ? rules.winter_weather : 0);
}

int roll_forage(const Wilderness& rules, int foragers, int left, Weather weather, NotedDice& dice) {
  int found = 0;
  for (int forager = 0; forager < foragers && found < left; ++forager) {
    found += roll_face(rules.forage, "", dice, rules.modifier(weather));
  }
  return std::clamp(found, 0, std::max(left, 0));
}

bool roll_lost(const Wilderness& rules, Weather weather, NotedDice& dice) {
  return dice.roll("lost", 6, rules.modifier(weather)) <= rules.lost_on;
}

bool roll_night_encounter(const Wilderness& rules, NotedDice& dice) {
  return dice.roll("night", 6) <= rules.night_encounter_on;
}

}  // namespace muster::world
