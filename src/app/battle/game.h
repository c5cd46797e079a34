#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/json.h"
#include "battle/battle.h"
#include "commander/commander.h"

// A battle at the table: the machine, and all that goes with playing it die by die.
namespace muster::app {

// Who decides for a side. The tempers follow, in the order of commander::Temper.
enum class Control { player, orders, cautious, steady, reckless, cunning, general };
std::vector<std::string> control_words();

// A modifier that the player added to the next roll, or one of the rules' that the player switched off.
struct Adjustment {
  int throw_index = 0;
  std::string name;
  int value = 0;
  bool switches_off = false;
};

// One handful of a roll: its dice to hit, its saves, or its one or two dice.
struct Handful {
  int successes = 0;       // of a pool
  std::vector<int> faces;  // empty if there were too many to keep, or only their count was typed
};

class Game {
 public:
  // `scenario` is self-contained. Throws InputError.
  explicit Game(Json scenario);

  const Json& scenario() const { return scenario_; }
  const battle::Setup& setup() const { return *setup_; }
  battle::Battle& battle() { return *battle_; }
  const battle::Battle& battle() const { return *battle_; }
  // Goes on under a changed scenario, whose units begin with the same ones. Throws InputError and changes nothing.
  void amend(Json scenario);
  bool amended() const { return amended_; }

  // Runs the machine to its next step, and reports what it did on the way.
  battle::Step settle();
  battle::Step step() const { return step_; }
  bool finished() const { return step_ == battle::Step::end; }
  bool stops_for_roll() const { return asks_for_dice || rolls == pause_at; }

  // Adds to `events`, and returns the event for more to be said in it.
  Json& report(const std::string& type, const std::string& text, battle::UnitId unit = battle::nobody);

  std::uint64_t seed = 0;
  std::uint64_t draws = 0;
  std::uint64_t orders_given = 0;  // by commanders, each of whose orders has dice of its own
  std::int64_t search_budget = commander::usual_budget;
  int round = 0;
  std::vector<Control> controls;  // by side
  bool asks_for_dice = false;
  bool free_play = false;
  bool end_reported = false;
  std::vector<std::map<std::string, int>> resources;  // by hero
  std::vector<std::int64_t> typed_faces;              // not yet used

  // Of the next roll.
  std::vector<Adjustment> adjustments;
  std::vector<Handful> handfuls;
  std::string question;

  std::int64_t rolls = 0;      // made so far, and so the number of the next
  std::int64_t pause_at = -1;  // a roll to stop before, even if Muster rolls
  Json last_action;            // by which a step can be played again, up to one of its rolls
  std::function<void(const Game&)> before_dice;

  Json aside;   // {"battle", "kind", "unit", "target"} while another battle is played out of this one
  Json parent;  // the battle that this one was played out of
  Json events = Json::array();

 private:
  Json scenario_;
  std::unique_ptr<battle::Setup> setup_;
  std::unique_ptr<battle::Battle> battle_;
  std::unique_ptr<battle::Log> log_ = std::make_unique<battle::Log>();
  battle::Step step_ = battle::Step::decision;
  bool amended_ = false;
};

// `side` may be "all", and `who` is a word of control_words() or "me". Returns the sides. Throws InputError.
std::vector<int> hand_over_command(Game& game, const std::string& side, const std::string& who);

}  // namespace muster::app
