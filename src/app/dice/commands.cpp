#include "app/commands.h"

namespace muster::app {

std::vector<Command> dice_commands() { return {}; }

}  // namespace muster::app
