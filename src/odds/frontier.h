#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "battle/state.h"

// The chance of each position that the solver has reached and not yet left.
//
// Positions that differ only in the strength of one or two units share a sheet, so that a pool's whole distribution
// is added to one dense row with a single look-up.
namespace muster::odds {

// A run of values over consecutive strengths, which grows at either end.
template <class Value>
struct Run {
  int lowest = 0;
  std::vector<Value> values;

  int end() const { return lowest + static_cast<int>(values.size()); }
  bool holds(std::int64_t strength) const { return strength >= lowest && strength < end(); }

  // Makes room for strengths `from` up to `to`, and returns the place of `from`.
  Value* cover(int from, int to, std::int64_t& bytes) {
    if (from < lowest || to >= end()) [[unlikely]] {
      bytes -= values.capacity() * sizeof(Value);
      if (values.empty()) lowest = from;
      if (from < lowest) {
        // Rows mostly grow downward, so leave room there.
        const int new_lowest = std::max(0, from - static_cast<int>(values.size()) / 2);
        values.insert(values.begin(), lowest - new_lowest, Value{});
        lowest = new_lowest;
      }
      if (to >= end()) values.resize(to + 1 - lowest);
      bytes += values.capacity() * sizeof(Value);
    }
    return &values[from - lowest];
  }
};

struct Sheet {
  battle::State state;  // with the strengths of `inner` and `outer` at 0
  battle::UnitId inner = 0;
  battle::UnitId outer = battle::nobody;
  std::int64_t base_rank = 0;
  std::int64_t top_rank = INT64_MIN;     // of any position in it
  std::int64_t bottom_rank = INT64_MAX;  // likewise
  Run<Run<double>> rows;                 // by the strength of `outer`, then of `inner`
};

// One position in a sheet.
struct Cell {
  Sheet* sheet = nullptr;
  int outer = 0;
  int inner = 0;

  std::int64_t rank() const { return sheet->base_rank + outer + inner; }
  void load(battle::State& state) const;
  bool operator==(const Cell&) const = default;
};

class Frontier {
 public:
  // The position's cell in the sheet over those units' strengths. Spoils `state`.
  Cell cell_of(battle::State& state, battle::UnitId inner, battle::UnitId outer);

  // The chances of the cells from `from` up to inner strength `last`, to be added to.
  double* row(Cell from, int last) {
    Sheet& sheet = *from.sheet;
    sheet.top_rank = std::max(sheet.top_rank, sheet.base_rank + from.outer + last);
    sheet.bottom_rank = std::min(sheet.bottom_rank, from.rank());
    return sheet.rows.cover(from.outer, from.outer, bytes_)->cover(from.inner, last, bytes_);
  }

  struct Reached {
    Cell cell;
    double chance;
  };
  // Takes out all positions of the highest rank. Returns that rank, or nothing if none is left.
  std::optional<std::int64_t> take_highest(std::vector<Reached>& positions);

  std::int64_t bytes() const { return bytes_; }
  std::size_t sheets() const { return sheets_.size(); }

 private:
  struct Key {
    const battle::State* state;
    battle::UnitId inner;
    battle::UnitId outer;

    bool operator==(const Key& other) const {
      return inner == other.inner && outer == other.outer && *state == *other.state;
    }
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const { return key.state->hash() + key.inner; }
  };

  void discard(Sheet& sheet);

  // Positions are visited in the order of this list, never of the table, whose order differs from run to run.
  std::vector<std::unique_ptr<Sheet>> sheets_;
  boost::unordered_flat_map<Key, Sheet*, KeyHash> by_state_;
  std::int64_t bytes_ = 0;
};

}  // namespace muster::odds
