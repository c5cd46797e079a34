#include "battle/duel/duel.h"

#include <algorithm>
#include <tuple>

#include "battle/duel/exchange.h"
#include "battle/duel/wounds.h"
#include "battle/ground.h"
#include "battle/rounds.h"

namespace muster::battle::duel {
namespace {

bool rolls_with(const Battle& battle, UnitId one, UnitId other) {
  return battle.rules().duel.initiative_by_person ? one == other : battle.unit(one).side == battle.unit(other).side;
}

void describe_initiative(Battle& battle, const Task& /*task*/) {
  for (const UnitId id : battle.unit_ids()) {
    if (!battle[id].on_field() || battle[id].initiative != 0) continue;
    battle.roll(Purpose::initiative, Reading::single).add_throw(id, nobody, 20);
    return;
  }
}

void settle_initiative(Battle& battle, const Task& task, int total) {
  const UnitId roller = battle.pending_roll().throw_list[0].unit;
  for (const UnitId id : battle.unit_ids()) {
    if (rolls_with(battle, roller, id)) battle[id].initiative = static_cast<std::uint8_t>(total);
  }
  battle.then(task);
}

auto initiative_order(const Battle& battle, UnitId id) {
  return std::pair(-battle[id].initiative, turn_order(battle, id));
}

// A shooter must fight hand to hand once a foe has come for him, or is at hand with nobody else to fight.
bool is_free_to_shoot(const Battle& battle, UnitId id) {
  if (!battle.unit(id).weapon.missile || foes_upon_each(battle)[id] > 0) return false;
  const auto is_friend = [&](UnitId other) {
    return other != id && !are_foes(battle, id, other) && battle[other].on_field();
  };
  return seen_foe_in(battle, id, battle[id].place) == nobody || std::ranges::any_of(battle.unit_ids(), is_friend);
}

void list_foes(const Battle& battle, const Task& task, Choices& choices) {
  const UnitId id = task.unit;
  const bool shoots = is_free_to_shoot(battle, id);
  const bool at_hand = seen_foe_in(battle, id, battle[id].place) != nobody;
  for (const UnitId foe : battle.unit_ids()) {
    if (!sees_foe(battle, id, foe)) continue;
    const int distance = gap(battle, id, foe);
    if (shoots && distance <= battle.rules().skirmish.extreme_range) choices.push_back({Act::shoot, foe});
    if (distance == 0) choices.push_back({Act::attack, foe});
    if (!at_hand) choices.push_back({Act::advance, foe});
  }
}

// Shoot if he can; answer a foe who has come for him; or else take the nearest, and of those the least beset.
Choice standing_foe(const Battle& battle, const Task& task) {
  Choices choices;
  list_foes(battle, task, choices);
  const std::vector<int> beset = foes_upon_each(battle);
  return *std::ranges::min_element(choices, {}, [&](Choice choice) {
    const bool comes_for_him = battle[choice.target].order == Act::attack && battle[choice.target].foe == task.unit;
    return std::tuple(choice.act != Act::shoot, !comes_for_him, gap(battle, task.unit, choice.target),
                      beset[choice.target]);
  });
}

void take_foe(Battle& battle, const Task& task, Choice choice) {
  battle[task.unit].order = choice.act;
  battle[task.unit].foe = choice.target;
}

bool has_yet_to_pick(const Battle& battle, UnitId id) { return battle[id].on_field() && battle[id].order == Act::none; }

void ask_foe(Battle& battle, const Task& task) {
  if (!has_yet_to_pick(battle, task.unit)) return;
  Choices choices;
  list_foes(battle, task, choices);
  if (choices.size() > 1) return battle.ask(Question::foe, task.unit, battle.unit(task.unit).side);
  take_foe(battle, task, choices.empty() ? Choice{Act::hold} : choices.front());
}

bool has_yet_to_fight(const Battle& battle, UnitId id) { return battle[id].on_field() && !battle[id].has(acted); }

void fight(Battle& battle, UnitId id) {
  UnitState& fighter = battle[id];
  const UnitId foe = fighter.foe;
  fighter.mark(acted);
  if (foe == nobody || !battle[foe].on_field()) return;
  if (fighter.order == Act::shoot) return battle.then({{&shot, id, foe}, {&verdict}});
  if (fighter.order == Act::attack) {
    if (battle[foe].order == Act::attack && battle[foe].foe == id) battle[foe].mark(acted);
    return fight_exchange(battle, id, foe);
  }
  const ZoneId next = battle.field().step_toward(fighter.place, battle[foe].place);
  if (next == fighter.place) return;
  enter(battle, id, next);
  battle.tell(Happening::moves, id, next);
}

const Procedure initiative = {.name = "initiative", .begin = describe_initiative, .rolled = settle_initiative};
const Procedure pick_foe = {
    .name = "pick foe", .begin = ask_foe, .choices = list_foes, .standing_order = standing_foe, .chosen = take_foe};
const Procedure picking = {.name = "picking",
                           .begin = next_in_turn<has_yet_to_pick, initiative_order>,
                           .waits = has_yet_to_pick,
                           .take_turn = [](Battle& battle, UnitId id) { battle.then({&pick_foe, id}); }};
const Procedure fighting = {.name = "fighting",
                            .begin = next_in_turn<has_yet_to_fight, initiative_order>,
                            .waits = has_yet_to_fight,
                            .take_turn = fight};

void play_duel_round(Battle& battle) {
  battle.then({{&picking}, {&fighting}});
  if (std::ranges::count_if(battle.state.units, &UnitState::on_field) > 2) battle.then({&initiative});
}

void fight_freely(Battle& battle, const FreeAttack& declared) {
  if (declared.ranged) return battle.then({{&shot, declared.unit, declared.target}, {&verdict}});
  fight_exchange(battle, declared.unit, declared.target);
}

}  // namespace

const System system = {.play_round = play_duel_round,
                       .free_attack = fight_freely,
                       .lose =
                           [](Battle& battle, UnitId id, int /*amount*/) {
                             battle.then({&verdict});
                             strike_down(battle, id);
                           },
                       .aftermath = roll_for_the_fallen,
                       .procedures =
                           [] {
                             return std::vector{&initiative,  &picking, &pick_foe, &fighting,     &pick_stance,
                                                &roll_stance, &clash,   &shot,     &injury_check, &death_roll};
                           }};

}  // namespace muster::battle::duel
