#include "commander/general.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>

#include "commander/advice.h"
#include "commander/prospects.h"

namespace muster::commander {
namespace {

// Strength kept tells choices apart long before wins do, and still does in a battle as good as decided.
// The small charge on rounds keeps him from putting off for ever an attack that he means to make.
double merit(const Prospect& prospect, Forces forces) {
  constexpr double worth_of_strength = 0.7;
  constexpr double cost_of_a_round = 0.002;
  return prospect.mean(prospect.wins - prospect.defeats +
                       worth_of_strength * (prospect.enemy_loss / forces.enemy - prospect.loss / forces.own) -
                       cost_of_a_round * prospect.rounds);
}

std::string reason_for(const Prospect& best, const Prospect& standing) {
  const double wins = 100 * best.mean(best.wins);
  const double usual_wins = 100 * standing.mean(standing.wins);
  if (best.choice == standing.choice) return fmt::format("Nothing beats the plain course: about {:.0f}% to win.", wins);
  if (wins >= usual_wins + 1)
    return fmt::format("About {:.0f}% to win this way, against {:.0f}% by the book.", wins, usual_wins);
  return fmt::format("About {:.0f}% to win, and the best trade: {:.1f} of ours for {:.1f} of theirs.", wins,
                     best.mean(best.loss), best.mean(best.enemy_loss));
}

}  // namespace

Order search(const battle::Battle& view, std::uint64_t seed, std::int64_t budget) {
  if (const auto exact = is_single_combat(view) ? solve_best_play(view) : std::nullopt) {
    const ExactProspect& best = *std::ranges::max_element(*exact, {}, &ExactProspect::win);
    return {best.choice, fmt::format("The best there is: {:.1f}% to win.", 100 * best.win)};
  }
  constexpr std::size_t most_choices = 24;
  constexpr std::int64_t most_trials = 4'000;
  const Forces forces = forces_of(view, view.decision().side);
  std::vector<Prospect> prospects = candidates(view, most_choices);
  std::vector<Prospect> scouting = {prospects.front()};
  try_out(view, scouting, 1, INT_MAX, seed + 1);
  Prospect standing = scouting.front();
  const auto passes = std::max<std::int64_t>(1, std::bit_width(prospects.size() - 1));
  if (standing.work * std::ssize(prospects) * passes > budget)
    return {standing.choice, "There is too much afoot to reckon."};

  while (prospects.size() > 1) {
    const std::int64_t work_a_pass = std::ssize(prospects) * standing.work / standing.trials;
    try_out(view, prospects, std::clamp<std::int64_t>(budget / passes / work_a_pass, 1, most_trials), INT_MAX, seed);
    if (const auto kept = std::ranges::find(prospects, standing.choice, &Prospect::choice); kept != prospects.end())
      standing = *kept;
    std::ranges::stable_sort(prospects, std::greater(), [&](const Prospect& one) { return merit(one, forces); });
    prospects.resize((prospects.size() + 1) / 2);
  }
  return {prospects.front().choice, reason_for(prospects.front(), standing)};
}

}  // namespace muster::commander
