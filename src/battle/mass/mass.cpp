#include "battle/mass/mass.h"

#include "battle/ambush.h"
#include "battle/mass/exchange.h"
#include "battle/mass/morale.h"
#include "battle/mass/orders.h"
#include "battle/mass/panic.h"

namespace muster::battle::mass {

const System system = {.play_round = [](Battle& battle) { battle.then({{&spotting}, {&turns}}); },
                       .free_attack = fight_free_exchange,
                       .lose = lose_outside_exchange,
                       .test_morale = test_morale,
                       .procedures =
                           [] {
                             return std::vector{&turns,       &unit_turn,      &attack,     &defensive_fire,
                                                &share_loss,  &close_exchange, &count_cost, &morale_test,
                                                &failed_test, &step_in,        &stem_panic, &spread_panic,
                                                &close_chain, &mourning};
                           }};

}  // namespace muster::battle::mass
