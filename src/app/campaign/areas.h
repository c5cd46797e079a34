#pragma once

#include <string>
#include <vector>

#include "app/campaign/action.h"

namespace muster::app::company {

// Each is defined in the file of its name.
std::vector<Command> history_commands();
std::vector<Command> status_commands();
std::vector<Command> supply_commands();
std::vector<Command> time_commands();

// A party with what follows from it: its date, daily rations, days of food and next pay.
Json party_json(const campaign::Campaign& campaign, const campaign::Party& party);
// One line on such a party's food and pay.
std::string upkeep_line(const Json& party, const Style& style);
// An action's lines, then the upkeep of its reply's "party".
std::string show_with_upkeep(const Json& data, const Style& style);
// The reply that goes with it.
Json upkeep_reply(const campaign::Campaign& campaign, std::string_view party_id);

}  // namespace muster::app::company
