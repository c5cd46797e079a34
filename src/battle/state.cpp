#include "battle/state.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <string_view>
#include <type_traits>

namespace muster::battle {
namespace {

template <class Item>
std::string_view bytes_of(const std::vector<Item>& items) {
  static_assert(std::has_unique_object_representations_v<Item>, "padding would make equal states differ");
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

std::uint64_t held_word(const State& state) { return std::bit_cast<std::uint64_t>(state.held); }

}  // namespace

bool State::operator==(const State& other) const {
  return first == other.first && clock == other.clock && winner == other.winner &&
         held_word(*this) == held_word(other) && goal_met == other.goal_met && roll_in_hand == other.roll_in_hand &&
         bytes_of(units) == bytes_of(other.units) && bytes_of(agenda) == bytes_of(other.agenda) &&
         bytes_of(commanders) == bytes_of(other.commanders);
}

std::size_t State::hash() const {
  constexpr std::size_t odd_multiplier = 0x9E3779B97F4A7C15;
  const std::hash<std::string_view> of_bytes;
  // The units and the task in hand all but settle the rest of the agenda.
  const std::string_view tasks = bytes_of(agenda);
  const std::string_view in_hand = tasks.substr(tasks.size() - std::min(tasks.size(), sizeof(Task)));
  std::size_t hash = (of_bytes(bytes_of(units)) + tasks.size()) * odd_multiplier + of_bytes(in_hand);
  if (!commanders.empty()) hash = hash * odd_multiplier + of_bytes(bytes_of(commanders));
  return hash + ((held_word(*this) * 1024 + clock) * 64 + first) * odd_multiplier;
}

std::int64_t State::rank() const {
  std::int64_t rank = 0;
  for (const UnitState& unit : units) rank += unit.strength - unit.injuries + (unit.status <= Status::reserve ? 1 : 0);
  return rank;
}

}  // namespace muster::battle
