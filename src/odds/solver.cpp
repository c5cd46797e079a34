#include "odds/solver.h"

#include "odds/cycles.h"
#include "odds/frontier.h"
#include "odds/growth.h"
#include "odds/orders.h"
#include "odds/spread.h"

// Chance flows from the opening position down through the ranks. For each rank the solver runs the rules once from
// each position to its next roll, settles the cycles among them, and spreads what leaves over the lower ranks.
namespace muster::odds {
namespace {

struct CellHash {
  std::size_t operator()(const Cell& cell) const {
    return reinterpret_cast<std::uintptr_t>(cell.sheet) + static_cast<std::size_t>(cell.outer) * 0x10000001;
  }
};

// Where chance goes from a position: by pools from `cell`, or else `chance` of it straight to `cell`.
struct Exit {
  int position = 0;
  Cell cell;
  double chance = 0;
  const Losses* inner = nullptr;
  const Losses* outer = nullptr;
};

struct Visit {
  Cell cell;
  int rounds = 0;
  bool ends = false;
};

class Solver {
 public:
  Solver(const battle::Battle& battle, const Limits& limits)
      : battle_(battle), limits_(limits), tally_(battle.setup()) {
    battle_.log = nullptr;
    *frontier_.row(cell_here(), battle.state.units[0].strength) = 1;
  }

  std::optional<Odds> run(const Watcher& watcher) {
    std::optional<std::int64_t> opening_rank;
    std::vector<Frontier::Reached> reached;
    while (const auto rank = frontier_.take_highest(reached)) {
      rank_ = *rank;
      if (!opening_rank) opening_rank = rank;
      if (!solve_rank(reached) || watcher.stop.stop_requested()) return std::nullopt;
      const double share_done =
          1 - static_cast<double>(std::max<std::int64_t>(rank_, 1)) / static_cast<double>(*opening_rank);
      if (limits_.looks_ahead && is_bound_to_overflow(share_done)) return std::nullopt;
      constexpr std::int64_t work_between_reports = 200'000'000;
      if (watcher.progress && work() > reported_work_ + work_between_reports) {
        reported_work_ = work();
        watcher.progress(share_done);
      }
    }
    return Odds{Method::exact, std::move(tally_), spreading_.dropped};
  }

 private:
  Cell cell_here() { return frontier_.cell_of(battle_.state, 0, battle::nobody); }

  std::int64_t work() const { return work_ + spreading_.cells / 6; }
  bool within_limits() const { return frontier_.bytes() <= limits_.bytes && work() <= limits_.work; }

  bool is_bound_to_overflow(double share_done) {
    return static_cast<double>(frontier_.bytes()) * growth_.forecast(frontier_.sheets(), share_done) >
           2 * static_cast<double>(limits_.bytes);
  }

  bool solve_rank(const std::vector<Frontier::Reached>& reached) {
    // Each rank to come may drop an even share of what is left of the budget.
    const double ranks_left = static_cast<double>(std::max<std::int64_t>(rank_, 0) + 100);
    allowance_ = (limits_.error - spreading_.dropped) / (ranks_left * 3 * static_cast<double>(reached.size() + 1));
    work_ += static_cast<std::int64_t>(frontier_.sheets()) * 2;
    visits_.clear();
    exits_.clear();
    cycles_.clear();
    numbers_.clear();
    tables_.forget_if_large();
    for (const auto& [cell, chance] : reached) {
      if (chance > allowance_) add_visit(cell, chance);
      if (chance <= allowance_) spreading_.dropped += chance;
    }
    const auto arrivals = static_cast<double>(visits_.size());
    for (int position = 0; position < std::ssize(visits_); ++position) {
      expand(position);
      if (!within_limits()) return false;
    }
    if (!visits_.empty()) allowance_ *= arrivals / static_cast<double>(visits_.size());
    spreading_.dropped += cycles_.settle(allowance_);
    for (int position = 0; position < std::ssize(visits_); ++position) count(position);
    return std::ranges::all_of(exits_, [&](const Exit& exit) { return leave_by(exit); });
  }

  int add_visit(Cell cell, double chance) {
    visits_.push_back({cell});
    cycles_.add_position(chance);
    return static_cast<int>(visits_.size()) - 1;
  }

  void link(int from, Cell to, double chance) {
    // Large battles never stay in a rank, and so never pay for this table.
    for (auto known = static_cast<int>(numbers_.size()); known < std::ssize(visits_); ++known) {
      numbers_.emplace(visits_[known].cell, known);
    }
    const auto known = numbers_.find(to);
    cycles_.link(from, known != numbers_.end() ? known->second : add_visit(to, 0), chance);
  }

