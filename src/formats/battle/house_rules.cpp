#include "formats/battle/house_rules.h"

#include <algorithm>

#include "base/text.h"
#include "formats/battle/ruleset.h"

namespace muster::formats {
namespace {

// The comment lines just above a line of the default rules.
std::string comment_above(const std::vector<std::string_view>& lines, int line) {
  std::string comment;
  for (int above = line - 2; above >= 0 && lines[above].starts_with("# "); --above) {
    comment.insert(0, std::string(lines[above].substr(2)) + (comment.empty() ? "" : " "));
  }
  return comment;
}

std::string section_of(const std::vector<std::string_view>& lines, int line) {
  while (line > 0 && !lines[line - 1].starts_with("## ")) --line;
  return line > 0 ? std::string(lines[line - 1].substr(3)) : "";
}

// One, or a list of them.
bool is_numbers(const Json& value) {
  return value.is_number() ||
         (value.is_array() && std::all_of(value.begin(), value.end(), [](const Json& one) { return one.is_number(); }));
}

}  // namespace

Json describe_house_rules(const Document& complete) {
  const auto lines = split(default_rules_text(), '\n');
  std::multimap<int, Json> by_line;
  const auto describe = [&](const Node& standard, const Node& current, const std::string& key, int table_line) {
    const bool has_choices = rule_choices().contains(key);
    if (!has_choices && !standard.json().is_boolean() && !is_numbers(standard.json())) return;
    const int line = standard.place().line;
    const std::string help = comment_above(lines, line);
    Json rule = {{"key", key},
                 {"section", section_of(lines, line)},
                 {"help", help.empty() ? comment_above(lines, table_line) : help},
                 {"value", (current ? current : standard).json()},
                 {"default", standard.json()}};
    if (has_choices) rule["choices"] = rule_choices().at(key);
    by_line.emplace(line, std::move(rule));
  };
  for (const Node& entry : Node(default_rules()).entries()) {
    const Node current = Node(complete)[entry.key()];
    describe(entry, current, entry.key(), 0);
    if (!entry.json().is_object()) continue;
    for (const Node& inner : entry.entries()) {
      describe(inner, current[inner.key()], entry.key() + "." + inner.key(), entry.place().line);
    }
  }
  Json rules = Json::array();
  for (auto& [line, rule] : by_line) rules.push_back(std::move(rule));
  return rules;
}

}  // namespace muster::formats
