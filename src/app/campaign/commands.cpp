#include "app/commands.h"

#include <algorithm>
#include <iterator>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::app {

std::vector<Command> campaign_commands() {
  using namespace company;
  std::vector<Command> all;
  for (const auto commands :
       {status_commands, roster_commands, muster_commands, supply_commands, books_commands, time_commands,
        calendar_commands, holdings_commands, agreements_commands, parties_commands, engagement_commands,
        aftermath_commands, prisoners_commands, rules_commands, history_commands, keeping_commands}) {
    std::ranges::move(commands(), std::back_inserter(all));
  }
  return all;
}

std::vector<Parameter> company::joined(std::vector<Parameter> first, const std::vector<Parameter>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

std::string company::ending(const Json& arguments) {
  const std::string reason(trim(arguments.value("reason", "")));
  return reason.empty() ? "." : ": " + campaign::sentence(reason);
}

}  // namespace muster::app
