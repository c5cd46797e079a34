#include "battle/skirmish/skirmish.h"

#include <algorithm>

#include "battle/ambush.h"
#include "battle/rounds.h"
#include "battle/skirmish/blows.h"
#include "battle/skirmish/melee.h"
#include "battle/skirmish/morale.h"
#include "battle/skirmish/movement.h"
#include "battle/skirmish/orders.h"
#include "battle/skirmish/shooting.h"

namespace muster::battle::skirmish {
namespace {

void play_round(Battle& battle) {
  battle.then({{&spotting, nobody, nobody, 1}, {&steadying}, {&orders}, {&shooting}, {&movement}, {&melee}});
}

void attack_freely(Battle& battle, const FreeAttack& declared) {
  spring_ambush(battle, declared.unit, declared.target);
  if (declared.pike_line) return meet_with_pikes(battle, declared.unit, declared.target, undirected);
  const Manner manner = undirected | (declared.ranged ? shot : 0) | (declared.charging ? on_the_charge : 0) |
                        (declared.flank ? flank : 0);
  battle.then({{&blow, declared.unit, declared.target, 0, manner}, {&reckoning, declared.target}});
}

void injure(Battle& battle, UnitId id, int amount) {
  const int loss = std::min(amount, battle[id].strength);
  battle[id].strength -= loss;
  battle.tell(Happening::loss, id, loss);
  battle.then({&reckoning, id});
}

}  // namespace

const System system = {
    .play_round = play_round,
    .free_attack = attack_freely,
    .lose = injure,
    .test_morale = [](Battle& battle, UnitId id, Cause cause) { battle.then({morale_task(id, cause), {&verdict}}); },
    .procedures =
        [] {
          return std::vector{&steadying,  &orders, &unit_order, &shooting,  &volley,      &movement,  &impulse,
                             &pike_lines, &melee,  &blow,       &reckoning, &morale_test, &pike_shock};
        }};

}  // namespace muster::battle::skirmish
