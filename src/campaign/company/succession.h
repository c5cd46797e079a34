#pragma once

#include <optional>
#include <string>

#include "campaign/company/roster.h"

// Who commands the company. It is whoever was last given the role, so there is never more than one.
namespace muster::campaign {

inline constexpr const char* commander_role = "commander";

// They may be dead or gone, until another takes their place.
std::optional<Unit> last_commander(const Campaign& campaign);
// For a person who has just been given the role. A commander who is still with the company steps down to captain.
void pass_command_to(Campaign& campaign, const Unit& person);
// To be called after a named person's death has been told. If they commanded, the company's morale falls.
void mourn(Campaign& campaign, const std::string& person);
void rename_commander(Campaign& campaign, const std::string& from, const std::string& to);

}  // namespace muster::campaign
