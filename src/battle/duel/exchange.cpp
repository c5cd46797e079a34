#include "battle/duel/exchange.h"

#include <algorithm>

#include "battle/duel/wounds.h"
#include "battle/rounds.h"

namespace muster::battle::duel {
namespace {

// -1 defensive, 0 balanced, +1 aggressive.
int boldness(Stance stance) { return stance == Stance::aggressive ? 1 : stance == Stance::defensive ? -1 : 0; }

void ask_stance(Battle& battle, const Task& task) {
  if (battle[task.unit].stance == Stance::none) battle.ask(Question::stance, task.unit, battle.unit(task.unit).side);
}

void list_stances(const Battle& /*battle*/, const Task& /*task*/, Choices& choices) {
  choices = {{Act::defensive}, {Act::balanced}, {Act::aggressive}, {Act::roll_stance}};
}

Choice standing_stance(const Battle& battle, const Task& task) {
  switch (battle.unit(task.unit).stance) {
    case Stance::defensive: return {Act::defensive};
    case Stance::balanced: return {Act::balanced};
    case Stance::aggressive: return {Act::aggressive};
    default: return {Act::roll_stance};
  }
}

void take_stance(Battle& battle, const Task& task, Choice choice) {
  battle[task.unit].stance = choice.act == Act::defensive    ? Stance::defensive
                             : choice.act == Act::balanced   ? Stance::balanced
                             : choice.act == Act::aggressive ? Stance::aggressive
                                                             : Stance::to_be_rolled;
}

void describe_stance_roll(Battle& battle, const Task& task) {
  const UnitState& fighter = battle[task.unit];
  if (fighter.stance != Stance::to_be_rolled) {
    return battle.tell(Happening::stance, task.unit, static_cast<int>(fighter.stance));
  }
  const Stance lean = fighter.lean == Stance::none && fighter.injuries > 0 ? Stance::defensive : fighter.lean;
  Roll& roll = battle.roll(Purpose::stance, lean == Stance::defensive    ? Reading::lower
                                            : lean == Stance::aggressive ? Reading::higher
                                                                         : Reading::single);
  roll.add_throw(task.unit, nobody, 6);
  roll.cut_at({3, 5});
}

void settle_stance_roll(Battle& battle, const Task& task, int outcome) {
  battle[task.unit].stance = static_cast<Stance>(static_cast<int>(Stance::defensive) + outcome);
}

void add_swordplay(const Battle& battle, Roll& roll, UnitId id, UnitId foe) {
  const DuelRules& rules = battle.rules().duel;
  const Unit& fighter = battle.unit(id);
  const Unit& opponent = battle.unit(foe);
  const int bold = boldness(battle[id].stance);
  const bool counted_already = battle[foe].order == Act::attack && battle[foe].foe == id;
  Throw& die = roll.add_throw(id, foe, rules.die);
  die.add(bold > 0 ? "aggressive" : "defensive", bold * rules.stance_bonus);
  die.add("better trained", std::max(0, fighter.training - opponent.training) * rules.training_bonus);
  if (fighter.melee_weapon.reach > opponent.melee_weapon.reach) die.add("longer reach", rules.reach_bonus);
  die.add("outnumbered", -(foes_upon_each(battle)[id] - (counted_already ? 1 : 0)) * rules.outnumbered_penalty);
}

void describe_clash(Battle& battle, const Task& task) {
  if (!battle[task.unit].on_field() || !battle[task.other].on_field()) return;
  const int decisive = battle.rules().duel.decisive_gap;
  Roll& roll = battle.roll(Purpose::exchange, Reading::contest);
  add_swordplay(battle, roll, task.unit, task.other);
  add_swordplay(battle, roll, task.other, task.unit);
  roll.cut_at({1 - decisive, 0, 1, decisive});
}

void settle_clash(Battle& battle, const Task& task, int outcome) {
  constexpr int tie = 2;
  const int stances = boldness(battle[task.unit].stance) + boldness(battle[task.other].stance);
  battle[task.unit].stance = battle[task.other].stance = Stance::none;
  const auto check = [&](UnitId id) {
    return Task{&injury_check, id, nobody, stances * battle.rules().duel.stance_injury};
  };
  const UnitId loser = outcome < tie ? task.unit : task.other;
  if (outcome == tie) return battle.then({check(task.unit), check(task.other)});
  if (std::abs(outcome - tie) == 1) return battle.then(check(loser));
  strike_down(battle, loser);
}

}  // namespace

const Procedure pick_stance = {.name = "pick stance",
                               .begin = ask_stance,
                               .choices = list_stances,
                               .standing_order = standing_stance,
                               .chosen = take_stance};
const Procedure roll_stance = {.name = "roll stance", .begin = describe_stance_roll, .rolled = settle_stance_roll};
const Procedure clash = {.name = "clash", .begin = describe_clash, .rolled = settle_clash};

void fight_exchange(Battle& battle, UnitId one, UnitId other) {
  const auto [first, second] = std::minmax({one, other});
  battle[first].stance = battle[second].stance = Stance::none;
  battle.then({{&pick_stance, first},
               {&pick_stance, second},
               {&roll_stance, first},
               {&roll_stance, second},
               {&clash, first, second},
               {&verdict}});
}

std::vector<int> foes_upon_each(const Battle& battle) {
  std::vector<int> foes(battle.state.units.size());
  for (const UnitState& fighter : battle.state.units) {
    if (fighter.on_field() && fighter.order == Act::attack && fighter.foe != nobody) ++foes[fighter.foe];
  }
  return foes;
}

}  // namespace muster::battle::duel
