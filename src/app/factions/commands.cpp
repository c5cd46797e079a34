#include "app/commands.h"

namespace muster::app {

std::vector<Command> faction_commands() { return {}; }

}  // namespace muster::app
