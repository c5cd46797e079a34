#include "campaign/company/roster.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/company/aftermath.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {

MUSTER_RECORD(Arms, type, weapon, armor, training, level, mounted, more)
MUSTER_RECORD(Wounded, count, back)
MUSTER_RECORD(Unit, name, named, status, party, count, arms, captain, wounded, captured, detached_from, notes, role,
              injuries, resources, fate)

namespace {

std::string unit_key(std::string_view name) { return fold(trim(name)); }

// Enters a unit in its party's headcount and in the list of who returns when; or, with -1, takes it out of both.
void count_in(Campaign& campaign, const Unit& unit, int times) {
  if (unit.count == 0) return;
  Party party = get_party(campaign, unit.party);
  party.heads.add(unit.heads(), times);
  put_party(campaign, party);
  if (unit.wounded.empty()) return;
  campaign.put("healing",
               fmt::format("{}|{}|{}", unit.party, order_key(unit.wounded.front().back), unit_key(unit.name)),
               times > 0 ? Json(unit.name) : Json());
}

void add_to_roll(Campaign& campaign, const std::string& heading, int count) {
  Json roll = company_roll(campaign);
  roll[heading] = roll.value(heading, std::int64_t{0}) + count;
  if (roll[heading] == 0) roll.erase(heading);
  campaign.put("world", "roll", roll);
}

void strike_off_captain(Campaign& campaign, const std::string& captain) {
  for (Unit& unit : all_units(campaign)) {
    if (unit.captain != captain) continue;
    unit.captain.clear();
    put_unit(campaign, unit);
  }
}

void add_wounded(Unit& unit, const Wounded& wounded) {
  const auto place = std::ranges::lower_bound(unit.wounded, wounded.back, {}, &Wounded::back);
  if (place != unit.wounded.end() && place->back == wounded.back) {
    place->count += wounded.count;
  } else {
    unit.wounded.insert(place, wounded);
  }
}

// Removes that many of the wounded from the list, the soonest back first, and returns them.
std::vector<Wounded> take_wounded(Unit& unit, int count) {
  std::vector<Wounded> taken;
  for (Wounded& group : unit.wounded) {
    const int some = std::min(count, group.count);
    if (some <= 0) break;
    taken.push_back({some, group.back});
    group.count -= some;
    count -= some;
  }
  std::erase_if(unit.wounded, [](const Wounded& group) { return group.count == 0; });
  return taken;
}

// Returns the wounded among those taken.
std::vector<Wounded> take_people(Unit& unit, int count) {
  if (count > unit.count) {
    throw InputError(unit.named ? fmt::format("{} is no longer with the company: {}", unit.name, unit.fate)
                                : fmt::format("{} has only {}", unit.name, counted(unit.count, "person", "people")));
  }
  std::vector<Wounded> wounded = take_wounded(unit, count - unit.fit());
  unit.count -= count;
  return wounded;
}

void add_people(Unit& unit, int count) {
  if (unit.named && unit.count + count > 1) throw InputError(fmt::format("{} is one person, not a unit", unit.name));
  if (count > largest_unit - unit.count) {
    throw InputError(fmt::format("a unit may have {} people at most", with_commas(largest_unit)));
  }
  unit.count += count;
  if (unit.count > 0) unit.fate.clear();
}

}  // namespace

int Unit::wounded_count() const {
  int sum = 0;
  for (const Wounded& group : wounded) sum += group.count;
  return sum;
}

Headcount Unit::heads() const {
  Headcount heads{.wounded = wounded_count(), .mounts = arms.mounted ? count : 0};
  if (status == soldier) {
    heads.soldiers = count;
    (arms.mounted ? heads.mounted_levels : heads.foot_levels) = std::int64_t{count} * arms.level;
  } else if (status == civilian) {
    heads.civilians = count;
    heads.workers = fit();
  } else {
    heads.prisoners = count;
  }
  return heads;
}

std::optional<Unit> unit_named(const Campaign& campaign, std::string_view name) {
  const Json unit = campaign.get("unit", unit_key(name));
  if (unit.is_null()) return {};
  return unit.get<Unit>();
}

Unit find_unit(const Campaign& campaign, std::string_view name) {
  if (auto unit = unit_named(campaign, name)) return *unit;
  std::vector<std::string> names;
  for (const Unit& unit : all_units(campaign)) names.push_back(unit.name);
  if (names.empty()) throw InputError("the roster is empty", "Begin with: recruit NAME --count N");
  throw unknown_word("unit or person", name, names);
}

std::vector<Unit> all_units(const Campaign& campaign, std::string_view party) {
  std::vector<Unit> units;
  for (const Record& record : campaign.scan("unit")) {
    if (party.empty() || record.value["party"] == party) units.push_back(record.value);
  }
  return units;
}

void put_unit(Campaign& campaign, const Unit& unit) {
  const std::optional<Unit> before = unit_named(campaign, unit.name);
  if (before) count_in(campaign, *before, -1);
  count_in(campaign, unit, 1);
  const bool struck_off = !unit.named && unit.count == 0 && unit.captured == 0;
  campaign.put("unit", unit_key(unit.name), struck_off ? Json() : Json(unit));
  if (unit.named && !before) introduce(campaign, "person", unit.name);
}

