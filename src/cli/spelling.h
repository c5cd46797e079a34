#pragma once

#include <string>

#include "app/command.h"

// How a command's parameters are typed in a terminal.
namespace muster::cli {

// "--no-events", or the bare name of a positional parameter.
std::string typed_name(const app::Parameter& parameter);
// "N", "FILE" and so on.
std::string value_label(app::Takes takes);
// "--count N", "--json" or "STORE".
std::string typed_form(const app::Parameter& parameter);
// The command with its positional and required parameters: "stores add STORE AMOUNT".
std::string usage_of(const app::Command& command);

}  // namespace muster::cli
