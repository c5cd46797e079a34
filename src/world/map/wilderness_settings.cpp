#include <nlohmann/json.hpp>

#include "base/text.h"
#include "world/map/wilderness.h"

namespace muster::world {
namespace {

// Reads the value at a path of the rules, and names that path in any complaint.
template <typename Read>
auto setting(const Json& rules, const std::string& path, Read read) {
  try {
    const Json::json_pointer pointer(path);
    return read(rules.contains(pointer) ? rules[pointer] : Json());
  } catch (const InputError& error) {
    throw error.at({path});
  }
}

auto whole_number(int least, int most) {
  return [=](const Json& value) -> int {
    if (value.is_number() && value >= least && value <= most && value == value.get<int>()) return value;
    throw InputError(fmt::format("{} is not a whole number from {} to {}", value.dump(), least, with_commas(most)));
  };
}

bool yes_or_no(const Json& value) {
  if (!value.is_boolean()) throw InputError(value.dump() + " is not true or false");
  return value;
}

template <typename Named>
auto word_for(Named named) {
  return [=](const Json& value) {
    if (!value.is_string()) throw InputError(value.dump() + " is not a word");
    return named(value.get_ref<const std::string&>());
  };
}

template <typename Read>
auto list_of(Read read) {
  return [=](const Json& list) {
    if (!list.is_array() || list.empty()) throw InputError(list.dump() + " is not a list of one or more");
    std::vector<decltype(read(list))> items;
    for (const Json& item : list) items.push_back(read(item));
    return items;
  };
}

NextHex next_hex_named(std::string_view word) {
  if (fold(word) == "same" || fold(word) == "pool") return {.pool = fold(word) == "pool"};
  return {terrain_named(word)};
}

void read_travel(const Json& data, Wilderness& rules) {
  const auto cost = whole_number(1, dearest_hex / 2);
  rules.miles = setting(data, "/travel/miles", whole_number(1, 1000));
  rules.points = setting(data, "/travel/points", whole_number(1, 100));
  rules.mounted_points = setting(data, "/travel/mounted_points", whole_number(1, 100));
  rules.slowed_by = setting(data, "/travel/slowed_by", whole_number(0, 100));
  rules.road_cost = setting(data, "/travel/road", cost);
  rules.crossing_cost = setting(data, "/travel/crossing", cost);
  rules.river_cost = setting(data, "/travel/river", whole_number(0, dearest_hex / 2));
  rules.unknown_cost = setting(data, "/travel/unknown", cost);
  for (auto kind = static_cast<std::size_t>(Terrain::plains); Terrain(kind) != Terrain::water; ++kind) {
    const std::string path = fmt::format("/terrain/{}/", terrain_names[kind]);
    rules.terrain[kind] = {setting(data, path + "cost", cost),
                           setting(data, path + "forage", whole_number(0, 1'000'000)),
                           setting(data, path + "rough", yes_or_no),
                           setting(data, path + "lookout", yes_or_no),
                           setting(data, path + "distance", whole_number(1, 10)),
                           setting(data, path + "storm", whole_number(0, 16))};
  }
}

MapWords all_word_meanings() {
  MapWords meanings{{"ignored", {}}, {"crossing", {.crossing = true}}, {"pool", {.pool = true}}};
  for (std::size_t i = 1; i < terrain_names.size(); ++i) {
    meanings[std::string(terrain_names[i])] = {Terrain(i)};
    meanings[std::string(terrain_names[i]) + "_background"] = {Terrain(i), true};
  }
  for (std::size_t i = 1; i < site_names.size(); ++i) meanings[std::string(site_names[i])] = {.site = Site(i)};
  for (std::size_t i = 0; i < line_names.size(); ++i) meanings[std::string(line_names[i])] = {.line = Line(i)};
  return meanings;
}

}  // namespace

Wilderness wilderness_from(const Json& data) {
  Wilderness rules;
  read_travel(data, rules);
  rules.next_hex = setting(data, "/explore/next_hex", list_of(word_for(next_hex_named)));
  rules.discovery = setting(data, "/explore/discovery", list_of(word_for(discovery_named)));
  rules.feature = setting(data, "/explore/feature", list_of(word_for(discovery_named)));
  rules.weather = setting(data, "/weather/die", list_of(word_for(weather_named)));
  rules.winter_weather = setting(data, "/weather/winter", whole_number(-100, 100));
  for (std::size_t i = 0; i < weather_names.size(); ++i) {
    rules.weather_modifier[i] =
        setting(data, fmt::format("/weather/modifier/{}", weather_names[i]), whole_number(-100, 100));
  }
  rules.forage = setting(data, "/forage/die", list_of(whole_number(0, 1000)));
  rules.forage_points = setting(data, "/forage/points", whole_number(0, 100));
  rules.winter_forage_percent = setting(data, "/forage/winter_percent", whole_number(0, 100));
  rules.lost_on = setting(data, "/hazards/lost", whole_number(0, 6));
  rules.night_encounter_on = setting(data, "/hazards/night", whole_number(0, 6));
  for (const auto& list : data.at("symbols").items()) {
    for (const std::string& word : setting(data, "/symbols/" + list.key(), list_of(word_for(fold)))) {
      rules.symbols[word] = site_named(list.key());
    }
  }
  rules.garrison = setting(data, "/tithe/garrison", whole_number(0, 100'000));
  rules.tithe_every = setting(data, "/tithe/every", whole_number(1, 1000));
  for (const std::string size : {"hamlet", "village", "town", "city"}) {
    rules.tithe[size] = setting(data, "/tithe/rations/" + size, whole_number(0, 1'000'000));
  }
  return rules;
}

std::vector<std::string> map_word_meanings() {
  std::vector<std::string> headings;
  for (const auto& entry : all_word_meanings()) headings.push_back(entry.first);
  return headings;
}

std::string map_word_form(std::string_view word) {
  std::string form = fold(trim(word));
  std::ranges::replace(form, '-', '_');
  return form;
}

MapWords map_words_from(const Json& data) {
  const MapWords meanings = all_word_meanings();
  const auto meaning_named = [&](std::string_view heading) {
    if (const auto found = meanings.find(map_word_form(heading)); found != meanings.end()) return found->second;
    throw unknown_word("meaning", heading, map_word_meanings());
  };
  MapWords words;
  for (const auto& list : data.at("words").items()) {
    const MapWord meaning = meaning_named(list.key());
    for (const std::string& word : setting(data, "/words/" + list.key(), list_of(word_for(map_word_form)))) {
      words[word] = meaning;
    }
  }
  const Json own = data.value("meanings", Json::object());
  for (const auto& word : own.items()) {
    const std::string path = (Json::json_pointer("/meanings") / word.key()).to_string();
    words[map_word_form(word.key())] = setting(data, path, word_for(meaning_named));
  }
  return words;
}

}  // namespace muster::world
