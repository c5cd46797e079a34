#include "odds/playout.h"

#include "battle/stalemate.h"

namespace muster::odds {

namespace {

// Stops at the opening of a round in which `watch` sees a stalemate, and says so in `stuck`.
Playout play_until(battle::Battle& battle, Draws& draws, Bits& bits, int most_rounds, battle::StalemateWatch watch,
                   bool& stuck) {
  Playout played;
  for (battle::Step step = battle.next(); step != battle::Step::end; step = battle.next()) {
    if (step == battle::Step::roll) {
      battle.resolve(draws.draw(battle.pending_roll(), bits));
      ++played.rolls;
      continue;
    }
    if (battle.decision().question == battle::Question::round) {
      stuck = played.rounds < most_rounds && watch.is_stuck(battle);
      if (stuck || played.rounds == most_rounds) break;
      ++played.rounds;
    }
    battle.choose(battle.standing_order());
  }
  return played;
}

}  // namespace

Playout play_out(battle::Battle& battle, Draws& draws, Bits& bits, int most_rounds) {
  constexpr int patience = 8;
  thread_local battle::State start;
  start = battle.state;
  const Bits first_bits = bits;
  bool stuck = false;
  Playout played = play_until(battle, draws, bits, most_rounds, battle::StalemateWatch(patience), stuck);
  if (!stuck) return played;

  // Looking in every round is slow, so only a stalemate is played again to find the round in which it set in.
  battle.state = start;
  bits = first_bits;
  played = play_until(battle, draws, bits, most_rounds, battle::StalemateWatch(0), stuck);
  battle.end(-1);
  play_until(battle, draws, bits, most_rounds, battle::StalemateWatch(0), stuck);
  return played;
}

}  // namespace muster::odds
