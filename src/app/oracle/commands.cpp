#include "app/commands.h"

namespace muster::app {

std::vector<Command> oracle_commands() { return {}; }

}  // namespace muster::app
