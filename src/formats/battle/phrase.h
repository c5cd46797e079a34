#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/setup.h"
#include "formats/document.h"

// Units in words, both ways.
namespace muster::formats {

// "10 trained spearmen, medium armor" as a scenario's unit, with a name and no side.
// A word that is not known, and is not close to one that is, becomes part of the name.
Json unit_from_phrase(std::string_view phrase, const battle::Ruleset& rules, battle::Kind kind);

// A scenario of one phrase a side; "+" joins several units in a phrase.
Document scenario_from_phrases(const std::vector<std::string>& sides, const battle::Ruleset& rules, battle::Kind kind);

std::string describe_unit(const battle::Unit& unit, const battle::Setup& setup);

}  // namespace muster::formats
