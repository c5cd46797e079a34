#include "formats/battle/phrase.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "base/text.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"

namespace muster::formats {
namespace {

using battle::Kind;

// Each word or pair of words that a phrase may hold, with the keys it sets.
using Vocabulary = std::map<std::string, Json>;

Vocabulary vocabulary_of(const battle::Ruleset& rules, Kind kind) {
  Vocabulary words;
  for (const char* filler : {"with", "and", "in", "a", "an", "the", "of", "armor", "armored"})
    words[filler] = Json::object();
  for (const char* flag : {"shield", "cover", "fortified", "surprised", "hidden", "flanking", "hungry", "terrifying"}) {
    words[flag] = {{flag, true}};
  }
  words["shields"] = words["shield"];
  words["holding"] = {{"orders", "hold"}};
  words["advancing"] = {{"orders", "advance"}};
  for (const char* stance : {"defensive", "balanced", "aggressive"}) words[stance] = {{"stance", stance}};
  if (kind == Kind::mass) {
    for (const auto& trait : rules.traits) words.try_emplace(trait.name, Json{{"traits", {trait.name}}});
  }
  for (const auto& grade : rules.training) words[grade.name] = {{"training", grade.name}};
  for (const auto& armor : rules.armors) words[armor.name] = {{"armor", armor.name}};
  for (const auto& weapon : rules.weapons) words[weapon.name] = words[weapon.name + "s"] = {{"weapon", weapon.name}};
  for (const auto& type : rules.types) words[type.name] = {{"type", type.name}};
  words["no armor"] = {{"armor", "none"}};
  for (const auto& [alias, meaning] : rules.aliases) {
    Json keys = Json::object();
    for (const std::string_view word : split(meaning, ',')) {
      if (const auto known = words.find(std::string(trim(word))); known != words.end()) keys.update(known->second);
    }
    words.try_emplace(alias, keys);
  }
  return words;
}

void refuse_near_miss(const std::string& word, const Vocabulary& vocabulary) {
  // Common names for a foe, which are no slips for "riders" or "horse".
  if (word == "raiders" || word == "raider" || word == "horde") return;
  for (const auto& [known, keys] : vocabulary) {
    const std::size_t slips_allowed = std::min(word.size(), known.size()) < 4 ? 0 : word.size() < 7 ? 1 : 2;
    if (!keys.empty() && edit_distance(word, known) <= slips_allowed) throw unknown_word("word", word, {known});
  }
}

void set_keys(Json& unit, const Json& keys, const battle::Ruleset& rules) {
  const auto shoots = [&](const Json& weapon) {
    return std::ranges::find(rules.weapons, weapon.get<std::string>(), &battle::Weapon::name)->missile;
  };
  for (const auto& [key, value] : keys.items()) {
    if (key == "traits") {
      unit[key].push_back(value.front());
    } else if (key == "weapon" && unit.contains(key) && shoots(unit[key]) && !shoots(value)) {
      unit["sidearm"] = value;
    } else if (unit.contains(key) && unit[key] != value) {
      throw InputError(fmt::format("it has two kinds of {}: {} and {}", key, unit[key].dump(), value.dump()),
                       "Keep one.");
    } else {
      unit[key] = value;
    }
  }
}

std::vector<std::string> words_of_phrase(std::string_view phrase) {
  std::string spaced;
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    const bool within_number = i > 0 && i + 1 < phrase.size() &&
                               std::isdigit(static_cast<unsigned char>(phrase[i - 1])) != 0 &&
                               std::isdigit(static_cast<unsigned char>(phrase[i + 1])) != 0;
    if (phrase[i] != ',' || !within_number) spaced += phrase[i] == ',' ? ' ' : phrase[i];
  }
  std::vector<std::string> words;
  for (const std::string_view word : split(spaced, ' ')) {
    if (!trim(word).empty()) words.emplace_back(trim(word));
  }
  return words;
}

// A weapon alone, as in "12 crossbows", implies the type that carries it.
void imply_type(Json& unit, const battle::Ruleset& rules) {
  if (unit.contains("type") || !unit.contains("weapon")) return;
  for (const battle::TroopType& type : rules.types) {
    if (!type.mounted && std::ranges::count(type.weapons, unit["weapon"].get<std::string>()) > 0)
      unit["type"] = type.name;
  }
}

std::string training_word(const battle::Unit& unit, const battle::Ruleset& rules) {
  const auto grade = std::ranges::find(rules.training, unit.training, &battle::Grade::value);
  return grade == rules.training.end() ? fmt::format("training {}", unit.training) : grade->name;
}

std::string describe_strength_points(const battle::Unit& unit) {
  std::string text = unit.count > 0 ? with_commas(unit.count) + " strong, " : "";
  text += unit.size > 0
              ? fmt::format("SP {} = T {} + L {} + Q {}", unit.strength, unit.size, unit.leadership, unit.quality)
              : fmt::format("SP {}, L {}", unit.strength, unit.leadership);
  if (unit.size == 0 && !unit.morale_from_strength) text += fmt::format(", Q {}", unit.quality);
  return text + (unit.tiny ? ", tiny" : "") + (unit.terrifying ? ", terrifying" : "");
}

}  // namespace

