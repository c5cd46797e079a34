#include "app/commands.h"

namespace muster::app {

std::vector<Command> library_commands() { return {}; }

}  // namespace muster::app
