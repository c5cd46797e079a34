#pragma once

#include <vector>

#include "app/commands.h"

// Commands that hold the terminal for a while, or speak of it, and so belong to this front and not to the facade.
namespace muster::cli {

std::vector<app::Command> play_commands();
std::vector<app::Command> serve_commands();
std::vector<app::Command> batch_commands();
app::Command manual_command();
app::Command complete_command();

}  // namespace muster::cli
