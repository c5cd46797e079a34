// The commands that change who is in the company.
#include <fmt/format.h>

#include <algorithm>

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/attrition.h"
#include "campaign/company/days.h"
#include "campaign/company/market.h"
#include "campaign/company/stores.h"
#include "campaign/company/succession.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

int count_of(const Json& arguments, int otherwise) { return bounded(arguments, "count", otherwise, 1, largest_unit); }

Unit chosen_unit(const Campaign& campaign, const Json& arguments, const char* key = "name") {
  return find_unit(campaign, arguments[key].get<std::string>());
}

// The unit, and its party's upkeep before and after.
Json unit_reply(const Campaign& campaign, const Unit& unit) {
  Json reply = upkeep_reply(campaign, unit.party);
  reply["unit"] = unit_json(campaign, unit);
  return reply;
}

Json told(Campaign& campaign, const Unit& unit, const std::string& text, std::string dice = {}) {
  record_line(campaign, {.topic = "muster", .text = text, .dice = std::move(dice), .party = unit.party});
  return unit_reply(campaign, unit);
}

// Pays `--cost`, or else the price, and returns the words for it.
std::string pay_for(Campaign& campaign, const Unit& unit, const Json& arguments, double price, const char* reason) {
  const double cost = checked_amount(arguments.value("cost", price), "the cost", true);
  try {
    change_store(campaign, unit.party, coin_store, -cost, fmt::format("{} {}", reason, unit.name));
  } catch (const InputError& error) {
    throw InputError(error.what(), "Find the coin, or name another price (--cost).");
  }
  return cost > 0 ? ", for " + amount_text(cost, coin_store) : "";
}

Json raise_unit(Campaign& campaign, const Json& arguments, bool hired) {
  const Party party = chosen_party(campaign, arguments);
  const std::string name = checked_name(arguments["name"].get<std::string>(), "unit");
  const std::optional<Unit> existing = unit_named(campaign, name);
  Unit unit = existing.value_or(Unit{.name = name, .party = party.id});
  if (unit.named) new_unit_name(campaign, name);
  const std::int64_t people_before = get_party(campaign, unit.party).heads.people();
  apply_unit_keys(campaign, unit, arguments);
  if (existing && (unit.arms != existing->arms || unit.status != existing->status ||
                   (arguments.contains("party") && unit.party != party.id))) {
    throw InputError(fmt::format("the roster already has {}: {}", unit.name, describe(*existing, existing->count)),
                     "To add more of the same, give only --count. Others need a name of their own.");
  }
  const int count = count_of(arguments, 1);
  enrol(campaign, unit, count);
  std::string text = fmt::format("{} {} {} {}", hired ? "Hired" : "Mustered", describe(unit, count),
                                 existing ? "into" : "as", unit.name);
  if (!unit.captain.empty() && arguments.contains("captain")) text += ", under " + link_to(unit.captain);
  if (hired) {
    const Party grown = get_party(campaign, unit.party);
    const auto raised = static_cast<double>(grown.heads.people() - people_before);
    if (!arguments.value("anyway", false)) draw_on_market(campaign, grown, "recruits", raised);
    text += pay_for(campaign, unit, arguments, raised * hiring_price(campaign, unit), "hired");
  }
  return told(campaign, unit, text + ".");
}

Json add_person(Campaign& campaign, const Json& arguments) {
  Unit person{.name = new_unit_name(campaign, arguments["name"].get<std::string>()),
              .named = true,
              .party = chosen_party(campaign, arguments).id};
  apply_unit_keys(campaign, person, arguments);
  enrol(campaign, person, 1);
  const std::string as = person.role.empty() ? "" : ", " + person.role + ",";
  return told(campaign, person,
              fmt::format("{}{} {}{}.", unit_mention(person), as,
                          person.status == prisoner ? "became our prisoner" : "joined us",
                          pay_for(campaign, person, arguments, 0, "hired")));
}

