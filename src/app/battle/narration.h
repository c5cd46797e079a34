#pragma once

#include <string>

#include "app/battle/game.h"

// A battle in words. What happened is told in the past tense, which suits a name of either number.
namespace muster::app {

void narrate(Game& game, const battle::Event& event);
void narrate_opening(Game& game);
void narrate_choice(Game& game, battle::Choice choice);
void narrate_end(Game& game);

std::string decision_text(const Game& game);
std::string choice_label(const Game& game, battle::Choice choice);
std::string ending_text(const Game& game);

// Empty for nobody.
std::string name_of(const Game& game, battle::UnitId id);
std::string goal_text(const battle::Setup& setup, const battle::Goal& goal);
std::string zone_title(const battle::Setup& setup, battle::ZoneId zone);
// The sides of the winning camp, any with a unit still on the field first.
std::vector<std::string> winning_sides(const Game& game);
// SP or fighters, as its track counts them.
int track_of(const battle::Setup& setup, battle::UnitId id, int strength);

}  // namespace muster::app
