#include "app/commands.h"

#include <algorithm>
#include <iterator>

#include "app/annals/areas.h"

namespace muster::app {

std::vector<Command> annals_commands() {
  using namespace annals;
  std::vector<Command> all;
  for (const auto commands : {entry_commands, search_commands, page_commands, export_commands, shelf_commands}) {
    std::ranges::move(commands(), std::back_inserter(all));
  }
  return all;
}

}  // namespace muster::app
