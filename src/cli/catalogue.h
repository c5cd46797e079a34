#pragma once

#include <string>
#include <vector>

#include "app/commands.h"

namespace muster::cli {

struct Listing {
  std::string_view heading;
  const app::Command* command;
};

// Every command that the terminal takes, with those of one heading together.
std::vector<Listing> listings();

// Finds the command that the leading words name, the longest if several do, and removes those words.
// Null if they only begin a name, as "stores" begins "stores add". Throws InputError for an unknown word.
const app::Command* take_command(std::vector<std::string>& words);

// The commands whose names begin with `first_word`; all of them, with a line on usage, if it is empty.
std::string list_commands(const std::string& first_word);

}  // namespace muster::cli