  void expand(int position) {
    visits_[position].cell.load(battle_.state);
    work_ += 60 * std::ssize(battle_.state.units);
    if (follow_orders(battle_, visits_[position].rounds) == battle::Step::end) {
      visits_[position].ends = true;
      if (!has_stalled()) cycles_.mark_way_out(position);
    } else if (battle_.pending_roll().reading == battle::Reading::pools) {
      expand_pools(position);
    } else {
      expand_branches(position);
    }
  }

  bool has_stalled() const {
    const battle::State& ended = battle_.state;
    return ended.winner < 0 && ended.rank() == rank_ && std::ranges::any_of(ended.units, &battle::UnitState::on_field);
  }

  void expand_pools(int position) {
    const auto pools = battle_.pending_roll().throws();
    const Losses* inner = &tables_.of(pools[0]);
    const Losses* outer = pools.size() > 1 ? &tables_.of(pools[1]) : nullptr;
    battle_.pass_pools();
    const Cell cell =
        frontier_.cell_of(battle_.state, pools[0].target, outer != nullptr ? pools[1].target : battle::nobody);
    // A blow that falls with others can fall on a unit that they have already left with nothing.
    static const Losses harmless{0, {1}, {0, 1}, {1, 0}};
    if (cell.inner == 0) inner = &harmless;
    if (cell.outer == 0) outer = nullptr;
    if (cell.rank() < rank_) return leave_then_spread(position, cell, inner, outer);

    const double unhurt = inner->chance_of_none() * (outer != nullptr ? outer->chance_of_none() : 1);
    if (unhurt > 0) link(position, cell, unhurt);
    if (unhurt < 1) add_exit({position, cell, 1, inner, outer});
  }

  // For a roll that was reached only after a unit left the field, and so is of a lower rank whatever it shows.
  void leave_then_spread(int position, Cell cell, const Losses* inner, const Losses* outer) {
    add_exit({position, cell, inner->chance_of_none() * (outer != nullptr ? outer->chance_of_none() : 1)});
    add_exit({position, cell, 1, inner, outer});
  }

  void expand_branches(int position) {
    at_roll_ = battle_.state;
    for (const auto [outcome, chance] : battle::branches(battle_.pending_roll())) {
      battle_.state = at_roll_;
      battle_.resolve({outcome});
      work_ += 40 * std::ssize(at_roll_.units);
      const Cell cell = cell_here();
      if (cell.rank() < rank_) add_exit({position, cell, chance});
      if (cell.rank() >= rank_) link(position, cell, chance);
    }
  }

  void add_exit(const Exit& exit) {
    cycles_.mark_way_out(exit.position);
    exits_.push_back(exit);
  }

  void count(int position) {
    const Visit& visit = visits_[position];
    const double chance = cycles_.visits(position);
    const bool stuck = cycles_.is_stuck(position);
    if (!stuck) tally_.rounds += chance * visit.rounds;
    if (chance == 0 || (!stuck && !visit.ends)) return;
    visit.cell.load(battle_.state);
    int rounds_counted_already = 0;
    if (visit.ends) follow_orders(battle_, rounds_counted_already);
    tally_.add_ending(battle_.setup(), battle_.state, chance);
  }

  bool leave_by(const Exit& exit) {
    const double chance = cycles_.visits(exit.position) * exit.chance;
    if (chance == 0) return true;
    if (exit.inner == nullptr) *frontier_.row(exit.cell, exit.cell.inner) += chance;
    if (exit.inner != nullptr) spread(frontier_, exit.cell, *exit.inner, exit.outer, chance, allowance_, spreading_);
    return within_limits();
  }

  battle::Battle battle_;
  Limits limits_;
  Tally tally_;
  Frontier frontier_;
  Growth growth_;
  LossTables tables_;
  Spreading spreading_;
  std::int64_t work_ = 0;
  std::int64_t reported_work_ = 0;

  // Of the rank in hand.
  std::int64_t rank_ = 0;
  double allowance_ = 0;
  std::vector<Visit> visits_;
  std::vector<Exit> exits_;
  Cycles cycles_;
  boost::unordered_flat_map<Cell, int, CellHash> numbers_;
  battle::State at_roll_;
};

}  // namespace

std::optional<Odds> solve(const battle::Battle& battle, const Limits& limits, const Watcher& watcher) {
  return Solver(battle, limits).run(watcher);
}

}  // namespace muster::odds
