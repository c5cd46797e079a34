#include "campaign/map/forces.h"

#include <utility>

#include "base/text.h"
#include "campaign/frame/entries.h"
#include "campaign/map/encounters.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/seasons.h"
#include "world/map/route.h"

namespace muster::campaign {
namespace {

constexpr std::string_view force_kind = "map force";

// Whom the force is after today. It keeps to the party that it has, unless another is nearer.
std::string choose_quarry(const Campaign& campaign, const Force& force, int day) {
  if (force.quarry != nearest_party) return force.quarry;
  const auto remoteness = [&](const Party& party) {
    return std::tuple(party.heads.people() == 0, distance(force.token.hex, token_of(campaign, party.id).hex_on(day)),
                      party.id != force.chasing, -party.heads.people());
  };
  return std::ranges::min(all_parties(campaign), {}, remoteness).id;
}

void take_up_chase(Campaign& campaign, Force& force, const Day& day) {
  const std::string quarry = choose_quarry(campaign, force, day.number);
  const std::string before = std::exchange(force.chasing, quarry);
  if (!before.empty() && before != quarry) {
    record_line(campaign, {.topic = "march",
                           .text = fmt::format("{} turned from {} to follow {}.", link_to(force.name),
                                               get_party(campaign, before).name, get_party(campaign, quarry).name),
                           .party = quarry,
                           .day = day.number});
  }
  force.token.stops = {token_of(campaign, quarry).hex_on(day.number)};
}

void march_force(Force& force, const world::Chart& chart, const world::Wilderness& rules, world::Weather weather,
                 int day) {
  Token& token = force.token;
  std::erase(token.stops, token.hex);
  if (token.stops.empty() || distance(token.hex, token.stops.front()) > world::longest_blind_leg) return;
  const auto route = world::cheapest_route(chart, rules, world::Survey::as_it_is, {token.hex, token.stops.front()});
  if (!route) return;
  token.points += world::points_in_a_day(rules, {.all_mounted = force.mounted}, weather);
  for (const Hex next : std::span(route->hexes).subspan(1)) {
    const int cost = world::entry_cost(chart.at(next), rules, world::Survey::as_it_is);
    if (cost > token.points) return;
    token.points -= cost;
    token.step_to(next, day);
    force.met.clear();
  }
  if (token.stops.empty()) token.points = 0;
}

}  // namespace

MUSTER_RECORD(Force, name, units, mounted, token, quarry, chasing, met, waits_until)

int Force::strength() const {
  int fighters = 0;
  for (const Json& unit : units) fighters += unit.value("count", 1);
  return fighters;
}

std::vector<Force> all_forces(const Campaign& campaign) {
  std::vector<Force> forces;
  for (const Record& record : campaign.scan(force_kind)) forces.push_back(record.value);
  return forces;
}

std::optional<Force> find_force(const Campaign& campaign, std::string_view name) {
  const Json record = campaign.get(force_kind, fold(trim(name)));
  return record.is_null() ? std::nullopt : std::optional(record.get<Force>());
}

Force force_named(const Campaign& campaign, std::string_view name) {
  if (const auto force = find_force(campaign, name)) return *force;
  std::vector<std::string> names;
  for (const Force& force : all_forces(campaign)) names.push_back(force.name);
  if (names.empty()) throw InputError("there are no forces on the map", "Add one: force add NAME --at HEX --count N");
  throw unknown_word("force", name, names);
}

void put_force(Campaign& campaign, Force force) {
  force.name = checked_name(force.name, "force");
  if (!find_force(campaign, force.name)) {
    if (campaign.scan(force_kind).size() >= most_forces) {
      throw InputError(fmt::format("the map is at its limit of {} forces", most_forces));
    }
    introduce(campaign, "faction", force.name);
  }
  campaign.put(force_kind, fold(force.name), force);
}

void remove_force(Campaign& campaign, std::string_view name) { campaign.erase(force_kind, fold(name)); }

bool meet_forces(Campaign& campaign, Day& day, int on_day) {
  std::vector<Force> forces = all_forces(campaign);
  if (forces.empty()) return false;
  const Hex hex = token_of(campaign, day.party).hex;
  for (Force& force : forces) {
    if (force.token.hex_on(on_day) != hex) {
      if (force.met != day.party) continue;
      force.met.clear();
      put_force(campaign, force);
      continue;
    }
    const bool presses = force.chasing == day.party && !force.quarry.empty() && day.number > force.waits_until;
    if (force.met == day.party && !presses) continue;
    force.met = day.party;
    // A day's grace, so that a party that slips away has a start.
    force.waits_until = std::max(force.waits_until, day.number + 1);
    put_force(campaign, force);
    meet_force(campaign, day, force);
    return true;
  }
  return false;
}

void march_forces(Campaign& campaign, Day& day) {
  std::vector<Force> forces = all_forces(campaign);
  std::erase_if(forces, [&](const Force& force) {
    return (force.quarry.empty() && force.token.stops.empty()) || day.number <= force.waits_until;
  });
  if (forces.empty()) return;
  const world::Wilderness rules = wilderness_of(campaign);
  const world::Chart chart = load_chart(campaign);
  world::NotedDice dice(campaign.dice());
  const world::Weather weather = weather_on(campaign, rules, day, dice);
  for (Force& force : forces) {
    if (!force.quarry.empty()) take_up_chase(campaign, force, day);
    const Hex from = force.token.hex;
    march_force(force, chart, rules, weather, day.number);
    put_force(campaign, force);
    if (force.token.hex == from || !force.token.stops.empty() || !force.quarry.empty()) continue;
    record_line(campaign,
                {.topic = "march",
                 .text = fmt::format("{} came to {}.", link_to(force.name), hex_phrase(campaign, force.token.hex)),
                 .day = day.number});
  }
  if (day.stops.empty()) meet_forces(campaign, day, day.number);
}

void pass_on_pursuit(Campaign& campaign, const std::string& party, const std::string& into) {
  for (Force& force : all_forces(campaign)) {
    for (std::string* id : {&force.quarry, &force.chasing, &force.met}) {
      if (*id == party) *id = into;
    }
    put_force(campaign, force);
  }
}

void rename_force(Campaign& campaign, const std::string& from, const std::string& to) {
  std::optional<Force> force = find_force(campaign, from);
  if (!force) return;
  remove_force(campaign, from);
  if (find_force(campaign, to)) throw InputError(fmt::format("the map already has a force \"{}\"", to));
  force->name = to;
  campaign.put(force_kind, fold(to), *force);
}

}  // namespace muster::campaign
