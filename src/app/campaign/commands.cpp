#include "app/commands.h"

#include <algorithm>
#include <iterator>

#include "app/campaign/areas.h"

namespace muster::app {

std::vector<Command> campaign_commands() {
  using namespace company;
  std::vector<Command> all;
  for (const auto commands : {status_commands, supply_commands, time_commands, history_commands}) {
    std::ranges::move(commands(), std::back_inserter(all));
  }
  return all;
}

}  // namespace muster::app
