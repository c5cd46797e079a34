#pragma once

#include <vector>

#include "app/campaign/action.h"
#include "campaign/map/atlas.h"

namespace muster::app::maps {

// Each is defined in the file of its name.
std::vector<Command> view_commands();
std::vector<Command> chart_commands();
std::vector<Command> edit_commands();
std::vector<Command> march_commands();
std::vector<Command> encounter_commands();
std::vector<Command> parley_commands();
std::vector<Command> fight_commands();
std::vector<Command> settle_commands();
std::vector<Command> picture_commands();
std::vector<Command> exchange_commands();

inline constexpr Parameter unknown_parameter{"unknown", Takes::flag, "Also show what the company does not know"};

// The hex that an argument names, or where the chosen party stands if it is not given.
Hex hex_given(const campaign::Campaign& campaign, const Json& arguments, const char* name);
std::vector<Hex> hexes_given(const campaign::Campaign& campaign, const Json& arguments, const char* name);

// The "holder" argument; empty for "nobody".
std::string holder_given(const Json& arguments);

// {"party"}, as party_report gives it.
Json party_reply(const campaign::Campaign& campaign, const std::string& party);
// An action's lines, why it stopped, and where its party now stands.
std::string show_with_party(const Json& data, const Style& style);

// A reply that writes nothing in the annals says what it did here.
std::string show_summary(const Json& data, const Style& style);

}  // namespace muster::app::maps
