#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "battle/ruleset.h"
#include "formats/document.h"

namespace muster::formats {

// data/rules.toml, comments and all.
std::string_view default_rules_text();
const Document& default_rules();
const battle::Ruleset& default_ruleset();
// The words that a rule may be set to, by its key.
const std::map<std::string, std::vector<std::string>>& rule_choices();

// The defaults with `house_rules` laid over them.
Document complete_rules(const Document& house_rules);
battle::Ruleset read_ruleset(const Document& complete);

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

}  // namespace muster::formats
