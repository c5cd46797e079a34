#pragma once

#include <string_view>
#include <vector>

#include "app/command.h"

namespace muster::app {

// The commands of one area, under the heading that `muster --help` gives them.
struct Area {
  std::string_view heading;
  std::vector<Command> commands;
};

const std::vector<Area>& areas();
// Null if there is none of that name.
const Command* find_command(std::string_view name);

// Each is defined in its area's folder.
std::vector<Command> battle_commands();
std::vector<Command> dice_commands();
std::vector<Command> library_commands();
std::vector<Command> campaign_commands();
std::vector<Command> annals_commands();
std::vector<Command> oracle_commands();
std::vector<Command> map_commands();
std::vector<Command> faction_commands();

}  // namespace muster::app
