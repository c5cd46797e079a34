#include "app/oracle/consulting.h"
namespace muster::app::referee {
std::vector<Command> generator_commands() { return {}; }
}  // namespace muster::app::referee
