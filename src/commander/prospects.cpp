#include "commander/prospects.h"

#include <algorithm>

#include "odds/odds.h"
#include "odds/playout.h"

namespace muster::commander {
namespace {

void add(Prospect& sum, const Prospect& part) {
  sum.trials += part.trials;
  sum.work += part.work;
  sum.wins += part.wins;
  sum.defeats += part.defeats;
  sum.loss += part.loss;
  sum.enemy_loss += part.enemy_loss;
  sum.rounds += part.rounds;
}

Prospect play_trials(const battle::Battle& view, battle::Choice choice, std::int64_t first, std::int64_t last,
                     int rounds, std::uint64_t seed) {
  thread_local odds::Draws draws;
  const int side = view.decision().side;
  const Forces before = forces_of(view, side);
  battle::Battle battle = view;
  battle.choose(choice);
  const battle::State chosen = battle.state;
  Prospect sum{.trials = last - first};
  for (std::int64_t trial = first; trial < last; ++trial) {
    battle.state = chosen;
    odds::Bits bits(seed, trial);
    const odds::Playout played = odds::play_out(battle, draws, bits, rounds);
    const Forces after = forces_of(battle, side);
    if (battle.state.winner >= 0) (battle.state.winner == view.setup().sides[side].camp ? sum.wins : sum.defeats) += 1;
    sum.work += (played.rolls + played.rounds + 1) * std::ssize(chosen.units);
    sum.loss += before.own - after.own;
    sum.enemy_loss += before.enemy - after.enemy;
    sum.rounds += played.rounds;
  }
  return sum;
}

}  // namespace

Forces forces_of(const battle::Battle& battle, int side) {
  Forces forces;
  for (const battle::UnitId id : battle.unit_ids()) {
    if (battle[id].status > battle::Status::reserve) continue;
    const bool own = battle.unit(id).camp == battle.setup().sides[side].camp;
    (own ? forces.own : forces.enemy) += odds::survivors(battle.setup(), id, battle[id]);
  }
  return forces;
}

void try_out(const battle::Battle& view, std::vector<Prospect>& prospects, std::int64_t trials, int rounds,
             std::uint64_t seed) {
  // Every sum is of whole numbers, so it cannot depend on how threads share the pieces.
  constexpr std::int64_t piece = 32;
  const std::int64_t pieces_each = (trials + piece - 1) / piece;
  std::vector<Prospect> pieces(prospects.size() * pieces_each);
#pragma omp parallel for schedule(dynamic) if (trials > piece)
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Prospect& prospect = prospects[index / pieces_each];
    const std::int64_t first = static_cast<std::int64_t>(index % pieces_each) * piece;
    pieces[index] = play_trials(view, prospect.choice, prospect.trials + first,
                                prospect.trials + std::min(trials, first + piece), rounds, seed);
  }
  for (std::size_t index = 0; index < pieces.size(); ++index) add(prospects[index / pieces_each], pieces[index]);
}

std::vector<Prospect> candidates(const battle::Battle& view, std::size_t most) {
  const battle::Choice standing = view.standing_order();
  const battle::UnitId unit = view.decision().unit;
  battle::Choices choices = view.choices();
  std::ranges::stable_sort(choices, {}, [&](battle::Choice choice) {
    if (choice == standing) return -1;
    const battle::ZoneId where = choice.target != battle::nobody ? view[choice.target].place : choice.zone;
    return where == battle::nowhere ? 0 : view.field().distance(where, view[unit].place);
  });
  std::vector<Prospect> prospects;
  for (const battle::Choice choice : choices | std::views::take(most)) prospects.push_back({choice});
  return prospects;
}

}  // namespace muster::commander
