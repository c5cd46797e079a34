#pragma once

#include <string>
#include <vector>

#include "app/command.h"
#include "formats/document.h"

// Where a command's scenario comes from.
namespace muster::app {

inline constexpr Parameter rules_parameter{"rules", Takes::file, "A file of house rules, beneath the scenario's own"};
inline constexpr Parameter battle_parameter{"battle", Takes::integer, "A saved battle's number"};

// `more` after those that give a scenario.
std::vector<Parameter> source_parameters(const std::vector<Parameter>& more, bool or_dice = false);

bool has_source(const Json& arguments);
// With any rules file beneath its own rules. Throws InputError.
formats::Document scenario_from(const Context& context, const Json& arguments);
formats::Document rules_from(const Json& arguments);

// {side: commander}, from the arguments "commanders", an object, and "commander", a list of SIDE=WHO.
Json commanders_from(const Json& arguments);

std::vector<std::string> example_names();
ReplyFile example_file(const std::string& name);
Json list_examples();

}  // namespace muster::app
