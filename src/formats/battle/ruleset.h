#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/ruleset.h"
#include "formats/document.h"

namespace muster::formats {

// data/rules.toml, comments and all.
std::string_view default_rules_text();
const battle::Ruleset& default_ruleset();

// The defaults with `house_rules` laid over them.
Document complete_rules(const Document& house_rules);
battle::Ruleset read_ruleset(const Document& complete);

// Each switch and number of `complete` as {key, section, help, value, choices}, explained by its comment in the
// defaults.
Json describe_house_rules(const Document& complete);

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Named& item : items) names.push_back(item.name);
  return names;
}

}  // namespace muster::formats
