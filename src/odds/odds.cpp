#include "odds/odds.h"

#include "battle/skirmish/skirmish.h"
#include "odds/simulator.h"
#include "odds/solver.h"

namespace muster::odds {

int survivors(const battle::Setup& setup, battle::UnitId id, const battle::UnitState& unit) {
  return setup.kind == battle::Kind::skirmish ? battle::skirmish::fighters(setup.units[id], unit.strength)
                                              : unit.strength;
}

void Tally::add_ending(const battle::Setup& setup, const battle::State& ended, double weight) {
  (ended.winner < 0 ? draw : wins[ended.winner]) += weight;
  if (ended.goal_met >= 0) goals.at(ended.goal_met) += weight;
  for (battle::UnitId id = 0; id < std::ssize(units); ++id) {
    const int left = survivors(setup, id, ended.units[id]);
    units[id].survivors[left] += weight;
    const bool stands = ended.units[id].status <= battle::Status::reserve;
    if (setup.units[id].objective) {
      const bool unopposed = stands && ended.goal_met < 0 && ended.winner == setup.units[id].camp;
      if (unopposed || ended.units[id].has(battle::reached_objective)) units[id].reaches += weight;
    }
    if (!stands) continue;
    units[id].stands += weight;
    units[id].kept += weight * left;
  }
}

void Tally::add(const Tally& other) {
  for (std::size_t camp = 0; camp < wins.size(); ++camp) wins[camp] += other.wins[camp];
  for (std::size_t goal = 0; goal < goals.size(); ++goal) goals.at(goal) += other.goals.at(goal);
  draw += other.draw;
  rounds += other.rounds;
  for (std::size_t id = 0; id < units.size(); ++id) {
    for (const auto& [left, weight] : other.units[id].survivors) units[id].survivors[left] += weight;
    units[id].stands += other.units[id].stands;
    units[id].kept += other.units[id].kept;
    units[id].reaches += other.units[id].reaches;
  }
}

void Tally::divide(double by) {
  for (double& win : wins) win /= by;
  for (double& goal : goals) goal /= by;
  draw /= by;
  rounds /= by;
  for (Unit& unit : units) {
    for (auto& [left, weight] : unit.survivors) weight /= by;
    unit.stands /= by;
    unit.kept /= by;
    unit.reaches /= by;
  }
}

Odds best_odds(const battle::Battle& battle, Effort effort, std::uint64_t seed, int threads, const Watcher& watcher) {
  const bool glance = effort == Effort::glance;
  if (auto exact = solve(battle, glance ? glance_limits : quick_limits, {watcher.stop})) return *std::move(exact);
  return simulate(battle, glance ? glance_plan : usual_plan, seed, threads, watcher);
}

}  // namespace muster::odds
