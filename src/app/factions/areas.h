#pragma once

#include <string>
#include <vector>

#include "app/campaign/action.h"
#include "campaign/factions/offers.h"
#include "campaign/factions/turns.h"

// The factions' commands, and what their files share.
namespace muster::app::realms {

using namespace campaign::politics;
using campaign::Campaign;

std::vector<Command> overview_commands();
std::vector<Command> founding_commands();
std::vector<Command> turn_commands();
std::vector<Command> offer_commands();
std::vector<Command> ruling_commands();
std::vector<Command> fortunes_commands();
std::vector<Command> playtest_commands();

inline constexpr Parameter faction_parameter{"faction", Takes::text, "The faction, or a telling part of its name",
                                             Given::position};
inline constexpr Parameter reveal_parameter{"reveal", Takes::flag,
                                            "Show the truth, even what has not reached the company"};

inline std::string text_of(const Json& object, const char* key) { return object.value(key, ""); }
// The same as it is read aloud, without the brackets of its links.
std::string spoken(const Json& object, const char* key);
// The truth if reveal_parameter asks for it, and otherwise what the company has heard.
Realm realm_shown(const Affairs& affairs, const Json& arguments);

Json faction_report(const Campaign& campaign, const Affairs& affairs, const Realm& realm, const Faction& faction);
// As a scenario's unit, without a side. Throws InputError if the battle rules do not allow such troops.
Json unit_of(const Campaign& campaign, const Troops& troops);
// While outcomes are hidden, and unless `reveal`, an offer has only what its patron would tell.
Json offers_report(const Campaign& campaign, const Affairs& affairs, bool reveal = false);
// Nothing, if there are none.
std::string show_offer_list(const Json& offers, const Style& style);

bool means_nobody(const std::string& typed);
// An integer argument, bounded so loosely that check_faction, which knows the real bounds, is the one to name them.
int figure_given(const Json& arguments, const char* key, int otherwise);
// The number of the asset that is meant by a number or a kind. Throws InputError.
int asset_meant(const Rules& rules, const Faction& faction, const std::string& typed);
// The ratings, liege and other values that `faction add` and `faction set` share. Returns what changed, in phrases.
std::vector<Parameter> faction_keys();
std::vector<std::string> apply_faction_keys(Affairs& affairs, Faction& faction, const Json& arguments);
// Checks the faction, lets the company know, and saves.
void conclude_ruling(Campaign& campaign, Affairs& affairs, const Faction& faction);

}  // namespace muster::app::realms
