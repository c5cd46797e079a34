#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/json.h"
#include "world/map/ground.h"

// The rules of travel and exploring, as data/campaign/wilderness.toml gives them, and their rolls.
namespace muster::dice {
class Generator;
}

namespace muster::world {

// No hex costs more travel points than this to enter.
inline constexpr int dearest_hex = 40;

enum class Weather { severe, poor, fair, fine };
inline constexpr std::array<std::string_view, 4> weather_names{"severe", "poor", "fair", "fine"};
constexpr std::string_view name_of(Weather weather) { return weather_names[static_cast<std::size_t>(weather)]; }
Weather weather_named(std::string_view word);

enum class Discovery { nothing, encounter, feature, settlement };
inline constexpr std::array<std::string_view, 4> discovery_names{"nothing", "encounter", "feature", "settlement"};
constexpr std::string_view name_of(Discovery found) { return discovery_names[static_cast<std::size_t>(found)]; }
Discovery discovery_named(std::string_view word);

// What one word of an imported map says about its hex or line.
struct MapWord {
  Terrain terrain = Terrain::none;
  bool background = false;
  Site site = Site::none;
  std::optional<Line> line;
  bool crossing = false;
  bool pool = false;
};
using MapWords = std::map<std::string, MapWord, std::less<>>;

struct TerrainRules {
  int cost = 0;
  int forage = 0;
  bool rough = false;
  bool lookout = false;
  int distance = 0;
  int storm = 0;  // the percentage that a storm lays up, for each pip of a d6
};

// A face of the die for a new hex. No terrain means the same as the last.
struct NextHex {
  Terrain terrain = Terrain::none;
  bool pool = false;
};

struct Wilderness {
  int miles = 0;
  int points = 0;
  int mounted_points = 0;
  int slowed_by = 0;
  int road_cost = 0;
  int crossing_cost = 0;
  int river_cost = 0;
  int unknown_cost = 0;
  std::array<TerrainRules, terrain_names.size()> terrain{};
  std::vector<NextHex> next_hex;
  std::vector<Discovery> discovery;
  std::vector<Discovery> feature;
  std::vector<Weather> weather;
  int winter_weather = 0;
  std::array<int, weather_names.size()> weather_modifier{};
  std::vector<int> forage;
  int forage_points = 0;
  int winter_forage_percent = 0;
  int lost_on = 0;
  int night_encounter_on = 0;
  std::map<std::string, Site, std::less<>> symbols;  // by a word of a rolled feature's name
  int garrison = 0;
  int tithe_every = 0;
  std::map<std::string, int> tithe;  // by a settlement's size

  const TerrainRules& of(Terrain kind) const { return terrain[static_cast<std::size_t>(kind)]; }
  int modifier(Weather today) const { return weather_modifier[static_cast<std::size_t>(today)]; }
};

// Each throws InputError for a value that cannot be played, with its path, such as "/travel/road", as the source.
Wilderness wilderness_from(const Json& rules);
// Keyed by map_word_form().
MapWords map_words_from(const Json& rules);
// The headings that a word can be listed under.
std::vector<std::string> map_word_meanings();
// "Fir-Forest" and "fir_forest" are one word.
std::string map_word_form(std::string_view word);

struct Pace {
  bool all_mounted = false;
  bool burdened = false;  // with wounded or civilians
};

int points_in_a_day(const Wilderness& rules, Pace pace, Weather weather);
// All that a hex gives to foragers in one season.
int forage_in_a_season(const Wilderness& rules, Terrain terrain, bool winter);

// Dice that keep a note of what they showed, for the annals.
class NotedDice {
 public:
  explicit NotedDice(dice::Generator& generator) : generator_(generator) {}

  // Modified, and stopped at the die's ends. A roll with no purpose is not noted.
  int roll(std::string_view purpose, int sides, int modifier = 0);
  // "weather d8: 4, lost d6-1: 2". The note then starts afresh.
  std::string take_note() { return std::exchange(note_, {}); }

 private:
  dice::Generator& generator_;
  std::string note_;
};

NextHex roll_next_hex(const Wilderness& rules, Terrain last, NotedDice& dice);
Discovery roll_discovery(const Wilderness& rules, NotedDice& dice);
Weather roll_weather(const Wilderness& rules, bool winter, NotedDice& dice);
// What so many foragers bring in, from a hex that has only `left` to give.
int roll_forage(const Wilderness& rules, int foragers, int left, Weather weather, NotedDice& dice);
bool roll_lost(const Wilderness& rules, Weather weather, NotedDice& dice);
bool roll_night_encounter(const Wilderness& rules, NotedDice& dice);

}  // namespace muster::world
