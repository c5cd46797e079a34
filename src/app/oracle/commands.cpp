#include "app/commands.h"

#include <algorithm>

#include "app/oracle/consulting.h"

namespace muster::app {

std::vector<Command> oracle_commands() {
  std::vector<Command> commands;
  for (const auto part :
       {referee::question_commands, referee::thread_commands, referee::generator_commands, referee::table_commands}) {
    std::ranges::move(part(), std::back_inserter(commands));
  }
  return commands;
}

}  // namespace muster::app
