#pragma once

#include <string>
#include <vector>

#include "campaign/factions/affairs.h"

// The factions' plans and deeds in words, with links to their pages.
namespace muster::campaign::politics {

// One thing that happened.
struct Told {
  std::string text;
  Json blows;        // of a clash: {"text", "dice", "attack": [face, rating], "defence": [face, rating], "won"}
  bool news = true;  // false for what no chronicler would note
};

// "the [[Duchy of Karse]]".
std::string mention(const Faction& faction);
// With a capital letter, and a full stop.
std::string as_sentence(std::string_view text);

// "Seize [[Millford]] from the [[Duchy of Karse]]".
std::string goal_words(const Realm& realm, const Goal& goal);
std::string plan_words(const Rules& rules, const Realm& realm, const Faction& faction, const Action& action);
std::string reason_words(const Rules& rules, const Realm& realm, const Faction& faction, const Proposal& proposal);
Told event_words(const Rules& rules, const Realm& realm, const Event& event);

}  // namespace muster::campaign::politics
