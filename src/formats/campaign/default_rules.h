#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace muster::formats {

// The campaign's built-in rules: data/campaign/SECTION.toml, read when first asked for. Two more sections are kept
// elsewhere: "battle" and "calendar". Throws InputError for an unknown section.
const Json& default_campaign_rules(std::string_view section);

// What the comments in that file say of each rule, by paths such as "/food/mount".
std::map<std::string, std::string> campaign_rule_help(std::string_view section);

// The sections that house rules can change.
std::vector<std::string> campaign_rule_sections();

}  // namespace muster::formats
