#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/setup.h"
#include "formats/document.h"

// The scenario file; docs/scenarios.md describes it.
namespace muster::formats {

// Throws InputError. Keys that mean nothing in this kind of battle are noted in `warnings`.
battle::Setup read_scenario(const Document& scenario, std::vector<std::string>* warnings = nullptr);
battle::Setup read_scenario(const Json& scenario);

// Puts a rules file beneath the scenario's own [rules].
void add_house_rules(Document& scenario, const Document& rules);

// The scenario with every rule and its scale written out, so that nothing in it depends on a default that may change.
Json self_contained(const Document& scenario, const battle::Setup& setup);

// Writes out a mass battle's scale, so that it stays the same when the units change.
void hold_scale(Json& scenario, const battle::Setup& setup);

// In the order of battle::Kind.
std::vector<std::string> kind_names();
std::string_view kind_name(battle::Kind kind);
// As the key `scale` takes it.
Json scale_value(battle::Scale scale);

// The index of the name among `names`, whatever its case or accents. Throws InputError.
int index_of_name(const std::vector<std::string>& names, std::string_view name, std::string_view what);
// The same, with the place of the name in any error.
int index_named(const Node& node, const std::vector<std::string>& names, std::string_view what);

}  // namespace muster::formats
