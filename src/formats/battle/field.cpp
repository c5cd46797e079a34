#include "formats/battle/field.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "formats/battle/ruleset.h"

namespace muster::formats {
namespace {

using battle::Zone;
using battle::ZoneId;

constexpr int most_zones = 2'000;
constexpr int longest_grid_side = 99;
constexpr int farthest_start = 100;

ZoneId zone_among(const std::vector<Zone>& zones, std::string_view name) {
  const auto hex = parse_hex(name.size() == 3 ? "0" + std::string(name) : std::string(name));
  auto found =
      std::ranges::find_if(zones, [&](const Zone& zone) { return zone.name == name || (hex && zone.hex == hex); });
  if (found == zones.end()) {
    const std::string wanted = fold(trim(name));
    found = std::ranges::find_if(zones,
                                 [&](const Zone& zone) { return fold(zone.hex ? zone.label : zone.name) == wanted; });
  }
  if (found != zones.end() && !trim(name).empty()) return static_cast<ZoneId>(found - zones.begin());
  if (hex && zones.back().hex) {
    throw InputError(fmt::format("hex {} is off the grid", name),
                     fmt::format("It runs from 0101 to {}.", zones.back().name));
  }
  std::vector<std::string> known = names_of(zones);
  for (const Zone& zone : zones) {
    if (!zone.label.empty()) known.push_back(zone.label);
  }
  throw unknown_word("zone", name, known);
}

ZoneId zone_named(const std::vector<Zone>& zones, const Node& name) {
  try {
    return zone_among(zones, name.text());
  } catch (const InputError& error) {
    throw error.at(name.place());
  }
}

void read_terrain(const Node& node, battle::Kind kind, Zone& zone) {
  const Node cover = node["cover"];
  zone.cover = cover && cover.json().is_number() ? cover.integer(0, 100) : static_cast<int>(cover.flag(zone.cover > 0));
  zone.fortified = node["fortified"].flag(zone.fortified);
  // A mass battle knows walls only as cover.
  if (kind == battle::Kind::mass && zone.fortified) zone.cover = std::max(zone.cover, 1);
  zone.rough = node["rough"].flag(zone.rough);
  zone.impassable = node["impassable"].flag(zone.impassable);
}

std::vector<Zone> read_grid(const Node& scenario, battle::Kind kind) {
  const Node grid = scenario["grid"];
  grid.allow_only({"columns", "rows"});
  std::vector<Zone> zones = battle::hex_grid(grid.required("columns").integer(1, longest_grid_side),
                                             grid.required("rows").integer(1, longest_grid_side));
  for (Zone& zone : zones) zone.rough = scenario["rough"].flag();
  for (const Node& patch : scenario["zone"].items()) {
    patch.allow_only({"name", "hexes", "cover", "fortified", "rough", "impassable"});
    for (const Node& hex : patch["hexes"] ? patch["hexes"].items() : patch.required("name").items()) {
      Zone& zone = zones[zone_named(zones, hex)];
      if (patch["hexes"] && patch["name"]) zone.label = patch["name"].name();
      read_terrain(patch, kind, zone);
    }
  }
  return zones;
}

void link(std::vector<Zone>& zones, ZoneId one, ZoneId other) {
  if (one == other || std::ranges::count(zones[one].next, other) > 0) return;
  zones[one].next.push_back(other);
  zones[other].next.push_back(one);
}

std::vector<Zone> read_zones(const Node& scenario, battle::Kind kind) {
  const std::vector<Node> nodes = scenario["zone"].items();
  if (nodes.size() > most_zones) throw scenario["zone"].error("there are over 2,000 zones", "Use a [grid] instead.");
  std::vector<Zone> zones;
  std::map<std::string, int> times_named;
  for (const Node& node : nodes) {
    node.allow_only({"name", "next", "cover", "fortified", "rough", "impassable", "x", "y"});
    Zone& zone = zones.emplace_back(Zone{.name = node.required("name").name(), .rough = scenario["rough"].flag()});
    if (++times_named[fold(zone.name)] > 1) throw node["name"].error("two zones are named " + zone.name, "Rename one.");
    read_terrain(node, kind, zone);
    if (node["x"] || node["y"])
      zone.drawn_at = {node.required("x").number(-1e6, 1e6), node.required("y").number(-1e6, 1e6)};
  }
  const bool in_a_line = std::ranges::none_of(nodes, [](const Node& node) { return bool(node["next"]); });
  for (ZoneId zone = 0; zone < std::ssize(zones); ++zone) {
    if (in_a_line && zone > 0) link(zones, static_cast<ZoneId>(zone - 1), zone);
    for (const Node& next : nodes[zone]["next"].items()) link(zones, zone, zone_named(zones, next));
  }
  return zones;
}

std::vector<ZoneId> lay_open_ground(const Node& scenario, battle::Setup& setup) {
  std::vector<std::string> camps(setup.camps);
  for (const battle::Side& side : setup.sides | std::views::reverse) camps[side.camp] = side.name;
  const bool mass = setup.kind == battle::Kind::mass;
  const int distance = scenario["distance"].integer(0, farthest_start, setup.kind == battle::Kind::skirmish ? 1 : 0);
  auto [zones, starts] = battle::open_ground(
      camps, mass ? 0 : distance, mass ? 0 : setup.rules.skirmish.open_ground_depth, scenario["rough"].flag());
  setup.field = std::make_shared<battle::Field>(battle::Layout::open, std::move(zones));
  return starts;
}

}  // namespace

std::vector<ZoneId> read_field(const Node& scenario, battle::Setup& setup) {
  if (!scenario["grid"] && scenario["zone"].items().empty()) return lay_open_ground(scenario, setup);
  setup.field = scenario["grid"]
                    ? std::make_shared<battle::Field>(battle::Layout::grid, read_grid(scenario, setup.kind))
                    : std::make_shared<battle::Field>(battle::Layout::zones, read_zones(scenario, setup.kind));
  const auto& zones = setup.field->zones();
  const auto passable = std::ranges::find(zones, false, &Zone::impassable);
  if (passable == zones.end())
    throw scenario["zone"].error("every zone is impassable", "Leave the units somewhere to stand.");
  const auto near_end = static_cast<ZoneId>(passable - zones.begin());
  std::vector<ZoneId> starts(setup.camps, setup.field->farthest_from(near_end));
  starts.front() = near_end;
  return starts;
}

ZoneId find_zone(const battle::Field& field, std::string_view name) { return zone_among(field.zones(), name); }

battle::Destination destination_at(const battle::Field& field, std::string_view name) {
  const ZoneId zone = find_zone(field, name);
  return {zone, fold(field[zone].label) == fold(trim(name))};
}

ZoneId find_passable_zone(const battle::Field& field, std::string_view name) {
  const ZoneId zone = find_zone(field, name);
  if (field[zone].impassable) throw InputError(fmt::format("{} is impassable", name), "Choose another zone.");
  return zone;
}

}  // namespace muster::formats
