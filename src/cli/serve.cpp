#include "cli/front_commands.h"

namespace muster::cli {

std::vector<app::Command> serve_commands() { return {}; }

}  // namespace muster::cli