std::string new_unit_name(const Campaign& campaign, std::string_view name) {
  std::string checked = checked_name(name, "unit or person");
  if (const auto taken = unit_named(campaign, checked)) {
    throw InputError(fmt::format("the roster already has {}", taken->name), "Choose another name.");
  }
  return checked;
}

std::string free_unit_name(const Campaign& campaign, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; unit_named(campaign, name); ++number) name = fmt::format("{} {}", wanted, number);
  return name;
}

void enrol(Campaign& campaign, Unit& unit, int count) {
  add_people(unit, count);
  add_to_roll(campaign, "joined", count);
  put_unit(campaign, unit);
}

void lose(Campaign& campaign, Unit& unit, int count, const std::string& fate) {
  if (count == 0) return;
  take_people(unit, count);
  if (fate == "captured") unit.captured += count;
  if (unit.named) unit.fate = fate;
  add_to_roll(campaign, fate, count);
  put_unit(campaign, unit);
  if (unit.named && fate != "captured") strike_off_captain(campaign, unit.name);
}

void end_captivity(Campaign& campaign, Unit& unit, int count, bool back) {
  unit.captured -= count;
  add_to_roll(campaign, "captured", -count);
  if (back) {
    add_people(unit, count);
  } else {
    add_to_roll(campaign, "missing", count);
    if (unit.named) unit.fate = "missing";
  }
  put_unit(campaign, unit);
}

void wound(Campaign& campaign, Unit& unit, int count, int days) {
  if (count > unit.fit()) throw InputError(fmt::format("{} has only {} unwounded", unit.name, with_commas(unit.fit())));
  if (count > 0) add_wounded(unit, {count, get_party(campaign, unit.party).day + days});
  put_unit(campaign, unit);
}

void heal(Campaign& campaign, Unit& unit, int count) {
  if (count > unit.wounded_count()) {
    throw InputError(fmt::format("{} has only {} wounded", unit.name, with_commas(unit.wounded_count())));
  }
  take_wounded(unit, count);
  if (unit.named) unit.injuries = 0;
  put_unit(campaign, unit);
}

void move_people(Campaign& campaign, Unit& from, Unit& to, int count) {
  for (const Wounded& group : take_people(from, count)) add_wounded(to, group);
  add_people(to, count);
  put_unit(campaign, from);
  put_unit(campaign, to);
}

Unit empty_copy(const Unit& unit, std::string name) {
  return {.name = std::move(name), .status = unit.status, .party = unit.party, .arms = unit.arms};
}

Json company_roll(const Campaign& campaign) {
  Json roll = campaign.get("world", "roll");
  return roll.is_null() ? Json::object() : std::move(roll);
}

std::string unit_mention(const Unit& unit) { return unit.named ? link_to(unit.name) : unit.name; }

std::string some_of(const Unit& unit, int count) {
  return unit.named ? unit_mention(unit) : fmt::format("{} of {}", with_commas(count), unit.name);
}

std::string describe(const Unit& unit, int count) {
  if (unit.status != soldier) return counted(count, unit.status);
  const Arms& arms = unit.arms;
  return fmt::format("{} {} {} ({}, {} armor)", with_commas(count), arms.training, arms.type, arms.weapon,
                     arms.armor == "none" ? "no" : arms.armor);
}

void rename_unit(Campaign& campaign, const std::string& from, const std::string& to) {
  std::optional<Unit> unit = unit_named(campaign, from);
  if (!unit || unit->name == to) return;
  count_in(campaign, *unit, -1);
  campaign.erase("unit", unit_key(from));
  unit->name = new_unit_name(campaign, to);
  campaign.put("unit", unit_key(to), *unit);
  count_in(campaign, *unit, 1);
  rename_combatant(campaign, from, unit->name);
  for (Unit& other : all_units(campaign)) {
    for (std::string* mention : {&other.captain, &other.detached_from}) {
      if (unit_key(*mention) != unit_key(from)) continue;
      *mention = unit->name;
      put_unit(campaign, other);
    }
  }
}

void audit_roster(const Campaign& campaign, std::vector<std::string>& faults) {
  std::map<std::string, Headcount> counted_heads;
  for (const Unit& unit : all_units(campaign)) {
    if (unit.count < 0 || unit.fit() < 0) faults.push_back(fmt::format("{} has fewer than nobody", unit.name));
    if (unit.count > 0) counted_heads[unit.party].add(unit.heads());
  }
  std::int64_t unexplained = 0;
  for (const Party& party : all_parties(campaign)) {
    if (counted_heads[party.id] != party.heads)
      faults.push_back(fmt::format("{} does not match its roster", party.name));
    counted_heads.erase(party.id);
    unexplained += party.heads.people();
  }
  if (!counted_heads.empty()) faults.emplace_back("some people belong to no party");
  const Json roll = company_roll(campaign);
  for (const auto& heading : roll.items()) {
    unexplained += (heading.key() == "joined" ? -1 : 1) * heading.value().get<std::int64_t>();
  }
  if (unexplained != 0) faults.emplace_back("the headcount is not those who joined less those who left");
}

}  // namespace muster::campaign
