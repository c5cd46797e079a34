#pragma once

#include <optional>
#include <string>
#include <vector>

namespace muster::cli {

// One line from the player, with editing, history, and Tab to complete `commands` first and `names` after.
// Nothing at the end of input.
std::optional<std::string> edit_line(const char* prompt, const std::vector<std::string>& commands,
                                     const std::vector<std::string>& names);

}  // namespace muster::cli
