#include "app/battle/playing.h"

#include <fmt/format.h>

#include "app/battle/narration.h"
#include "app/battle/throwing.h"
#include "base/text.h"
#include "battle/stalemate.h"
#include "battle/turns.h"
#include "dice/generator.h"

namespace muster::app {
namespace {

template <class Test>
std::vector<bool> sides_where(const Game& game, Test test) {
  std::vector<bool> sides;
  sides.reserve(game.controls.size());
  for (const Control control : game.controls) sides.push_back(test(control));
  return sides;
}

bool is_commander(Control control) { return control > Control::orders; }

void call_a_draw(Game& game) {
  game.report("note", "Nothing could change any more.");
  game.battle().end(-1);
}

void decide(Game& game, bool commanders_may_choose) {
  const battle::Decision decision = game.battle().decision();
  const Control control = game.controls[decision.side];
  if (!is_commander(control) || !commanders_may_choose || game.battle().choices().size() == 1) {
    return take_choice(game, game.battle().standing_order());
  }
  const auto temper = static_cast<commander::Temper>(static_cast<int>(control) - static_cast<int>(Control::cautious));
  const std::uint64_t seed = dice::Generator(game.seed, ++game.orders_given).next();
  const commander::Order order = commander::command(game.battle(), temper, seed, game.search_budget);
  game.report("reason",
              fmt::format("{} ({}), for {}: {}. “{}”", game.setup().sides[decision.side].name,
                          control_words()[static_cast<int>(control)], game.setup().units[decision.unit].name,
                          choice_label(game, order.choice), order.reason),
              decision.unit);
  game.battle().choose(order.choice);
}

void report_end_once(Game& game) {
  if (!std::exchange(game.end_reported, true)) narrate_end(game);
}

// With the player's own dice, a handful is thrown only when all its faces have been typed.
bool faces_are_ready(const Game& game) {
  const int wanted = next_stage(game)->dice;
  if (game.typed_faces.empty() || std::ssize(game.typed_faces) >= wanted) return !game.typed_faces.empty();
  throw InputError(
      fmt::format("{} left for a roll of {}", counted(std::ssize(game.typed_faces), "face was", "faces were"),
                  counted(wanted, "die", "dice")),
      "Type one face for each die, or just the number of hits.");
}

}  // namespace

bool at_round_opening(const Game& game) {
  return game.step() == battle::Step::decision && game.battle().decision().question == battle::Question::round;
}

void take_choice(Game& game, battle::Choice choice) {
  if (choice.act == battle::Act::begin_round) {
    game.report("round", fmt::format("Round {}", ++game.round));
  } else {
    narrate_choice(game, choice);
  }
  game.battle().choose(choice);
}

void open_round(Game& game) {
  const auto free_to_choose = sides_where(game, [](Control control) { return control != Control::orders; });
  if (battle::is_stalemate(game.battle(), free_to_choose)) return call_a_draw(game);
  take_choice(game, {battle::Act::begin_round});
}

void play_until_asked(Game& game) {
  const auto players = sides_where(game, [](Control control) { return control == Control::player; });
  bool opened_a_round = false;
  for (battle::Step step = game.settle(); step != battle::Step::end; step = game.settle()) {
    if (step == battle::Step::roll) {
      if (game.stops_for_roll() && !faces_are_ready(game)) return;
      throw_handful(game);
    } else if (at_round_opening(game)) {
      // When Muster rolls, this is the only sure pause in which to make a ruling.
      if (game.free_play || !game.asks_for_dice || std::exchange(opened_a_round, true)) return;
      open_round(game);
    } else if (players[game.battle().decision().side]) {
      if (game.battle().choices().size() > 1) return;
      take_choice(game, game.battle().standing_order());
    } else if (!battle::let_choose_first(game.battle(), players)) {
      decide(game, true);
    }
  }
  report_end_once(game);
}

void play_through(Game& game, int last_round) {
  // Two wary commanders could watch each other for ever.
  constexpr int rounds_of_patience = 6;
  const auto commanded = sides_where(game, is_commander);
  const bool to_the_end = last_round > game.round + 1;
  const auto free_to_choose =
      to_the_end ? commanded : sides_where(game, [](Control one) { return one != Control::orders; });
  battle::StalemateWatch watch(0);
  for (battle::Step step = game.settle(); step != battle::Step::end; step = game.settle()) {
    const bool patient = watch.idle_rounds() < rounds_of_patience;
    if (step == battle::Step::roll) {
      throw_handful(game);
    } else if (!at_round_opening(game)) {
      decide(game, patient);
    } else if (game.round >= last_round) {
      return;
    } else if (watch.is_stuck(game.battle(), patient ? free_to_choose : std::vector<bool>())) {
      call_a_draw(game);
    } else {
      take_choice(game, {battle::Act::begin_round});
    }
  }
  report_end_once(game);
}

}  // namespace muster::app
