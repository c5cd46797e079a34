#pragma once

#include <vector>

#include "app/campaign/action.h"

namespace muster::app::annals {

std::vector<Command> entry_commands();
std::vector<Command> page_commands();
std::vector<Command> search_commands();
std::vector<Command> export_commands();
std::vector<Command> shelf_commands();

}  // namespace muster::app::annals
