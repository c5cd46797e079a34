#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/battle/game.h"
#include "formats/document.h"

// What a player can do to a game; docs/play.md lists the actions.
namespace muster::app {

// One action being carried out. Every look-up throws InputError with a suggestion.
struct Doing {
  Game& game;
  formats::Node action;

  battle::Battle& battle() const { return game.battle(); }
  int index_in(const formats::Node& name, const std::vector<std::string>& names, std::string_view what) const;
  battle::UnitId unit(const formats::Node& name) const;
  battle::UnitId unit(const std::string& key = "unit") const { return unit(action.required(key)); }
  battle::UnitId unit_on_field(const formats::Node& name) const;
  battle::UnitId unit_on_field(const std::string& key = "unit") const { return unit_on_field(action.required(key)); }
  // The commander that the key names, or -1.
  int commander(const std::string& key = "unit") const;
  int side(const std::string& key = "side") const;
  const std::string& name(battle::UnitId id) const { return game.setup().units[id].name; }

  // The action's "value", as the log tells it.
  std::string value_text() const;

  void need(battle::Kind kind) const;
  void need_roll() const;
  // Logs a ruling, with the action's reason.
  void rule(const std::string& text, battle::UnitId unit = battle::nobody) const;
};

struct ActionType {
  std::string_view type;
  std::string_view keys;  // besides "type" and "reason"
  void (*perform)(const Doing&);
  enum class Then { play_on, stay } then = Then::play_on;
  bool after_the_end = false;
};

std::vector<ActionType> turn_actions();
std::vector<ActionType> ruling_actions();
std::vector<ActionType> amending_actions();
std::vector<ActionType> hero_actions();

// Carries out any action but those that need the book of battles, and plays on until the player is needed.
// If it throws, the game is no longer to be used.
void perform(Game& game, const Json& action);

}  // namespace muster::app
