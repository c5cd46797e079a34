#include "formats/battle/goals.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "formats/battle/unit.h"

namespace muster::formats {
namespace {

battle::UnitId unit_named(const Node& node, const battle::Setup& setup) {
  return node ? static_cast<battle::UnitId>(index_named(node, names_of(setup.units), "unit")) : battle::nobody;
}

battle::Goal read_goal(const Node& node, const battle::Setup& setup) {
  node.allow_only({"side", "zone", "unit", "hold", "round"});
  const battle::Goal goal{.side = index_named(node.required("side"), names_of(setup.sides), "side"),
                          .place = read_destination(node["zone"], setup),
                          .unit = unit_named(node["unit"], setup),
                          .hold = node["hold"].integer(1, 100, 1),
                          .round = node["round"].integer(1, 1000, 0)};
  if (!goal.place && (goal.round == 0 || node["hold"])) {
    throw node.error(goal.round == 0 ? "a goal needs a place or a round" : "this goal has no place to hold",
                     "Give it a zone to take, or only a round to hold out to.");
  }
  if (goal.unit != battle::nobody && setup.units[goal.unit].camp != setup.sides[goal.side].camp) {
    throw node["unit"].error(
        fmt::format("{} does not fight for {}", setup.units[goal.unit].name, setup.sides[goal.side].name),
        "Name one of its own units.");
  }
  return goal;
}

// A goal's own unit goes there. If it names none and nobody is bound there, all who have no other orders do.
void send_toward(const battle::Goal& goal, battle::Setup& setup) {
  const bool somebody_goes = std::ranges::any_of(setup.units, [&](const battle::Unit& unit) {
    return unit.side == goal.side && unit.objective && setup.field->is_at(unit.objective.zone, goal.place);
  });
  for (battle::UnitId id = 0; id < std::ssize(setup.units); ++id) {
    battle::Unit& unit = setup.units[id];
    const bool is_free = unit.side == goal.side && unit.orders == battle::StandingOrders::usual &&
                         unit.target == battle::nobody && !unit.hidden;
    const bool goes = goal.unit == battle::nobody ? is_free && !somebody_goes : goal.unit == id;
    if (goes && !unit.objective) unit.objective = goal.place;
  }
}

void aim_at_nearest_hex(battle::Unit& unit, const battle::Field& field) {
  battle::ZoneId& nearest = unit.objective.zone;
  for (battle::ZoneId zone = 0; zone < std::ssize(field.zones()); ++zone) {
    if (field.is_at(zone, unit.objective) && field.walk(zone, unit.zone) < field.walk(nearest, unit.zone))
      nearest = zone;
  }
}

void read_targets(const std::vector<Node>& units, battle::Setup& setup) {
  for (std::size_t id = 0; id < units.size(); ++id) {
    battle::Unit& unit = setup.units[id];
    unit.target = unit_named(units[id]["target"], setup);
    if (unit.target == battle::nobody || setup.units[unit.target].camp != unit.camp) continue;
    throw units[id]["target"].error(fmt::format("{} is no foe of {}", setup.units[unit.target].name, unit.name),
                                    "Name a unit of the enemy's.");
  }
}

}  // namespace

void read_aims(const Node& scenario, battle::Setup& setup) {
  if (setup.kind == battle::Kind::duel) return;
  read_targets(scenario["unit"].items(), setup);
  const std::vector<Node> goals = scenario["goal"].items();
  if (goals.size() > battle::most_goals) throw scenario["goal"].error("there are over 8 goals");
  for (const Node& node : goals) {
    const battle::Goal& goal = setup.goals.emplace_back(read_goal(node, setup));
    setup.last_counted_round = std::max(setup.last_counted_round, goal.round);
    if (goal.place) send_toward(goal, setup);
  }
  for (battle::Unit& unit : setup.units) {
    if (unit.objective.whole_patch) aim_at_nearest_hex(unit, *setup.field);
  }
}

std::string describe_goal(const battle::Goal& goal, const battle::Setup& setup) {
  const std::string with = goal.unit == battle::nobody ? "" : " with " + setup.units[goal.unit].name;
  if (!goal.place) return fmt::format("holding out{} to the end of round {}", with, goal.round);
  return fmt::format("{} {}{}{}{}", goal.hold == 1 && goal.round == 0 ? "taking" : "holding",
                     destination_name(goal.place, *setup.field), with,
                     goal.hold == 1 ? "" : fmt::format(" for {} rounds", goal.hold),
                     goal.round == 0 ? "" : fmt::format(", from the end of round {}", goal.round));
}

std::string destination_name(battle::Destination place, const battle::Field& field) {
  const battle::Zone& zone = field[place.zone];
  if (place.whole_patch) return zone.label;
  return zone.label.empty() ? zone.name : fmt::format("{} ({})", zone.name, zone.label);
}

}  // namespace muster::formats
