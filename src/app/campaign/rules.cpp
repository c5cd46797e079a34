// House rules.
#include <fmt/format.h>

#include <algorithm>

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/house_rules.h"
#include "campaign/frame/entries.h"
#include "formats/campaign/default_rules.h"
#include "formats/document.h"

namespace muster::app::company {
namespace {

using namespace campaign;

void list_rules(Json& list, const std::string& key, const Json& value, const Json& defaults) {
  if (!value.is_object())
    return list.push_back({{"key", key}, {"value", value}, {"default", defaults}, {"changed", value != defaults}});
  for (const auto& item : value.items()) {
    list_rules(list, key + "." + item.key(), item.value(),
               defaults.is_object() ? defaults.value(item.key(), Json()) : Json());
  }
}

Json rules_view(const Campaign& campaign, const Json& arguments) {
  const std::string prefix = formats::key_form(arguments.value("key", ""));
  Json all = Json::array();
  const std::vector<std::string> sections = formats::campaign_rule_sections();
  for (const std::string& section : sections) {
    Json own = Json::array();
    list_rules(own, section, campaign.rules(section), campaign.default_rules(section));
    std::map<std::string, std::string> help = formats::campaign_rule_help(section);
    for (Json& rule : own) {
      std::string path = rule.value("key", "").substr(section.size());
      std::ranges::replace(path, '.', '/');
      while (!path.empty() && !help.contains(path)) path.erase(path.rfind('/'));
      rule["help"] = help[path];
      all.push_back(std::move(rule));
    }
  }
  Json rules = Json::array();
  for (Json& rule : all) {
    if (rule.value("key", "").starts_with(prefix) && (rule["changed"] || !arguments.value("changed", false)))
      rules.push_back(std::move(rule));
  }
  if (rules.empty() && !arguments.contains("changed")) throw unknown_word("section of the rules", prefix, sections);
  return {{"rules", rules}, {"sections", sections}};
}

std::string show_rules(const Json& data, const Style& style) {
  std::string text;
  for (const Json& rule : data["rules"]) {
    const std::string was = rule["default"].is_null()
                                ? "  (a house rule)"
                                : fmt::format("  (a house rule; by default {})", rule["default"].dump());
    text += fmt::format("{} = {}{}\n", rule.value("key", ""), style(Ink::bold, rule["value"].dump()),
                        rule["changed"] ? style(Ink::yellow, was) : "  " + style(Ink::faint, rule.value("help", "")));
  }
  return text.empty() ? "There are no house rules.\n" : text;
}

Json overrule(Campaign& campaign, const Json& arguments, const Json& value) {
  constexpr std::size_t most_steps = 8;
  const std::string key = formats::key_form(arguments["key"].get<std::string>());
  const std::vector<std::string_view> steps = split(key, '.');
  if (steps.size() > most_steps || steps[0] == "calendar")
    throw unknown_word("rule", key, formats::campaign_rule_sections());
  const std::string section(steps[0]);
  Json patch = value;
  for (auto step = steps.rbegin(); step + 1 != steps.rend(); ++step)
    patch = Json::object({{std::string(*step), patch}});
  const Json before = campaign.get(house_rules_kind, section);
  change_house_rules(campaign, section, patch);
  if (section == "battle") adopt_battle_rules(campaign);
  if (value.is_null() && campaign.get(house_rules_kind, section) == before)
    throw InputError(fmt::format("there is no house rule on {}", key));
  record_line(campaign,
              {"rules", value.is_null() ? fmt::format("From today, {} is by the book again.", key)
                                        : fmt::format("From today, a house rule: {} = {}.", key, value.dump())});
  return {{"key", key}, {"value", value}};
}

Json set_rule(Campaign& campaign, const Json& arguments) {
  const std::string typed = arguments["value"];
  const Json value = formats::document_of(Json::accept(typed) ? Json::parse(typed) : Json(typed)).root;
  return overrule(campaign, arguments, value);
}

}  // namespace

std::vector<Command> rules_commands() {
  const Parameter key{"key", Takes::text, "The rule, such as company.food.mount", Given::position};
  return {
      campaign_view("rules list", "List the campaign's rules",
                    {{"key", Takes::text, "Only those that begin so, such as company.morale", Given::optional_position},
                     {"changed", Takes::flag, "Only the house rules"}},
                    rules_view, show_rules),
      campaign_action("rules set", "Make a house rule, from today on",
                      {key, {"value", Takes::text, "A number, true or false, a word, or JSON", Given::position}},
                      set_rule),
      campaign_action("rules reset", "Drop a house rule, or all of a section's", {key},
                      [](Campaign& campaign, const Json& arguments) { return overrule(campaign, arguments, nullptr); }),
  };
}

}  // namespace muster::app::company
