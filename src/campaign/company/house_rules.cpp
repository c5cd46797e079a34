#include "campaign/company/house_rules.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/text.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {
namespace {

constexpr double largest_rule = 1'000'000;

// `defaults` is what the rule was. A table within a table is a list by name, such as prices, and may gain names.
void check_shape(const Json& value, const Json& defaults, const std::string& path, int depth) {
  if (defaults.is_number() ? !value.is_number() : value.type() != defaults.type()) {
    throw InputError(fmt::format("{} must be {} {}, like {}", path, defaults.is_structured() ? "an" : "a",
                                 defaults.type_name(), defaults.dump()));
  }
  if (value.is_number() && !(std::abs(value.get<double>()) <= largest_rule)) {
    throw InputError(fmt::format("{} must be within {} of 0", path, with_commas(static_cast<int>(largest_rule))));
  }
  if (!value.is_object() || defaults.empty()) return;
  for (const auto& item : value.items()) {
    const bool known = defaults.contains(item.key());
    if (!known && depth < 2) {
      std::vector<std::string> keys;
      for (const auto& other : defaults.items()) keys.push_back(path + "." + other.key());
      throw unknown_word("rule", path + "." + item.key(), keys);
    }
    check_shape(item.value(), known ? defaults[item.key()] : defaults.front(), path + "." + item.key(), depth + 1);
  }
}

void drop_empty_tables(Json& value) {
  if (!value.is_object()) return;
  for (auto item = value.begin(); item != value.end();) {
    drop_empty_tables(*item);
    item = item->is_null() ? value.erase(item) : std::next(item);
  }
  if (value.empty()) value = nullptr;
}

}  // namespace

void change_house_rules(Campaign& campaign, const std::string& section, const Json& patch) {
  const Json& defaults = campaign.default_rules(section);
  Json house = campaign.get(house_rules_kind, section);
  house.merge_patch(patch);
  drop_empty_tables(house);
  // The battle rules have a reader of their own, which allows new types, weapons and armor.
  if (section != "battle" && !house.is_null()) check_shape(house, defaults, section, 0);
  campaign.put(house_rules_kind, section, house);
  for (const auto hook : hooks().rules_changed) hook(campaign, section);
}

void check_company_rules(const Campaign& campaign, std::string_view section) {
  if (section != "company") return;
  const std::set<std::string> signed_rules = {
      "unfed_day", "half_rations", "missed_pay",  "defeat",         "victory", "contract", "rest",  "low",
      "fulfilled", "failed",       "missed_deal", "commander_dead", "word",    "mercy",    "peace", "ceded"};
  const std::set<std::string> from_one = {"every", "die", "most", "half_rations_days", "rest_days", "healing_dice"};
  const Json rules = campaign.rules(section).flatten();
  for (const auto& rule : rules.items()) {
    const auto steps = split(rule.key(), '/');
    const std::string key(steps.at(2));
    const double value = rule.value();
    const bool whole =
        from_one.contains(key) || steps[1] == "morale" || steps[1] == "standing" || steps[1] == "aftermath";
    const double least = from_one.contains(key) ? 1 : 0;
    if (whole && value != std::floor(value))
      throw InputError(fmt::format("company.{}.{} must be a whole number", steps[1], key));
    if (value < least && !signed_rules.contains(key))
      throw InputError(fmt::format("company.{}.{} must be at least {}", steps[1], key, least));
    if (key == "healing_dice" && value > 100) throw InputError("company.aftermath.healing_dice must be 100 at most");
  }
}

}  // namespace muster::campaign
