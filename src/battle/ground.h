#pragma once

#include "battle/battle.h"

// Where units stand to each other, and what the ground gives them.
namespace muster::battle {

inline bool are_foes(const Battle& battle, UnitId one, UnitId other) {
  return battle.unit(one).camp != battle.unit(other).camp;
}

// Whether `other` is a foe on the field that `id` knows of.
inline bool sees_foe(const Battle& battle, UnitId id, UnitId other) {
  return are_foes(battle, id, other) && battle[other].on_field() && !battle[other].has(hidden);
}

inline int gap(const Battle& battle, UnitId one, UnitId other) {
  return battle.field().distance(battle[one].place, battle[other].place);
}

// A mass battle on a grid is fought from hex to hex; all others within one zone.
inline int contact_gap(const Setup& setup) {
  return setup.kind == Kind::mass && setup.field->layout() == Layout::grid ? 1 : 0;
}

inline bool in_contact(const Battle& battle, UnitId one, UnitId other) {
  if (!battle[one].on_field() || !battle[other].on_field()) return false;
  return battle[one].place == battle[other].place || gap(battle, one, other) <= contact_gap(battle.setup());
}

// The first foe in a zone, hidden or not.
inline UnitId foe_in(const Battle& battle, UnitId id, ZoneId zone) {
  for (const UnitId other : battle.unit_ids()) {
    if (battle[other].place == zone && battle[other].on_field() && are_foes(battle, id, other)) return other;
  }
  return nobody;
}

// The first foe that it knows of in a zone.
inline UnitId seen_foe_in(const Battle& battle, UnitId id, ZoneId zone) {
  for (const UnitId other : battle.unit_ids()) {
    if (battle[other].place == zone && sees_foe(battle, id, other)) return other;
  }
  return nobody;
}

UnitId nearest_foe(const Battle& battle, UnitId id);

// The better of the unit's own, until it moves, and its zone's, unless the enemy was there first.
int cover_of(const Battle& battle, UnitId id);
bool is_fortified(const Battle& battle, UnitId id);

// Whether `target` is already fighting another foe, from another direction.
bool takes_in_flank(const Battle& battle, UnitId attacker, UnitId target);

// The foe that it was sent after, if it can see it; otherwise nobody.
inline UnitId quarry_of(const Battle& battle, UnitId id) {
  const UnitId target = battle.unit(id).target;
  return target != nobody && sees_foe(battle, id, target) ? target : nobody;
}

inline bool is_at_objective(const Battle& battle, UnitId id) {
  const Destination objective = battle.unit(id).objective;
  return objective && battle.field().is_at(battle[id].place, objective);
}

inline void note_arrival(Battle& battle, UnitId id) {
  if (is_at_objective(battle, id) && battle[id].on_field()) battle[id].mark(reached_objective);
}

// One step, or a ruling's jump.
void enter(Battle& battle, UnitId id, ZoneId zone);

// The next zone that is farther from the nearest known foe; nowhere if there is none.
ZoneId step_away(const Battle& battle, UnitId id);

// Where a unit heads when it has no foe to go for: its objective, or else across the field.
ZoneId line_of_march(const Battle& battle, UnitId id);

}  // namespace muster::battle
