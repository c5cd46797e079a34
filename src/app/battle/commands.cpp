#include "app/commands.h"

namespace muster::app {

std::vector<Command> battle_commands() { return {}; }

}  // namespace muster::app
