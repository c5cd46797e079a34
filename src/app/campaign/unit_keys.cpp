#include "app/campaign/unit_keys.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "campaign/company/succession.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

std::string status_meant(std::string_view typed) {
  std::string word = fold(trim(typed));
  if (word.ends_with('s')) word.pop_back();
  if (word == soldier || word == civilian || word == prisoner) return word;
  throw unknown_word("status", typed, {soldier, civilian, prisoner});
}

void appoint_captain(Campaign& campaign, Unit& unit, std::string_view name) {
  unit.captain.clear();
  if (trim(name).empty()) return;
  if (unit.named) throw InputError(fmt::format("{} is one person, and can have no captain", unit.name));
  if (fold(trim(name)) == fold(unit.name)) throw InputError("a unit and its captain need different names");
  std::optional<Unit> captain = unit_named(campaign, name);
  if (!captain) {
    captain = empty_copy(unit, checked_name(name, "captain"));
    captain->named = true;
    captain->role = "captain";
    enrol(campaign, *captain, 1);
  }
  if (!captain->named) throw InputError(fmt::format("{} is a unit, not a person", captain->name));
  unit.captain = captain->name;
}

void set_resources(Unit& person, const Json& resources) {
  for (const Json& typed : resources) {
    const auto [name, number] = name_and_number(typed.get<std::string>());
    const double amount = number.value_or(1);
    if (amount < 0 || amount > largest_unit || amount != std::floor(amount)) {
      throw InputError(fmt::format("{} must be a whole number from 0 to {}", name, with_commas(largest_unit)));
    }
    std::erase_if(person.resources, [key = fold(name)](const auto& held) { return fold(held.first) == key; });
    person.resources[checked_name(name, "resource")] = static_cast<int>(amount);
  }
}

}  // namespace

std::vector<Parameter> arms_parameters() {
  return {{"type", Takes::text, "infantry, pikemen, archers, cavalry or horse archers (default: infantry)"},
          {"weapon", Takes::text, "sword, axe, spear, polearm, bow or crossbow (default: the type's own)"},
          {"armor", Takes::text, "none, light, medium or heavy (default: none)"},
          {"armour", Takes::text, "The same as --armor"},
          {"training", Takes::text, "untrained, drilled, trained, veteran or elite (default: drilled)"},
          {"sidearm", Takes::text, "What archers draw in melee"},
          {"shield", Takes::flag, "They carry shields"},
          {"no_shield", Takes::flag, "They no longer do"},
          {"piercing", Takes::integer, "Taken off the enemy's saves"},
          {"leadership", Takes::text, "none, poor, competent, great or legendary (default: competent, with a captain)"},
          {"quality", Takes::text, "In a mass battle, instead of what training and arms give"},
          {"traits", Takes::texts, "Such as fanatic or \"well armed\""},
          {"when_shaken", Takes::text, "fall back, surrender or hold"},
          {"orders", Takes::text, "Its standing orders: advance or hold"}};
}

std::vector<Parameter> unit_parameters() {
  std::vector<Parameter> parameters = arms_parameters();
  parameters.insert(parameters.end(),
                    {{"captain", Takes::text, "Who leads it; a new name joins the roster too"},
                     {"status", Takes::text, "soldier, civilian or prisoner (default: soldier)"},
                     {"role", Takes::text, "A person's part, such as commander, medic or hedge wizard"},
                     {"injuries", Takes::integer, "A person's injuries"},
                     {"resource", Takes::texts, "What a person can spend, such as favour=2"},
                     {"notes", Takes::text, "Anything worth remembering"}});
  return parameters;
}

void apply_unit_keys(Campaign& campaign, Unit& unit, const Json& arguments) {
  constexpr std::size_t longest_notes = 100'000;
  constexpr int most_injuries = 20;
  if (arguments.contains("status")) unit.status = status_meant(arguments["status"].get<std::string>());
  Json keys = arguments;
  if (unit.arms.type.empty() && unit.status == civilian && !keys.contains("training")) {
    keys["training"] = training_ladder(campaign).front();
  }
  unit.arms = chosen_arms(campaign, keys, unit.arms);
  unit.notes = arguments.value("notes", unit.notes);
  if (unit.notes.size() > longest_notes) throw InputError("the notes are over the limit of 100,000 bytes");
  if (arguments.contains("captain")) appoint_captain(campaign, unit, arguments["captain"].get<std::string>());
  for (const char* key : {"role", "injuries", "resource"}) {
    if (!unit.named && arguments.contains(key)) {
      throw InputError(fmt::format("{} is a unit, and {} is for a named person", unit.name, key),
                       "Add one with: person add NAME");
    }
  }
  if (arguments.contains("role"))
    unit.role = arguments.value("role", "").empty() ? "" : checked_name(arguments.value("role", ""), "role");
  if (arguments.contains("role") && fold(unit.role) == commander_role) pass_command_to(campaign, unit);
  unit.injuries = bounded(arguments, "injuries", unit.injuries, 0, most_injuries);
  set_resources(unit, arguments.value("resource", Json::array()));
}

std::pair<std::string, std::optional<double>> name_and_number(std::string_view typed) {
  typed = trim(typed);
  if (const std::size_t sign = typed.find_last_of("=:"); sign != std::string_view::npos) {
    if (const auto number = parse_number(trim(typed.substr(sign + 1))))
      return {std::string(trim(typed.substr(0, sign))), number};
  }
  if (const std::size_t space = typed.find(' '); space != std::string_view::npos) {
    if (const auto number = parse_number(typed.substr(0, space)))
      return {std::string(trim(typed.substr(space))), number};
  }
  return {std::string(typed), std::nullopt};
}

}  // namespace muster::app::company
