#include <gmock/gmock.h>

#include "app/battle/playing.h"
#include "app/battle/saved.h"
#include "app/battle/service.h"
#include "app/battle/throwing.h"
#include "app/battle/view.h"
#include "battle/stalemate.h"
#include "battle/turns.h"
#include "dice/generator.h"
#include "support/battles.h"

// What every kind of battle owes every driver, checked along random playouts of random scenarios.
namespace muster::battle {
namespace {

void check_decision(const Battle& battle) {
  const Choices choices = battle.choices();
  ASSERT_THAT(choices, ::testing::Contains(battle.standing_order()));
  if (battle.decision().side < 0) return;
  Battle view = view_of(battle, battle.decision().side);
  ASSERT_EQ(view.next(), Step::decision);
  ASSERT_EQ(view.decision().unit, battle.decision().unit);
  ASSERT_EQ(view.choices(), choices) << "a choice depends on something that the side cannot see";
  ASSERT_EQ(view.standing_order(), battle.standing_order());
}

void check_roll(const Roll& roll) {
  if (roll.reading == Reading::pools) {
    for (const Throw& pool : roll.throws())
      ASSERT_TRUE(pool.dice > 0 && pool.injury_chance() >= 0 && pool.injury_chance() <= 36);
    return;
  }
  double weight = 0;
  for (const Branch branch : branches(roll)) weight += branch.chance;
  ASSERT_NEAR(weight, 1, 1e-12);
}

void check_save_and_load(const app::Game& game) {
  const app::Game loaded = app::game_at(game.scenario(), Json::parse(app::position_of(game).dump()));
  ASSERT_TRUE(loaded.battle().state == game.battle().state);
  ASSERT_EQ(loaded.battle().state.hash(), game.battle().state.hash());
  ASSERT_EQ(app::view_of(loaded), app::view_of(game));
}

void play_at_random(std::uint64_t seed) {
  constexpr int most_steps = 300;
  app::Game game = app::new_game(formats::document_of(testing::random_scenario(seed, false)), {.seed = seed});
  dice::Generator whims(seed, 1);
  for (int steps = 0; steps < most_steps && !game.finished() && !::testing::Test::HasFailure(); ++steps) {
    const State before = game.battle().state;
    Battle copy = game.battle();
    copy.log = nullptr;
    ASSERT_EQ(copy.next(), game.step());
    ASSERT_TRUE(copy.state == before) << "describing a step changed the state";
    if (steps % 97 == 13) check_save_and_load(game);

    if (game.step() == Step::roll) {
      check_roll(game.battle().pending_roll());
      app::throw_handful(game);
    } else {
      check_decision(game.battle());
      const Choices choices = game.battle().choices();
      app::take_choice(game,
                       whims.face(2) == 1 ? game.battle().standing_order() : choices[whims.below(choices.size())]);
    }
    game.settle();
    ASSERT_LE(game.battle().state.rank(), before.rank());
  }
  if (!game.finished() || game.battle().state.goal_met >= 0) return;
  for (const UnitId id : game.battle().unit_ids()) {
    const int winner = game.battle().state.winner;
    if (game.battle()[id].on_field() && winner >= 0) {
      ASSERT_EQ(game.setup().units[id].camp, winner);
    }
  }
}

TEST(Conformance, HoldsAlongRandomPlayouts) {
  for (std::uint64_t seed = 0; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(testing::random_scenario(seed, false).dump());
    play_at_random(seed);
  }
}

}  // namespace
}  // namespace muster::battle
