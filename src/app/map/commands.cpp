#include "app/commands.h"

namespace muster::app {

std::vector<Command> map_commands() { return {}; }

}  // namespace muster::app
