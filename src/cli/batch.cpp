#include "cli/front_commands.h"

namespace muster::cli {

std::vector<app::Command> batch_commands() { return {}; }

}  // namespace muster::cli
