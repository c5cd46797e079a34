#include "world/factions/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "dice/distribution.h"

namespace muster::world::factions {
namespace {

constexpr int heaviest_blow = 1000;
constexpr std::size_t most_kinds = 500;

int whole_rule(const Json& value, const std::string& path, int least, int most) {
  if (value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most) return value;
  throw InputError(fmt::format("{} must be a whole number from {} to {}", path, least, with_commas(most)));
}

// One table of the rules, which knows its path for the sake of errors.
struct RuleTable {
  const Json& values;
  std::string path;

  RuleTable operator[](const std::string& key) const { return {values.at(key), path + "." + key}; }

  int whole(const char* key, int least, int most, const Json& otherwise = {}) const {
    return whole_rule(values.value(key, otherwise), path + "." + key, least, most);
  }

  std::string text(const char* key, const std::string& otherwise = "") const {
    const Json value = values.value(key, Json(otherwise));
    if (!value.is_string()) throw InputError(fmt::format("{}.{} must be text", path, key));
    return std::string(trim(value.get_ref<const std::string&>()));
  }

  template <std::size_t Size>
  std::array<int, Size> wholes(const char* key, int least, int most) const {
    const Json& list = values.at(key);
    if (list.size() != Size) throw InputError(fmt::format("{}.{} must be a list of {} numbers", path, key, Size));
    std::array<int, Size> numbers{};
    for (std::size_t i = 0; i < Size; ++i) numbers[i] = whole_rule(list[i], path + "." + key, least, most);
    return numbers;
  }

  void allow_only(const std::vector<std::string>& keys) const {
    for (const auto& item : values.items()) {
      if (std::ranges::find(keys, item.key()) == keys.end()) throw unknown_word("key of " + path, item.key(), keys);
    }
  }
};

Damage damage_rule(const RuleTable& table, const char* key) {
  constexpr double little_work = 1e6;
  const std::string text = table.text(key);
  if (text.empty()) return {};
  Damage damage{dice::parse(text)};
  const auto spread = dice::exact_distribution(*damage.dice, little_work);
  if (!spread || spread->outcomes.front().total < 0 || spread->outcomes.back().total > heaviest_blow) {
    throw InputError(fmt::format("{}.{} must be a few dice that come to between 0 and {}", table.path, key,
                                 with_commas(heaviest_blow)));
  }
  damage.most = static_cast<int>(spread->outcomes.back().total);
  return damage;
}

AssetKind asset_rule(const RuleTable& table, const std::string& key) {
  table.allow_only({"name", "attribute", "needs", "cost", "hp", "against", "damage", "counter", "troops"});
  const std::string own = table.text("attribute", "force");
  return {.name = table.text("name", key),
          .attribute = attributes[word_among("attribute", attribute_names, own)],
          .needs = table.whole("needs", 1, highest_rating, 1),
          .cost = table.whole("cost", 0, heaviest_blow),
          .hp = table.whole("hp", 1, heaviest_blow),
          .against = attributes[word_among("attribute", attribute_names, table.text("against", own))],
          .damage = damage_rule(table, "damage"),
          .counter = damage_rule(table, "counter"),
          .troops = table.text("troops")};
}

GoalKind goal_rule(const RuleTable& table, const std::string& key) {
  table.allow_only({"name", "measure", "amount", "per_rating", "per_wealth", "experience", "weight"});
  return {.name = table.text("name", key),
          .measure = static_cast<Measure>(word_among("measure", measure_names, table.text("measure", "ruling"))),
          .amount = table.whole("amount", 0, 10'000, 0),
          .per_rating = table.whole("per_rating", 0, 100, 0),
          .per_wealth = table.whole("per_wealth", 0, 100, 0),
          .experience = table.whole("experience", 0, 100, 1),
          .weight = table.whole("weight", 0, 100, 0)};
}

Rules::Founding founding_rule(const RuleTable& table) {
  return {table.wholes<3>("ratings", 1, highest_rating), table.whole("assets", 0, 20),
          table.whole("treasure", 0, largest_figure)};
}

template <class Kind>
std::string key_among(const std::map<std::string, Kind>& kinds, std::string_view what, std::string_view typed) {
  const std::string wanted = fold(trim(typed));
  std::vector<std::string> names;
  for (const auto& [key, kind] : kinds) {
    if (key == wanted || fold(kind.name) == wanted) return key;
    names.push_back(kind.name);
  }
  throw unknown_word(what, typed, names);
}

}  // namespace

int word_among(std::string_view what, std::span<const std::string_view> words, std::string_view typed) {
  const auto found = std::ranges::find(words, fold(trim(typed)), fold);
  if (found == words.end()) throw unknown_word(what, typed, {words.begin(), words.end()});
  return static_cast<int>(found - words.begin());
}

Rules::Rules(const Json& settings, int miles_a_hex) : hex_miles(miles_a_hex) {
  const RuleTable all{settings, "factions"};
  const RuleTable month = all["turn"];
  worths = month.wholes<highest_rating>("worths", 1, 1000);
  turn = {month.values.at("ask"),         month.whole("order_die", 1, 100),      month.whole("check_die", 2, 100),
          month.whole("upkeep", 0, 100),  month.whole("move_miles", 1, 100'000), month.whole("repair_cost", 0, 100),
          month.whole("repairs", 1, 100), month.whole("conquest_hp", 1, 100)};
  const RuleTable mood = all["temper"];
  temper = {mood.whole("goal", 1, 1000),       mood.whole("danger", 0, 1000),   mood.whole("whim", 1, 1000),
            mood.whole("boldness", 1, 1000),   mood.whole("mercy", 0, 100),     mood.whole("patience", 1, 1000),
            mood.whole("forgiveness", 0, 100), mood.whole("treachery", 0, 100), mood.whole("base_hp", 1, 100)};
  const RuleTable word = all["news"];
  news = {word.values.at("hidden"), word.whole("miles_a_day", 1, 1000), word.whole("delay_die", 1, 100)};
  const RuleTable hire = all["offers"];
  offers = {hire.values.at("on"),
            hire.whole("chance", 0, 100),
            hire.whole("miles", 0, largest_figure),
            hire.whole("days", 1, 1000),
            hire.whole("fighters_per_hp", 1, 1000),
            hire.whole("most_odds", 1, 1000),
            hire.whole("pay_per_level", 0, 10'000),
            hire.whole("least_standing", -100, 100),
            hire.text("garrison")};
  duchy = founding_rule(all["duchy"]);
  barony = founding_rule(all["barony"]);
  const RuleTable kinds = all["kinds"];
  if (kinds["assets"].values.size() > most_kinds || kinds["goals"].values.size() > most_kinds) {
    throw InputError(fmt::format("the limit is {} kinds of asset and as many of goal", most_kinds));
  }
  for (const auto& item : kinds["assets"].values.items()) {
    assets[item.key()] = asset_rule(kinds["assets"][item.key()], item.key());
  }
  for (const auto& item : kinds["goals"].values.items()) {
    goals[item.key()] = goal_rule(kinds["goals"][item.key()], item.key());
  }
}

std::string Rules::asset_key(std::string_view typed) const { return key_among(assets, "asset", typed); }
std::string Rules::goal_key(std::string_view typed) const { return key_among(goals, "goal", typed); }

const AssetKind& Rules::asset(const std::string& key) const {
  const auto found = assets.find(key);
  if (found != assets.end()) return found->second;
  throw InputError(fmt::format("a faction still has an asset of the kind \"{}\"", key), "Remove that asset first.");
}

}  // namespace muster::world::factions