Json unit_from_phrase(std::string_view phrase, const battle::Ruleset& rules, Kind kind) {
  constexpr std::size_t longest_phrase = 500;
  if (phrase.size() > longest_phrase) throw InputError("a unit's description is over 500 letters", "Shorten it.");
  const Vocabulary vocabulary = vocabulary_of(rules, kind);
  const std::vector<std::string> words = words_of_phrase(phrase);
  Json unit = Json::object();
  std::vector<std::string> own_name;
  std::string troops;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (const auto count = parse_integer(words[i])) {
      set_keys(unit, {{"count", *count}}, rules);
      continue;
    }
    auto known = vocabulary.find(i + 1 < words.size() ? word_form(words[i] + " " + words[i + 1]) : "");
    if (known != vocabulary.end()) ++i;
    if (known == vocabulary.end()) known = vocabulary.find(word_form(words[i]));
    if (known == vocabulary.end()) {
      refuse_near_miss(word_form(words[i]), vocabulary);
      own_name.push_back(words[i]);
      continue;
    }
    set_keys(unit, known->second, rules);
    if (known->second.contains("type") || (troops.empty() && known->second.contains("weapon"))) troops = known->first;
  }
  if (kind != Kind::duel && !unit.contains("count")) {
    throw InputError("it does not say how many", "Begin with a number, as in \"10 trained spearmen, medium armor\".");
  }
  if (kind != Kind::duel) imply_type(unit, rules);
  if (kind == Kind::mass && !unit.contains("training")) unit["training"] = rules.defaults.at("training");
  if (troops.empty() || (kind == Kind::duel && !unit.contains("type")))
    troops = kind == Kind::duel ? "fighter" : rules.defaults.at("type");
  unit["name"] = capitalised(own_name.empty() ? troops : join(own_name, " "));
  return unit;
}

Document scenario_from_phrases(const std::vector<std::string>& sides, const battle::Ruleset& rules, Kind kind) {
  Document scenario{.root = {{"kind", kind_name(kind)}, {"unit", Json::array()}}};
  Json& units = scenario.root["unit"];
  std::set<std::string> taken;
  for (const std::string& side : sides) {
    const std::size_t first_of_side = units.size();
    for (const std::string_view phrase : split(side, '+')) {
      const Place place{fmt::format("\"{}\"", trim(phrase))};
      scenario.places[fmt::format("/unit/{}", units.size())] = place;
      try {
        units.push_back(unit_from_phrase(phrase, rules, kind));
      } catch (const InputError& error) {
        throw error.at(place);
      }
      const std::string stem = units.back()["name"];
      std::string name = stem;
      for (int other = 2; !taken.insert(fold(name)).second; ++other) name = fmt::format("{} ({})", stem, other);
      units.back()["name"] = name;
      units.back()["side"] = units[first_of_side]["name"];
    }
  }
  return scenario;
}

std::string describe_unit(const battle::Unit& unit, const battle::Setup& setup) {
  if (setup.kind == Kind::mass) return describe_strength_points(unit);
  std::vector<std::string> parts = {training_word(unit, setup.rules)};
  if (setup.kind == Kind::skirmish)
    parts[0] = fmt::format("{} {} {}", with_commas(unit.count), parts[0], unit.type.name);
  if (setup.kind == Kind::duel || unit.type.weapons.size() > 1 || unit.weapon.name != unit.type.weapons[0]) {
    parts.push_back(unit.weapon.name);
  }
  parts.push_back(unit.armor.name == "none" ? "no armor" : unit.armor.name + " armor");
  if (unit.shield) parts.emplace_back("shields");
  if (unit.piercing > 0) parts.push_back(fmt::format("piercing {}", unit.piercing));
  if (unit.hungry) parts.emplace_back("hungry");
  return join(parts, ", ");
}

}  // namespace muster::formats
