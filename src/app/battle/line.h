#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/battle/game.h"

// What is typed at `muster play`.
namespace muster::app {

struct PlayWord {
  std::string_view word;
  std::string_view usage;  // what follows it
  std::string_view help;
  std::string_view topic;
};
std::vector<PlayWord> play_words();

// Names need no quotes, and any unmistakable beginning of one will do. Throws InputError.
Json action_from_line(const Game& game, std::string_view line);

}  // namespace muster::app
