#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/company/party.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {

inline constexpr int largest_unit = 1'000'000;
inline constexpr const char* soldier = "soldier";
inline constexpr const char* civilian = "civilian";
inline constexpr const char* prisoner = "prisoner";

// How people fight, in the words of the battle rules.
struct Arms {
  std::string type;
  std::string weapon;
  std::string armor;
  std::string training;
  int level = 0;  // of that training
  bool mounted = false;
  Json more = Json::object();  // any other keys of a scenario's unit, such as "shield" or "leadership"

  bool operator==(const Arms&) const = default;
};

struct Wounded {
  int count = 0;
  int back = 0;  // the day on which they return
};

// A line of the roster: a body of people who are alike, or one named person.
struct Unit {
  std::string name;  // no two in the company share one
  bool named = false;
  std::string status = soldier;  // or civilian, or prisoner
  std::string party = std::string(main_party);
  int count = 0;  // with the wounded, without the captured
  Arms arms;
  std::string captain;           // a named person
  std::vector<Wounded> wounded;  // the soonest back come first
  int captured = 0;              // held by the enemy
  std::string detached_from;     // the unit that it merges into again when its party rejoins
  std::string notes;

  // Of a named person only.
  std::string role;  // "captain", "medic", "hedge wizard"
  int injuries = 0;
  std::map<std::string, int> resources;
  std::string fate;  // why they are no longer counted: "dead", "captured", "deserted"...

  int wounded_count() const;
  int fit() const { return count - wounded_count(); }
  Headcount heads() const;
};

void to_json(Json& json, const Arms& arms);
void from_json(const Json& json, Arms& arms);
void to_json(Json& json, const Unit& unit);
void from_json(const Json& json, Unit& unit);

std::optional<Unit> unit_named(const Campaign& campaign, std::string_view name);
// Throws InputError, with the nearest name, if there is none.
Unit find_unit(const Campaign& campaign, std::string_view name);
// In order of name, with named people who are gone. Every party's, if `party` is empty.
std::vector<Unit> all_units(const Campaign& campaign, std::string_view party = {});
// Saves the unit and keeps its party's headcount. A body of people with nobody left is struck off.
// To change `count`, use enrol, lose or move_people, which keep the roll.
void put_unit(Campaign& campaign, const Unit& unit);
// The name, checked. Throws InputError if the roster has it already.
std::string new_unit_name(const Campaign& campaign, std::string_view name);
// `wanted`, or else "wanted 2" and so on.
std::string free_unit_name(const Campaign& campaign, const std::string& wanted);

// Each changes `unit` and saves it.
void enrol(Campaign& campaign, Unit& unit, int count);
// Takes the fit first. `fate` is "dead", "captured", "deserted", "fled", "dismissed", "freed" and the like.
void lose(Campaign& campaign, Unit& unit, int count, const std::string& fate);
// Some of the captured come back, or else are lost for good.
void end_captivity(Campaign& campaign, Unit& unit, int count, bool back);
void wound(Campaign& campaign, Unit& unit, int count, int days);
// Returns the first `count` of the wounded to duty.
void heal(Campaign& campaign, Unit& unit, int count);
// Takes the fit first, and saves both.
void move_people(Campaign& campaign, Unit& from, Unit& to, int count);
// A unit like this one, with nobody in it.
Unit empty_copy(const Unit& unit, std::string name);

// How many have joined ("joined"), and how many have left by each fate.
Json company_roll(const Campaign& campaign);

// A named person as a link, and any other unit by its name.
std::string unit_mention(const Unit& unit);
// "12 of Pikes", or the mention of a named person.
std::string some_of(const Unit& unit, int count);
// "34 trained pikemen (polearm, medium armor)", "12 civilians".
std::string describe(const Unit& unit, int count);

// Renames a unit or named person wherever the roster has it.
void rename_unit(Campaign& campaign, const std::string& from, const std::string& to);
void audit_roster(const Campaign& campaign, std::vector<std::string>& faults);

}  // namespace muster::campaign
