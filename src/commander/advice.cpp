#include "commander/advice.h"

#include <algorithm>
#include <climits>

#include "battle/turns.h"
#include "commander/prospects.h"
#include "odds/solver.h"

namespace muster::commander {
namespace {

constexpr std::size_t most_advised = 40;

std::optional<ExactProspect> solve_choice(const battle::Battle& view, battle::Choice choice) {
  battle::Battle chosen = view;
  chosen.choose(choice);
  const auto exact = odds::solve(chosen, odds::glance_limits);
  if (!exact) return std::nullopt;
  const int side = view.decision().side;
  const int camp = view.setup().sides[side].camp;
  const Forces now = forces_of(view, side);
  ExactProspect prospect{choice, exact->chances.wins[camp], now.own, now.enemy};
  for (const battle::UnitId id : view.unit_ids()) {
    (view.unit(id).camp == camp ? prospect.loss : prospect.enemy_loss) -= exact->chances.units[id].kept;
  }
  return prospect;
}

}  // namespace

bool is_single_combat(const battle::Battle& battle) {
  return battle.setup().kind == battle::Kind::duel && std::ranges::count_if(battle.state.units, [](const auto& unit) {
                                                        return unit.status <= battle::Status::reserve;
                                                      }) == 2;
}

Advice advise(const battle::Battle& battle, std::uint64_t seed) {
  const battle::Battle view = battle::view_of(battle, battle.decision().side);
  if (is_single_combat(view)) {
    if (auto best = solve_best_play(view)) return {odds::Method::exact, true, *std::move(best)};
  }
  std::vector<Prospect> prospects = candidates(view, most_advised);
  Advice advice;
  for (const Prospect& prospect : prospects) {
    const auto exact = solve_choice(view, prospect.choice);
    if (!exact) break;
    advice.prospects.push_back(*exact);
  }
  if (advice.prospects.size() == prospects.size()) return advice;

  constexpr std::int64_t budget = 12'000'000;
  constexpr std::int64_t most_trials = 10'000;
  try_out(view, prospects, 1, INT_MAX, seed);
  std::int64_t work_a_pass = 0;
  for (const Prospect& prospect : prospects) work_a_pass += prospect.work;
  try_out(view, prospects, std::min(most_trials, budget / work_a_pass), INT_MAX, seed);
  advice = {odds::Method::sampled};
  for (const Prospect& one : prospects) {
    advice.prospects.push_back({one.choice, one.mean(one.wins), one.mean(one.loss), one.mean(one.enemy_loss)});
  }
  return advice;
}

}  // namespace muster::commander
