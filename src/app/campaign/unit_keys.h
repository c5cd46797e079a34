#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/campaign/action.h"
#include "battle/setup.h"
#include "campaign/company/roster.h"

// What a player can say of a unit or person, in a command's options or in a row of CSV.
namespace muster::app::company {

// The keys that a scenario's unit shares.
std::vector<Parameter> arms_parameters();
// Those, and the captain, status, role, injuries, resources and notes.
std::vector<Parameter> unit_parameters();

battle::Ruleset battle_rules(const campaign::Campaign& campaign);
campaign::Arms arms_of(const battle::Unit& unit, const battle::Ruleset& rules);
// The unit's keys in a scenario.
Json arms_keys(const campaign::Arms& arms);
// `held` with whatever the arguments change, under this campaign's battle rules. Throws InputError.
campaign::Arms chosen_arms(const campaign::Campaign& campaign, const Json& arguments, const campaign::Arms& held = {});
// The words for training, the lowest first.
std::vector<std::string> training_ladder(const campaign::Campaign& campaign);
// After a house rule: reads each unit's arms afresh. Throws InputError if the rules cannot be played, or lack them.
void adopt_battle_rules(campaign::Campaign& campaign);

// Sets what unit_parameters say, without saving the unit. A captain who is not on the roster yet joins it.
void apply_unit_keys(campaign::Campaign& campaign, campaign::Unit& unit, const Json& arguments);

// "rations=70", "70 rations" or "rations": the name, and the number if there is one.
std::pair<std::string, std::optional<double>> name_and_number(std::string_view typed);

}  // namespace muster::app::company
