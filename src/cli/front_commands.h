#pragma once

#include <vector>

#include "app/commands.h"

// Commands that hold the terminal for a while, and so belong to this front and not to the facade.
namespace muster::cli {

std::vector<app::Command> play_commands();
std::vector<app::Command> serve_commands();
std::vector<app::Command> batch_commands();

}  // namespace muster::cli