Json set_unit(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_unit(campaign, arguments);
  const Json before = unit_json(campaign, unit);
  amend_unit(campaign, unit, arguments);
  if (arguments.contains("rename")) {
    const std::string name = checked_name(arguments["rename"].get<std::string>(), "unit or person");
    (unit.named ? announce_rename : rename_unit)(campaign, unit.name, name);
    unit.name = name;
  }
  const Json after = unit_json(campaign, unit);
  std::vector<std::string> changes;
  for (const auto& [key, value] : after.items()) {
    if (value == before.value(key, Json()) || key == "description" || key == "fit" || key == "pay" || key == "level")
      continue;
    const std::string shown = value.is_string() ? value.get<std::string>() : value.dump();
    changes.push_back(
        key == "notes" || value.is_structured() ? key : fmt::format("{} {}", key, shown.empty() ? "none" : shown));
  }
  return told(
      campaign, unit,
      fmt::format("Amended the roll for {}{}{}.", unit_mention(unit), changes.empty() ? "" : ": ", listed(changes)));
}

Json train(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_unit(campaign, arguments);
  const std::vector<std::string> ladder = training_ladder(campaign);
  const auto rung = std::ranges::find(ladder, unit.arms.training) - ladder.begin() + 1;
  if (!arguments.contains("to") && rung >= std::ssize(ladder)) {
    throw InputError(fmt::format("{} is already {}, the highest training", unit.name, unit.arms.training));
  }
  unit.arms =
      chosen_arms(campaign, {{"training", arguments.contains("to") ? arguments["to"] : Json(ladder[rung])}}, unit.arms);
  put_unit(campaign, unit);
  const std::string cost = pay_for(campaign, unit, arguments, 0, "trained");
  return told(campaign, unit, fmt::format("Raised {} to {}{}.", unit_mention(unit), unit.arms.training, cost));
}

Json rearm(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_unit(campaign, arguments);
  const Arms held = std::exchange(unit.arms, chosen_arms(campaign, arguments, unit.arms));
  if (held == unit.arms) throw InputError("that changes nothing", "Give --type, --weapon, --armor or --shield.");
  put_unit(campaign, unit);
  const std::string cost =
      pay_for(campaign, unit, arguments, unit.count * outfit_price(campaign, unit.arms, held), "re-armed");
  return told(campaign, unit,
              fmt::format("Re-armed {} as {}{}.", unit_mention(unit), describe(unit, unit.count), cost));
}

Unit chosen_body(const Campaign& campaign, const Json& arguments, const char* key = "name") {
  Unit unit = chosen_unit(campaign, arguments, key);
  if (unit.named) throw InputError(fmt::format("{} is one person, not a unit", unit.name));
  return unit;
}

Json split_unit(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_body(campaign, arguments);
  const int count = count_of(arguments, std::max(1, unit.count / 2));
  if (count >= unit.count)
    throw InputError(fmt::format("{} has {}, and a split must leave some behind", unit.name, unit.count));
  Unit part = empty_copy(unit, new_unit_name(campaign, arguments["into"].get<std::string>()));
  apply_unit_keys(campaign, part, {{"captain", arguments.value("captain", "")}});
  move_people(campaign, unit, part, count);
  return told(campaign, part, fmt::format("Split off {} as {}.", some_of(unit, count), part.name));
}

