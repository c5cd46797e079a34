#include "app/commands.h"

namespace muster::app {

std::vector<Command> campaign_commands() { return {}; }

}  // namespace muster::app
