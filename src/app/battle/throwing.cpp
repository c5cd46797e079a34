#include "app/battle/throwing.h"

#include <fmt/format.h>

#include "app/battle/roll_report.h"
#include "app/battle/roll_words.h"
#include "base/text.h"
#include "dice/roll.h"
#include "odds/draws.h"

namespace muster::app {
namespace {

using battle::Reading;
using Counts = Stage::Counts;

constexpr int most_faces_kept = 1'000;

Stage stage_to_injure(const Game& game, const battle::Throw& pool, int index, int hits) {
  if (game.setup().rules.skirmish.attacker_rolls_injuries) return {index, hits, 6, Counts::injuries, 8 - pool.saves_on};
  return {index, hits, 6, Counts::saves, pool.saves_on};
}

battle::RollInHand dice_so_far(const Game& game) {
  using Known = battle::ThrowInHand::Known;
  const battle::Roll roll = adjusted_roll(game);
  battle::RollInHand so_far;
  for (int index = 0; index < roll.throw_count; ++index)
    so_far.at(index).modifier =
        roll.throw_list.at(index).modifier - game.battle().pending_roll().throw_list.at(index).modifier;
  for (std::size_t thrown = 0; thrown < game.handfuls.size(); ++thrown) {
    const Stage stage = *stage_after(game, roll, thrown);
    const Handful& handful = game.handfuls[thrown];
    battle::ThrowInHand& dice = so_far.at(stage.throw_index);
    dice.known = stage.counts == Counts::nothing ? Known::face
                 : stage.counts == Counts::hits  ? Known::hits
                                                 : Known::injuries;
    dice.score = stage.counts == Counts::nothing ? handful.faces.front()
                 : stage.counts == Counts::saves ? stage.dice - handful.successes
                                                 : handful.successes;
  }
  return so_far;
}

battle::Outcome outcome_of(const Game& game, const battle::Roll& roll) {
  if (roll.reading != Reading::pools)
    return {roll.outcome(game.handfuls.front().faces.front(), game.handfuls.back().faces.back())};
  const auto [first, second] = dice_so_far(game);
  return {first.score, second.score};
}

// Nobody will see the faces of so many dice, so their score is drawn at once, as the simulator does.
int draw_score(Game& game, const Stage& stage) {
  thread_local odds::Draws draws;
  dice::Generator generator(game.seed, 0, game.draws);
  odds::Bits bits(generator.next(), 0);
  game.draws = generator.draws();
  constexpr int never = 7;
  const battle::Throw pool{.dice = stage.dice, .needs = stage.succeeds_on, .saves_on = never};
  return draws.draw({.reading = Reading::pools, .throw_count = 1, .throw_list = {pool}}, bits)[0];
}

void clear_the_table(Game& game) {
  game.handfuls.clear();
  game.adjustments.clear();
  game.question.clear();
  ++game.rolls;
}

void add_handful(Game& game, Handful handful) {
  game.handfuls.push_back(std::move(handful));
  if (next_stage(game)) return;
  const battle::Roll roll = adjusted_roll(game);
  const battle::Outcome outcome = outcome_of(game, roll);
  report_roll(game, roll, outcome);
  clear_the_table(game);
  game.battle().resolve(outcome);
}

}  // namespace

std::vector<ShownModifier> modifiers_of(const Game& game, int throw_index) {
  std::vector<ShownModifier> modifiers;
  for (const auto& [name, value] : game.battle().pending_roll().throw_list.at(throw_index).modifiers())
    modifiers.push_back({name, value});
  for (const Adjustment& adjustment : game.adjustments) {
    if (adjustment.throw_index != throw_index) continue;
    if (!adjustment.switches_off) modifiers.push_back({adjustment.name, adjustment.value});
    for (ShownModifier& modifier : modifiers) {
      if (adjustment.switches_off && modifier.name == adjustment.name) modifier.on = false;
    }
  }
  return modifiers;
}

battle::Battle battle_in_hand(const Game& game) {
  battle::Battle battle = game.battle();
  battle.log = nullptr;
  if (game.adjustments.empty() && game.handfuls.empty()) return battle;
  battle::RollInHand so_far;
  if (game.step() == battle::Step::roll) {
    so_far = dice_so_far(game);
  } else {
    for (const Adjustment& adjustment : game.adjustments)
      so_far.at(adjustment.throw_index).modifier += adjustment.value;
  }
  battle.take_roll_in_hand(so_far);
  return battle;
}

int outcome_of_a_pass(const battle::Roll& test) {
  return test.purpose == battle::Purpose::injury || test.purpose == battle::Purpose::death ? 0 : 1;
}

battle::Roll adjusted_roll(const Game& game) {
  battle::Roll roll = game.battle().pending_roll();
  for (int index = 0; index < roll.throw_count; ++index) {
    int& sum = roll.throw_list.at(index).modifier = 0;
    for (const ShownModifier& modifier : modifiers_of(game, index)) sum += modifier.on ? modifier.value : 0;
  }
  return roll;
}

std::optional<Stage> stage_after(const Game& game, const battle::Roll& roll, std::size_t thrown) {
  std::size_t stages = 0;
  for (int index = 0; index < roll.throw_count; ++index) {
    const battle::Throw& dice = roll.throw_list.at(index);
    const bool pool = roll.reading == Reading::pools;
    if (stages++ == thrown)
      return Stage{index, dice.dice, dice.sides, pool ? Counts::hits : Counts::nothing, pool ? dice.hits_on() : 0};
    const int hits = game.handfuls[stages - 1].successes;
    if (pool && hits > 0 && stages++ == thrown) return stage_to_injure(game, dice, index, hits);
  }
  return std::nullopt;
}

std::optional<Stage> next_stage(const Game& game) {
  return stage_after(game, adjusted_roll(game), game.handfuls.size());
}

void throw_handful(Game& game) {
  if (game.before_dice) game.before_dice(game);
  const Stage stage = *next_stage(game);
  if (stage.dice > most_faces_kept && game.typed_faces.empty()) return add_handful(game, {draw_score(game, stage)});
  dice::Cup cup(dice::Generator(game.seed, 0, game.draws), game.typed_faces);
  Handful handful;
  try {
    for (int die = 0; die < stage.dice; ++die) {
      const auto face = static_cast<int>(cup.throw_die({.faces = stage.sides}));
      if (stage.counts != Counts::nothing && face >= stage.succeeds_on) ++handful.successes;
      if (stage.dice <= most_faces_kept) handful.faces.push_back(face);
    }
  } catch (const InputError& error) {
    throw error.at({roll_heading(game, adjusted_roll(game))});
  }
  game.draws = cup.generator().draws();
  game.typed_faces = cup.unused();
  add_handful(game, std::move(handful));
}

void count_handful(Game& game, int successes) {
  const Stage stage = *next_stage(game);
  if (stage.counts == Counts::nothing) throw InputError("this roll has no hits to count", "Type the face of its die.");
  if (successes > stage.dice) {
    throw InputError(fmt::format("{} cannot score {}", counted(stage.dice, "die", "dice"), successes),
                     fmt::format("Give a number from 0 to {}.", stage.dice));
  }
  add_handful(game, {successes});
}

void force_roll(Game& game, bool pass) {
  const battle::Roll roll = adjusted_roll(game);
  if (roll.reading == Reading::pools) return count_handful(game, pass ? next_stage(game)->dice : 0);
  if (!roll.is_test())
    throw InputError("this roll is not a test, to be passed or failed", "Type the face that you want.");
  clear_the_table(game);
  game.battle().resolve({pass ? outcome_of_a_pass(roll) : 1 - outcome_of_a_pass(roll)});
}

void skip_roll(Game& game) {
  clear_the_table(game);
  if (game.battle().pending_roll().reading == Reading::pools) return game.battle().pass_pools();
  game.battle().state.agenda.pop_back();
}

}  // namespace muster::app
