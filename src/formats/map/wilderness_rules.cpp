#include "formats/map/wilderness_rules.h"

#include "base/embedded.h"
#include "base/text.h"

namespace muster::formats {
namespace {

template <std::size_t count>
std::vector<std::string> words_of(const std::array<std::string_view, count>& names) {
  return {names.begin(), names.end()};
}

template <typename Read>
auto read_die(const Node& list, Read read) {
  std::vector<decltype(read(list))> faces;
  for (const Node& face : list.items()) faces.push_back(read(face));
  if (faces.empty()) throw list.error("a die must have at least one face");
  return faces;
}

world::NextHex read_next_hex(const Node& face) {
  std::vector<std::string> known = words_of(world::terrain_names);
  known.front() = "same";
  known.emplace_back("pool");
  const std::size_t index = face.one_of(known, "terrain");
  return index + 1 == known.size() ? world::NextHex{.pool = true} : world::NextHex{world::Terrain(index)};
}

void read_travel(const Node& root, world::Wilderness& rules) {
  constexpr int dearest = world::dearest_hex / 2;
  const Node travel = root["travel"];
  travel.allow_only({"miles", "points", "mounted_points", "slowed_by", "road", "crossing", "river", "unknown"});
  rules.miles = travel["miles"].integer(1, 1000);
  rules.points = travel["points"].integer(1, 100);
  rules.mounted_points = travel["mounted_points"].integer(1, 100);
  rules.slowed_by = travel["slowed_by"].integer(0, 100);
  rules.road_cost = travel["road"].integer(1, dearest);
  rules.crossing_cost = travel["crossing"].integer(1, dearest);
  rules.river_cost = travel["river"].integer(0, dearest);
  rules.unknown_cost = travel["unknown"].integer(1, dearest);
  root["terrain"].allow_only({world::terrain_names.begin() + 1, world::terrain_names.end() - 1});
  for (const Node& terrain : root["terrain"].entries()) {
    terrain.allow_only({"cost", "forage", "rough", "lookout"});
    rules.terrain[static_cast<std::size_t>(world::terrain_named(terrain.key()))] = {
        terrain["cost"].integer(1, dearest), terrain["forage"].integer(0, 1'000'000), terrain["rough"].flag(),
        terrain["lookout"].flag()};
  }
}

void read_wilderness_dice(const Node& root, world::Wilderness& rules) {
  const auto discovery = [](const Node& face) {
    return world::Discovery(face.one_of(words_of(world::discovery_names)));
  };
  const Node explore = root["explore"];
  explore.allow_only({"next_hex", "discovery", "feature"});
  rules.next_hex = read_die(explore["next_hex"], read_next_hex);
  rules.discovery = read_die(explore["discovery"], discovery);
  rules.feature = read_die(explore["feature"], discovery);

  const Node weather = root["weather"];
  const std::vector<std::string> skies = words_of(world::weather_names);
  weather.allow_only({"die", "winter", "modifier"});
  weather["modifier"].allow_only(skies);
  rules.weather = read_die(weather["die"], [&](const Node& face) { return world::Weather(face.one_of(skies)); });
  rules.winter_weather = weather["winter"].integer(-100, 100);
  for (std::size_t i = 0; i < skies.size(); ++i) {
    rules.weather_modifier[i] = weather["modifier"][skies[i]].integer(-100, 100);
  }

  const Node forage = root["forage"];
  forage.allow_only({"die", "points", "winter_percent"});
  rules.forage = read_die(forage["die"], [](const Node& face) { return face.integer(0, 1000); });
  rules.forage_points = forage["points"].integer(0, 100);
  rules.winter_forage_percent = forage["winter_percent"].integer(0, 100);

  root["hazards"].allow_only({"lost", "night"});
  rules.lost_on = root["hazards"]["lost"].integer(0, 6);
  rules.night_encounter_on = root["hazards"]["night"].integer(0, 6);
}

world::MapWords all_word_meanings() {
  world::MapWords meanings{{"ignored", {}}, {"crossing", {.crossing = true}}, {"pool", {.pool = true}}};
  for (std::size_t i = 1; i < world::terrain_names.size(); ++i) {
    meanings[std::string(world::terrain_names[i])] = {world::Terrain(i)};
    meanings[std::string(world::terrain_names[i]) + "_background"] = {world::Terrain(i), true};
  }
  for (std::size_t i = 1; i < world::site_names.size(); ++i) {
    meanings[std::string(world::site_names[i])] = {.site = world::Site(i)};
  }
  for (std::size_t i = 0; i < world::line_names.size(); ++i) {
    meanings[std::string(world::line_names[i])] = {.line = world::Line(i)};
  }
  return meanings;
}

world::MapWords read_map_words(const Node& root) {
  const world::MapWords meanings = all_word_meanings();
  std::vector<std::string> headings;
  for (const auto& entry : meanings) headings.push_back(entry.first);
  root["words"].allow_only(headings);
  world::MapWords words;
  for (const Node& list : root["words"].entries()) {
    for (const Node& word : list.items()) words[key_form(word.name())] = meanings.at(list.key());
  }
  for (const Node& word : root["meanings"].entries()) {
    const auto meaning = meanings.find(key_form(word.text()));
    if (meaning == meanings.end()) throw unknown_word("meaning", word.text(), headings).at(word.place());
    words[word.key()] = meaning->second;
  }
  return words;
}

}  // namespace

world::Wilderness read_wilderness(const Document& house_rules) {
  Document document = read_toml(*embedded_file("data/wilderness.toml"), "the wilderness rules");
  document.merge(house_rules);
  const Node root(document);
  root.allow_only({"travel", "terrain", "explore", "weather", "forage", "hazards", "words", "meanings"});
  world::Wilderness rules;
  read_travel(root, rules);
  read_wilderness_dice(root, rules);
  rules.words = read_map_words(root);
  return rules;
}

}  // namespace muster::formats
