#pragma once

#include <string>
#include <vector>

#include "app/campaign/action.h"
#include "campaign/company/detachments.h"

// What the company's commands share.
namespace muster::app::company {

// Each is defined in the file of its name.
std::vector<Command> aftermath_commands();
std::vector<Command> agreements_commands();
std::vector<Command> books_commands();
std::vector<Command> calendar_commands();
std::vector<Command> engagement_commands();
std::vector<Command> history_commands();
std::vector<Command> holdings_commands();
std::vector<Command> keeping_commands();
std::vector<Command> muster_commands();
std::vector<Command> parties_commands();
std::vector<Command> prisoners_commands();
std::vector<Command> roster_commands();
std::vector<Command> rules_commands();
std::vector<Command> status_commands();
std::vector<Command> supply_commands();
std::vector<Command> time_commands();

inline constexpr Parameter reason_parameter{"reason", Takes::text, "Why, for the annals"};
inline constexpr Parameter anyway_parameter{"anyway", Takes::flag, "Take more than the settlement can spare"};
inline constexpr Parameter no_events_parameter{"no_events", Takes::flag, "Roll nothing; upkeep still applies"};
inline constexpr Parameter push_on_parameter{"push_on", Takes::flag, "Go hungry or unpaid instead of stopping"};

std::vector<Parameter> joined(std::vector<Parameter> first, const std::vector<Parameter>& rest);
// The end of a line for the annals: a full stop, after the player's reason if there is one.
std::string ending(const Json& arguments);

// A party with what follows from it: its date, daily rations, days of food and next pay.
Json party_json(const campaign::Campaign& campaign, const campaign::Party& party);
Json unit_json(const campaign::Campaign& campaign, const campaign::Unit& unit);
// One line on such a party's food and pay.
std::string upkeep_line(const Json& party, const Style& style);

// An action that replies with upkeep_reply, and shows its lines and then that upkeep.
Command upkeep_action(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                      Json (*run)(campaign::Campaign& campaign, const Json& arguments));
std::string show_with_upkeep(const Json& data, const Style& style);
// {"party", "before"}: party_json after the action, and before it if the party was there.
Json upkeep_reply(const campaign::Campaign& campaign, std::string_view party_id);

// By no_events_parameter and push_on_parameter.
campaign::Advance chosen_way_of_living(const Json& arguments);
Json advance_reply(const campaign::Campaign& campaign, std::string_view party_id, const campaign::Advanced& advanced,
                   int days_asked);
std::string show_advance(const Json& data, const Style& style);

// The "unit" arguments: "Pikes", or "10 Pikes".
std::vector<campaign::Draft::People> chosen_people(const campaign::Campaign& campaign, const Json& arguments);
// Sets the unit keys and "count" by ruling, and saves the unit.
void amend_unit(campaign::Campaign& campaign, campaign::Unit& unit, const Json& arguments);

}  // namespace muster::app::company
