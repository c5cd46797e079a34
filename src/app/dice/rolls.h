#pragma once

#include <string>

#include "app/command.h"
#include "dice/roll.h"

// What the commands that roll dice share.
namespace muster::app {

inline constexpr Parameter dice_parameter{"dice", Takes::text, "The faces of your own dice, like 3,5"};

// The faces of the "dice" argument, then the generator's.
dice::Cup cup_for(const dice::Generator& generator, const Json& arguments);
// Adds to the reply's "warnings" if typed faces were left over.
void warn_of_unused_faces(const dice::Cup& cup, Json& reply);

// {"expression", "total", "warnings", "pools": [{"text", "die", "total", "dice": [{"face", "value"}]}]}. A die may
// also have "rerolled" (its earlier faces), "exploded", "dropped" and "success".
Json roll_json(const dice::Expression& expression, const dice::Roll& roll);
std::string show_roll(const Json& roll, const Style& style);

}  // namespace muster::app
