#include "battle/ground.h"

#include <algorithm>

#include "battle/rounds.h"

namespace muster::battle {
namespace {

// A number that two attackers share if they come at `target` the same way.
int direction(const Battle& battle, UnitId attacker, UnitId target) {
  constexpr int round_the_side = -2;
  if (battle.unit(attacker).flanking) return round_the_side;
  if (battle.field().layout() == Layout::open) return battle.unit(attacker).camp;
  const UnitState& unit = battle[attacker];
  return unit.place == battle[target].place ? unit.came_from : unit.place;
}

int distance_from_foes(const Battle& battle, UnitId id, ZoneId zone) {
  int least = Field::unreachable;
  for (const UnitId other : battle.unit_ids()) {
    if (sees_foe(battle, id, other)) least = std::min(least, battle.field().distance(zone, battle[other].place));
  }
  return least;
}

}  // namespace

UnitId nearest_foe(const Battle& battle, UnitId id) {
  return soonest(
      battle, [id](const Battle& on, UnitId other) { return sees_foe(on, id, other); },
      [id](const Battle& on, UnitId other) { return on.field().walk(on[id].place, on[other].place); });
}

int cover_of(const Battle& battle, UnitId id) {
  const UnitState& unit = battle[id];
  return std::max(unit.has(left_its_ground) ? 0 : battle.unit(id).cover,
                  unit.has(intruder) ? 0 : battle.field()[unit.place].cover);
}

bool is_fortified(const Battle& battle, UnitId id) {
  const UnitState& unit = battle[id];
  return (battle.unit(id).fortified && !unit.has(left_its_ground)) ||
         (battle.field()[unit.place].fortified && !unit.has(intruder));
}

bool takes_in_flank(const Battle& battle, UnitId attacker, UnitId target) {
  const UnitId front = battle[target].foe;
  return front != nobody && front != attacker && in_contact(battle, target, front) &&
         in_contact(battle, attacker, target) &&
         direction(battle, attacker, target) != direction(battle, front, target);
}

void enter(Battle& battle, UnitId id, ZoneId zone) {
  UnitState& unit = battle[id];
  unit.came_from = unit.place;
  unit.place = zone;
  unit.mark(left_its_ground);
  unit.unmark(intruder);
  if (foe_in(battle, id, zone) != nobody) unit.mark(intruder);
  note_arrival(battle, id);
}

ZoneId step_away(const Battle& battle, UnitId id) {
  const Field& field = battle.field();
  const UnitState& unit = battle[id];
  ZoneId best = nowhere;
  int best_distance = distance_from_foes(battle, id, unit.place);
  for (const ZoneId next : field[unit.place].next) {
    if (field[next].impassable) continue;
    if (const int distance = distance_from_foes(battle, id, next); distance > best_distance) {
      best = next;
      best_distance = distance;
    }
  }
  return best;
}

ZoneId line_of_march(const Battle& battle, UnitId id) {
  const Unit& unit = battle.unit(id);
  return unit.objective ? unit.objective.zone : unit.far_side;
}

}  // namespace muster::battle
