#include "odds/frontier.h"

#include <algorithm>
#include <utility>

namespace muster::odds {
namespace {

std::int64_t fixed_bytes(const Sheet& sheet) {
  constexpr std::size_t bookkeeping = 150;
  return static_cast<std::int64_t>(sizeof(Sheet) + bookkeeping + sheet.state.units.size() * sizeof(battle::UnitState) +
                                   sheet.state.agenda.size() * sizeof(battle::Task));
}

}  // namespace

void Cell::load(battle::State& state) const {
  state = sheet->state;
  state.units[sheet->inner].strength = inner;
  if (sheet->outer != battle::nobody) state.units[sheet->outer].strength = outer;
}

Cell Frontier::cell_of(battle::State& state, battle::UnitId inner, battle::UnitId outer) {
  Cell cell{.outer = outer == battle::nobody ? 0 : std::exchange(state.units[outer].strength, 0),
            .inner = std::exchange(state.units[inner].strength, 0)};
  if (const auto known = by_state_.find({&state, inner, outer}); known != by_state_.end()) {
    cell.sheet = known->second;
    return cell;
  }
  cell.sheet = sheets_.emplace_back(std::make_unique<Sheet>(state, inner, outer, state.rank())).get();
  by_state_.emplace(Key{&cell.sheet->state, inner, outer}, cell.sheet);
  bytes_ += fixed_bytes(*cell.sheet);
  return cell;
}

void Frontier::discard(Sheet& sheet) {
  by_state_.erase({&sheet.state, sheet.inner, sheet.outer});
  bytes_ -= fixed_bytes(sheet) + sheet.rows.values.capacity() * sizeof(Run<double>);
  for (const Run<double>& row : sheet.rows.values) bytes_ -= row.values.capacity() * sizeof(double);
}

std::optional<std::int64_t> Frontier::take_highest(std::vector<Reached>& positions) {
  std::int64_t rank = INT64_MIN;
  std::erase_if(sheets_, [&](const std::unique_ptr<Sheet>& sheet) {
    const bool spent = sheet->top_rank < sheet->bottom_rank;
    if (spent) discard(*sheet);
    if (!spent) rank = std::max(rank, sheet->top_rank);
    return spent;
  });
  if (sheets_.empty()) return std::nullopt;

  positions.clear();
  for (const std::unique_ptr<Sheet>& sheet : sheets_) {
    if (sheet->top_rank != rank) continue;
    --sheet->top_rank;
    int outer = sheet->rows.lowest;
    for (Run<double>& row : sheet->rows.values) {
      const std::int64_t inner = rank - sheet->base_rank - outer;
      if (row.holds(inner) && row.values[inner - row.lowest] > 0) {
        positions.push_back(
            {{sheet.get(), outer, static_cast<int>(inner)}, std::exchange(row.values[inner - row.lowest], 0)});
      }
      ++outer;
    }
  }
  return rank;
}

}  // namespace muster::odds
