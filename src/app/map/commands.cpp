#include "app/commands.h"

#include "app/map/map_files.h"

namespace muster::app {

std::vector<Command> map_commands() { return maps::map_file_commands(); }

}  // namespace muster::app
