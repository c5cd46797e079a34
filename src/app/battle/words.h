#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/battle.h"

// The names that the machine's values have in JSON, in saved battles and to the player.
namespace muster::app {

std::string word_for(battle::Status status);
std::string word_for(battle::Act act);
std::string word_for(battle::Stance stance);
std::string word_for(battle::Band band);
std::string word_for(battle::Question question);
std::string word_for(battle::Purpose purpose);
std::string word_for(battle::Cause cause);

// In the order of the enumerations.
std::vector<std::string> status_words();
std::vector<std::string> act_words();

// "+1", "−2".
std::string with_sign(int number);

}  // namespace muster::app
