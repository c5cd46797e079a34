#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/roller.h"

// The oracle, as docs/oracle.md describes it. Its numbers are in data/tables/oracle.md.
namespace muster::oracle {

struct Answer {
  std::string text;
  std::string dice;   // what was rolled
  std::string twist;  // an event that breaks in, if one does
  std::optional<bool> yes;
};

// From "very unlikely" to "very likely".
const std::vector<std::string>& likelihoods();

Answer yes_or_no(Roller& roller, std::string_view likelihood);
Answer chance_check(Roller& roller, int percent);
Answer random_event(Roller& roller);
// A scene may turn on one of the open threads.
Answer scene_change(Roller& roller, const std::vector<std::string>& open_threads = {});
Answer reaction(Roller& roller, int modifier);
// An action and a theme, for the player to read as they will.
Answer prompt(Roller& roller);

}  // namespace muster::oracle
