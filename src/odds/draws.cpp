#include "odds/draws.h"

#include <algorithm>

#include "odds/binomial.h"

namespace muster::odds {
namespace {

constexpr unsigned small_pool_bits = 10;
constexpr int small_pool = 1 << small_pool_bits;

// Without the outcomes that are too rare for 32 bits ever to draw.
AliasTable table_of(Binomial binomial) {
  const auto matters = [](double chance) { return chance > 1e-12; };
  const auto first = std::ranges::find_if(binomial.chances, matters);
  const auto last = std::find_if_not(first, binomial.chances.end(), matters);
  return {binomial.lowest + static_cast<int>(first - binomial.chances.begin()), {first, last}};
}

}  // namespace

AliasTable::AliasTable(int lowest, const std::vector<double>& chances)
    : lowest_(lowest), size_(static_cast<std::uint32_t>(chances.size())) {
  std::vector<double> fill;
  std::vector<std::uint32_t> under;
  std::vector<std::uint32_t> over;
  for (std::uint32_t index = 0; index < size_; ++index) {
    slots_.push_back({UINT32_MAX, index});
    fill.push_back(chances[index] * size_);
    (fill.back() < 1 ? under : over).push_back(index);
  }
  while (!under.empty() && !over.empty()) {
    const std::uint32_t taker = under.back();
    const std::uint32_t giver = over.back();
    under.pop_back();
    slots_[taker] = {static_cast<std::uint32_t>(fill[taker] * UINT32_MAX), giver};
    fill[giver] -= 1 - fill[taker];
    if (fill[giver] >= 1) continue;
    over.pop_back();
    under.push_back(giver);
  }
}

const AliasTable& Draws::pool(int dice, int in_36) {
  if (dice >= small_pool) {
    const std::int64_t key = dice * 64LL + in_36;
    const auto known = large_pools_.find(key);
    return known != large_pools_.end() ? known->second
                                       : large_pools_.emplace(key, table_of({dice, in_36})).first->second;
  }
  auto& tables = small_pools_[in_36];
  if (dice >= std::ssize(tables)) tables.resize(dice + 1);
  if (!tables[dice]) tables[dice] = std::make_unique<AliasTable>(table_of({dice, in_36}));
  return *tables[dice];
}

const AliasTable& Draws::die(int sides) {
  if (sides >= std::ssize(dice_)) dice_.resize(sides + 1);
  if (!dice_[sides]) dice_[sides] = std::make_unique<AliasTable>(1, std::vector(sides, 1.0 / sides));
  return *dice_[sides];
}

std::array<const AliasTable*, 2> Draws::tables_of(const battle::Roll& roll) {
  const auto& [first, second] = roll.throw_list;
  if (roll.reading != battle::Reading::pools) {
    const AliasTable* table = &die(first.sides);
    return {table, roll.takes_two_dice() ? table : nullptr};
  }
  const bool two = roll.throw_count > 1;
  if (first.dice >= small_pool || (two && second.dice >= small_pool)) return {};
  return {&pool(first.dice, first.injury_chance()), two ? &pool(second.dice, second.injury_chance()) : nullptr};
}

battle::Outcome Draws::outcome(const battle::Roll& roll, const std::array<const AliasTable*, 2>& tables,
                               std::array<std::uint32_t, 2> indices) {
  const int first = tables[0]->lowest() + static_cast<int>(indices[0]);
  const int second = tables[1] == nullptr ? 0 : tables[1]->lowest() + static_cast<int>(indices[1]);
  if (roll.reading == battle::Reading::pools) return {first, second};
  return {roll.outcome(first, second), 0};
}

int Draws::draw_large_pool(const battle::Throw& dice, Bits& bits) {
  constexpr unsigned digit_bits = 4;
  int injuries = 0;
  auto left = static_cast<unsigned>(dice.dice);
  for (unsigned below = small_pool_bits; left > 0; below += digit_bits) {
    const unsigned part = left & ((1U << below) - 1);
    left -= part;
    const AliasTable& table = pool(static_cast<int>(part), dice.injury_chance());
    injuries += table.lowest() + static_cast<int>(table.draw(bits.next()));
  }
  return injuries;
}

battle::Outcome Draws::draw(const battle::Roll& roll, Bits& bits) {
  const auto tables = tables_of(roll);
  if (tables[0] == nullptr) {
    const int first = draw_large_pool(roll.throw_list[0], bits);
    return {first, roll.throw_count > 1 ? draw_large_pool(roll.throw_list[1], bits) : 0};
  }
  const std::uint32_t first = tables[0]->draw(bits.next());
  return outcome(roll, tables, {first, tables[1] == nullptr ? 0 : tables[1]->draw(bits.next())});
}

}  // namespace muster::odds
