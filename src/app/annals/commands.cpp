#include "app/commands.h"

namespace muster::app {

std::vector<Command> annals_commands() { return {}; }

}  // namespace muster::app
