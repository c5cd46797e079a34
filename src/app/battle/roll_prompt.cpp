#include "app/battle/roll_prompt.h"

#include <fmt/format.h>

#include <numeric>

#include "app/battle/roll_words.h"
#include "app/battle/words.h"
#include "battle/stalemate.h"
#include "odds/binomial.h"

namespace muster::app {
namespace {

using Counts = Stage::Counts;

const char* counted_word(Counts counts) {
  return counts == Counts::hits ? "hits" : counts == Counts::saves ? "saves" : "injuries";
}

// Injuries in a few ranges, of which the first and last take in the tails.
Json injury_odds(const battle::Throw& pool) {
  constexpr int most_ranges = 7;
  constexpr double tail = 0.01;
  const odds::Binomial binomial(pool.dice, pool.injury_chance());
  const auto& chances = binomial.chances;
  const int size = static_cast<int>(chances.size());
  int low = 0;
  int high = size - 1;
  for (double below = chances[low]; below < tail;) below += chances[++low];
  for (double above = chances[high]; above < tail;) above += chances[--high];
  const int width = (high - low) / most_ranges + 1;
  Json ranges = Json::array();
  for (int from = low; from <= high; from += width) {
    const int first = from == low ? 0 : from;
    const int last = from + width > high ? size - 1 : from + width - 1;
    const int least = first == 0 && size > 1 ? 0 : binomial.lowest + first;
    const std::string span = first == last      ? std::to_string(least)
                             : last == size - 1 ? fmt::format("{}+", least)
                                                : fmt::format("{}–{}", least, binomial.lowest + last);
    ranges.push_back({{"label", span + (span == "1" ? " injury" : " injuries")},
                      {"chance", std::accumulate(chances.begin() + first, chances.begin() + last + 1, 0.0)}});
  }
  return ranges;
}

Json outcome_odds(const Game& game, const battle::Roll& roll) {
  Json odds = Json::array();
  for (const auto [outcome, chance] : battle::branches(roll)) {
    const std::string label = outcome_label(game, roll, outcome);
    if (label.empty()) continue;
    if (odds.empty() || odds.back()["label"] != label) odds.push_back({{"label", label}, {"chance", 0.0}});
    odds.back()["chance"] = odds.back()["chance"].get<double>() + chance;
  }
  return odds;
}

}  // namespace

Json roll_prompt(const Game& game) {
  const battle::Roll roll = adjusted_roll(game);
  const Stage stage = *next_stage(game);
  const battle::Throw& dice = roll.throw_list.at(stage.throw_index);
  Json prompt = {{"kind", "roll"},
                 {"purpose", word_for(roll.purpose)},
                 {"text", roll_heading(game, roll)},
                 {"throws", throws_json(game, roll)},
                 {"is_test", roll.is_test()},
                 {"stage",
                  {{"text", stage_text(game, roll, stage)},
                   {"dice", stage.dice},
                   {"sides", stage.sides},
                   {"throw", stage.throw_index}}}};
  if (reads_table(roll)) prompt["table_row"] = game.setup().rules.mass.table.row_of(dice.strength);
  if (stage.counts == Counts::nothing) {
    prompt["odds"] = outcome_odds(game, roll);
    return prompt;
  }
  battle::Throw left = dice;
  if (stage.counts != Counts::hits) left = {.dice = stage.dice, .saves_on = dice.saves_on};
  prompt["stage"]["counts"] = counted_word(stage.counts);
  prompt["odds"] = injury_odds(left);
  prompt["mean"] = left.dice * (left.injury_chance() / 36.0);
  return prompt;
}

Json odds_of_attack(const Game& game, battle::Choice choice) {
  const bool attacks = choice.act == battle::Act::attack || choice.act == battle::Act::joint_attack;
  if (!attacks || game.setup().kind != battle::Kind::mass) return nullptr;
  battle::Battle ahead = battle_in_hand(game);
  ahead.choose(choice);
  if (ahead.next() != battle::Step::roll || !reads_table(ahead.pending_roll())) return nullptr;
  return outcome_odds(game, ahead.pending_roll());
}

}  // namespace muster::app
