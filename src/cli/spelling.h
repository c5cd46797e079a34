#pragma once

#include <string>
#include <string_view>

#include "app/command.h"

// How a command's parameters are typed in a terminal.
namespace muster::cli {

// Whether the next word is the campaign's file.
bool names_campaign(std::string_view word);
// Of our own words, which are ASCII.
std::string in_capitals(std::string_view words);

// "--no-events", or the bare name of a positional parameter.
std::string typed_name(const app::Parameter& parameter);
// "N", "FILE" and so on.
std::string value_label(app::Takes takes);
// "--count N", "--json" or "STORE".
std::string typed_form(const app::Parameter& parameter);
// The command with its positional and required parameters: "stores add STORE AMOUNT".
std::string usage_of(const app::Command& command);

}  // namespace muster::cli
