#include "odds/trials.h"

#include <utility>

#include "odds/orders.h"
#include "odds/playout.h"

namespace muster::odds {

Trials::Trials(const battle::Battle& battle, std::uint64_t seed)
    : battle_(battle), opening_(battle.state), seed_(seed), tally_(battle.setup()) {
  battle_.log = nullptr;
  start_ = remember();
}

Trials::Onward Trials::remember() {
  constexpr std::size_t most_bytes = 32'000'000;
  constexpr std::size_t most_outcomes = 2'048;
  // A large battle hardly ever meets a position twice, so memory has to earn its keep by the trial.
  if (bytes_ > std::min(most_bytes, 500'000 + static_cast<std::size_t>(trials_) * 100)) return {};
  before_ = battle_.state;
  int rounds = 0;
  const bool ends = follow_orders(battle_, rounds) == battle::Step::end;
  if (const auto known = known_.find(&battle_.state); known != known_.end()) return {known->second, rounds};

  Position position{.state = battle_.state};
  if (!ends) position.tables = draws_.tables_of(battle_.pending_roll());
  const auto [first, second] = position.tables;
  const std::size_t outcomes = first == nullptr ? 0 : first->size() * (second == nullptr ? 1 : second->size());
  // Stalemates are left to the rules, which know where to stop counting rounds.
  const bool drawn_out = ends ? battle_.state.winner < 0 : battle::is_stalemate(battle_);
  if (drawn_out || (!ends && (outcomes == 0 || outcomes > most_outcomes))) {
    battle_.state = before_;
    return {};
  }
  Position& kept = positions_.emplace_back(std::move(position));
  kept.store.resize(outcomes);
  kept.onward = kept.store.data();
  known_.emplace(&kept.state, &kept);
  if (ends) endings_.push_back(&kept);
  bytes_ += sizeof(Position) + outcomes * sizeof(Onward) + kept.state.units.size() * sizeof(battle::UnitState) +
            kept.state.agenda.size() * sizeof(battle::Task);
  return {&kept, rounds};
}

void Trials::replay(const Position& position, std::array<std::uint32_t, 2> indices) {
  battle_.state = position.state;
  battle_.next();
  battle_.resolve(Draws::outcome(battle_.pending_roll(), position.tables, indices));
}

void Trials::finish_by_the_rules(Bits& bits) {
  const Playout played = play_out(battle_, draws_, bits);
  rounds_ += played.rounds;
  rolls_ += played.rolls;
  tally_.add_ending(battle_.setup(), battle_.state, 1);
}

inline bool Trials::take_step(Trial& trial) {
  Position* at = trial.step.position;
  rounds_ += trial.step.rounds;
  if (at == nullptr) {
    battle_.state = opening_;
    finish_by_the_rules(trial.bits);
    return false;
  }
  if (at->tables[0] == nullptr) {
    ++at->endings;
    return false;
  }
  ++rolls_;
  std::array<std::uint32_t, 2> indices = {at->tables[0]->draw(trial.bits.next()), 0};
  std::uint32_t index = indices[0];
  if (at->tables[1] != nullptr) {
    indices[1] = at->tables[1]->draw(trial.bits.next());
    index = index * at->tables[1]->size() + indices[1];
  }
  Onward& onward = at->onward[index];
  if (onward.position == nullptr) [[unlikely]] {
    replay(*at, indices);
    onward = remember();
    if (onward.position == nullptr) {
      finish_by_the_rules(trial.bits);
      return false;
    }
  }
  trial.step = onward;
  __builtin_prefetch(onward.position);
  return true;
}

void Trials::run(std::int64_t first, std::int64_t last) {
  // Each step waits on memory, so several trials go abreast to wait together.
  constexpr std::size_t abreast = 8;
  std::vector<Trial> running;
  while (first < last && running.size() < abreast)
    running.push_back({{seed_, static_cast<std::uint64_t>(first++)}, start_});
  while (!running.empty()) {
    for (std::size_t lane = 0; lane < running.size(); ++lane) {
      if (take_step(running[lane])) continue;
      ++trials_;
      if (first < last) {
        running[lane] = {{seed_, static_cast<std::uint64_t>(first++)}, start_};
      } else {
        running.erase(running.begin() + static_cast<std::ptrdiff_t>(lane));
      }
    }
  }
}

const Tally& Trials::tally() {
  for (Position* ending : endings_) {
    if (ending->endings == 0) continue;
    tally_.add_ending(battle_.setup(), ending->state, static_cast<double>(std::exchange(ending->endings, 0)));
  }
  tally_.rounds = static_cast<double>(rounds_);
  return tally_;
}

}  // namespace muster::odds
