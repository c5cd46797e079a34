#include "app/commands.h"

#include "app/factions/areas.h"

namespace muster::app {

std::vector<Command> faction_commands() {
  using namespace realms;
  std::vector<Command> all;
  for (const auto area : {overview_commands, fortunes_commands, founding_commands, turn_commands, offer_commands,
                          ruling_commands, playtest_commands}) {
    std::ranges::move(area(), std::back_inserter(all));
  }
  return all;
}

}  // namespace muster::app
