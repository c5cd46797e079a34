#include "app/battle/words.h"

#include <array>
#include <cstdlib>

namespace muster::app {
namespace {

constexpr std::array status_names = {"steady",    "shaken",      "reserve",   "routed",
                                     "withdrawn", "surrendered", "destroyed", "down"};
constexpr std::array act_names = {
    "none",        "begin round",   "advance",     "hold",      "withdraw",        "move",
    "attack",      "joint attack",  "shoot",       "fall back", "break formation", "rout",
    "take loss",   "step in",       "stand aside", "defensive", "balanced",        "aggressive",
    "roll stance", "lose strength", "fail test",   "harass"};

template <class Enum, std::size_t Size>
std::string word_among(const std::array<const char*, Size>& words, Enum value) {
  return words.at(static_cast<std::size_t>(value));
}

}  // namespace

std::string word_for(battle::Status status) { return word_among(status_names, status); }
std::string word_for(battle::Act act) { return word_among(act_names, act); }

std::string word_for(battle::Stance stance) {
  return word_among(std::array{"none", "defensive", "balanced", "aggressive", "none"}, stance);
}

std::string word_for(battle::Band band) { return word_among(std::array{"green", "yellow", "red", "grey"}, band); }

std::string word_for(battle::Question question) {
  return word_among(std::array{"round", "order", "failure", "share", "step in", "stance", "foe", "deed"}, question);
}

std::string word_for(battle::Purpose purpose) {
  return word_among(std::array{"first side", "spotting", "chance", "deed", "deed injuries", "attack", "defensive fire",
                               "morale", "step in", "melee", "shooting", "pike line", "initiative", "stance",
                               "exchange", "shot", "injury", "death"},
                    purpose);
}

std::string word_for(battle::Cause cause) {
  return word_among(std::array{"losses", "shaken", "panic", "a friend destroyed", "leader lost", "a terrifying foe",
                               "a hero's power", "break point", "the pikes", "a ruling"},
                    cause);
}

std::vector<std::string> status_words() { return {status_names.begin(), status_names.end()}; }
std::vector<std::string> act_words() { return {act_names.begin(), act_names.end()}; }

std::string with_sign(int number) { return (number < 0 ? "−" : "+") + std::to_string(std::abs(number)); }

}  // namespace muster::app
