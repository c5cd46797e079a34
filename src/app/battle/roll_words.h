#pragma once

#include <string>

#include "app/battle/throwing.h"

// The parts of a roll in words, as they are told both before it is made and after.
namespace muster::app {

std::string roll_heading(const Game& game, const battle::Roll& roll);
std::string stage_text(const Game& game, const battle::Roll& roll, const Stage& stage);
std::string outcome_label(const Game& game, const battle::Roll& roll, int outcome);
Json throws_json(const Game& game, const battle::Roll& roll);

inline bool reads_table(const battle::Roll& roll) {
  return roll.purpose == battle::Purpose::attack || roll.purpose == battle::Purpose::defensive_fire;
}

}  // namespace muster::app