// Those who merge take on the host's arms, and the training of the whole is the mean of its people's.
Json merge_units(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_body(campaign, arguments);
  Unit host = chosen_body(campaign, arguments, "into");
  if (unit.name == host.name) throw InputError("a unit cannot merge with itself");
  if (unit.party != host.party)
    throw InputError("they are in different parties", "Rejoin the parties, or use: party send");
  if (unit.status != host.status) throw InputError(fmt::format("{}s cannot merge with {}s", unit.status, host.status));
  const bool alike =
      unit.arms.type == host.arms.type && unit.arms.weapon == host.arms.weapon && unit.arms.armor == host.arms.armor;
  if (!alike) {
    throw InputError(
        fmt::format("they are armed differently: {} and {}", describe(unit, unit.count), describe(host, host.count)),
        "Re-arm one of them first.");
  }
  const int count = unit.count;
  const double mean =
      (1.0 * count * unit.arms.level + 1.0 * host.count * host.arms.level) / std::max(1, count + host.count);
  Arms nearest = host.arms;
  for (const std::string& word : training_ladder(campaign)) {
    const Arms arms = chosen_arms(campaign, {{"training", word}}, host.arms);
    if (count > 0 && std::abs(arms.level - mean) < std::abs(nearest.level - mean)) nearest = arms;
  }
  host.arms = nearest;
  host.captured += std::exchange(unit.captured, 0);
  if (host.captain.empty()) host.captain = unit.captain;
  if (!unit.notes.empty()) host.notes += (host.notes.empty() ? "" : "\n") + unit.notes;
  move_people(campaign, unit, host, count);
  return told(campaign, host,
              fmt::format("Merged {} into {}, now {}.", unit.name, host.name, describe(host, host.count)));
}

Json promote(Campaign& campaign, const Json& arguments) {
  std::optional<Unit> person = unit_named(campaign, arguments["name"].get<std::string>());
  if (person && !person->named)
    throw InputError(fmt::format("{} is a unit", person->name), "To raise one of its people: promote NAME --from UNIT");
  if (!person && !arguments.contains("from")) chosen_unit(campaign, arguments);
  if (person && person->count == 0)
    throw InputError(fmt::format("{} is no longer with the company: {}", person->name, person->fate));
  const std::optional<Unit> commander = last_commander(campaign);
  std::string text;
  if (arguments.contains("from")) {
    Unit ranks = chosen_body(campaign, arguments, "from");
    person = empty_copy(ranks, new_unit_name(campaign, arguments["name"].get<std::string>()));
    person->named = true;
    move_people(campaign, ranks, *person, 1);
    text = " from the ranks of " + ranks.name;
  }
  apply_unit_keys(campaign, *person,
                  {{"role", arguments.value("role", arguments.contains("leads") ? "captain" : "officer")}});
  put_unit(campaign, *person);
  text = fmt::format("Promoted {}{} to {}", unit_mention(*person), text, person->role);
  if (commander && commander->name != person->name && fold(person->role) == commander_role)
    text += ", after " + unit_mention(*commander);
  if (arguments.contains("leads")) {
    Unit led = chosen_body(campaign, arguments, "leads");
    led.captain = person->name;
    put_unit(campaign, led);
    text += ", at the head of " + led.name;
  }
  return told(campaign, *person, text + ".");
}

Json take_off(Campaign& campaign, const Json& arguments, const std::string& fate, std::string_view verb) {
  Unit unit = chosen_unit(campaign, arguments);
  const int count = count_of(arguments, fate == "dead" ? 1 : std::max(1, unit.count));
  if (arguments.value("wounded", false)) heal(campaign, unit, count);
  lose(campaign, unit, count, fate);
  const std::string text = fmt::format("{} {}{}", verb, some_of(unit, count), ending(arguments));
  record_line(campaign, {.topic = "muster", .text = text, .party = unit.party});
  if (fate == "dead") mourn(campaign, unit.name);
  return unit_reply(campaign, unit);
}

Json wound_some(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_unit(campaign, arguments);
  const int count = count_of(arguments, 1);
  const int days =
      arguments.contains("days") ? bounded(arguments, "days", 1, 1, longest_advance) : roll_healing(campaign);
  if (unit.named) ++unit.injuries;
  wound(campaign, unit, count, days);
  return told(campaign, unit,
              fmt::format("Wounded, for {}: {}{}", counted(days, "day"), some_of(unit, count), ending(arguments)),
              arguments.contains("days")
                  ? ""
                  : fmt::format("{}d6: {}", company_rule(campaign, "aftermath", "healing_dice"), days));
}

Json heal_some(Campaign& campaign, const Json& arguments) {
  Unit unit = chosen_unit(campaign, arguments);
  if (unit.wounded.empty() && unit.injuries == 0) throw InputError(fmt::format("{} has no wounds", unit.name));
  const int count = count_of(arguments, unit.wounded_count());
  heal(campaign, unit, count);
  return told(campaign, unit, fmt::format("Healed: {}{}", some_of(unit, count), ending(arguments)));
}

}  // namespace

void amend_unit(Campaign& campaign, Unit& unit, const Json& arguments) {
  apply_unit_keys(campaign, unit, arguments);
  const int count = bounded(arguments, "count", unit.count, 0, unit.named ? 1 : largest_unit);
  if (count > unit.count) {
    if (unit.named) unit.captured = 0;
    enrol(campaign, unit, count - unit.count);
  }
  lose(campaign, unit, unit.count - count, "struck off");
  put_unit(campaign, unit);
}

std::vector<Command> muster_commands() {
  const Parameter name{"name", Takes::text, "The unit or person", Given::position};
  const Parameter new_name{"name", Takes::text, "The unit's name; if the roster has it, they join it", Given::position};
  const Parameter count{"count", Takes::integer, "How many (default: 1)"};
  const Parameter all{"count", Takes::integer, "How many (default: all)"};
  const Parameter cost{"cost", Takes::number, "What it costs in all, instead of the usual price"};
  const std::vector<Parameter> keys = unit_parameters();
  return {
      upkeep_action("recruit", "Put a unit on the roster, at no cost", joined({new_name, count, party_parameter}, keys),
                    [](Campaign& campaign, const Json& arguments) { return raise_unit(campaign, arguments, false); }),
      upkeep_action("hire", "Recruit, and pay for the people and their arms",
                    joined({new_name, count, party_parameter, cost, anyway_parameter}, keys),
                    [](Campaign& campaign, const Json& arguments) { return raise_unit(campaign, arguments, true); }),
      upkeep_action(
          "person add", "Add a named person: an officer, a medic, someone under escort",
          joined({name, party_parameter, {"cost", Takes::number, "What it costs to take them on (default: nothing)"}},
                 keys),
          add_person),
      upkeep_action(
          "roster set", "Change anything about a unit or person, by ruling",
          joined({name, {"rename", Takes::text, "Its new name"}, {"count", Takes::integer, "How many it has"}}, keys),
          set_unit),
      upkeep_action("train", "Raise a unit's training",
                    {name, {"to", Takes::text, "The training to reach (default: the next)"}, cost}, train),
      upkeep_action("rearm", "Buy a unit new arms, armor or mounts", joined({name, cost}, arms_parameters()), rearm),
      upkeep_action("split", "Split part of a unit off as a new one",
                    {name,
                     {"into", Takes::text, "The new unit's name", Given::position},
                     {"count", Takes::integer, "How many go (default: half)"},
                     {"captain", Takes::text, "Who leads them"}},
                    split_unit),
      upkeep_action("merge", "Merge a unit into another",
                    {name, {"into", Takes::text, "The unit that takes them in", Given::position}}, merge_units),
      upkeep_action("promote", "Give a person a role, or raise one from the ranks",
                    {{"name", Takes::text, "The person", Given::position},
                     {"from", Takes::text, "The unit in whose ranks they served, nameless until now"},
                     {"role", Takes::text, "Their new role, such as commander (default: officer)"},
                     {"leads", Takes::text, "The unit that they will captain"}},
                    promote),
      upkeep_action("wound", "Put people out of action for some days",
                    {name, count, {"days", Takes::integer, "For how long (default: rolled)"}, reason_parameter},
                    wound_some),
      upkeep_action("heal", "Return the wounded to duty now", {name, all, reason_parameter}, heal_some),
      upkeep_action(
          "bury", "Record deaths",
          {name, count, {"wounded", Takes::flag, "They were among the wounded"}, reason_parameter},
          [](Campaign& campaign, const Json& arguments) { return take_off(campaign, arguments, "dead", "Buried"); }),
      upkeep_action("dismiss", "Let people go", {name, all, reason_parameter},
                    [](Campaign& campaign, const Json& arguments) {
                      return take_off(campaign, arguments, "dismissed", "Parted with");
                    }),
  };
}

}  // namespace muster::app::company
