// The roster as a whole: shown, exported and imported.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/attrition.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"
#include "formats/campaign/roster_csv.h"

namespace muster::app::company {
namespace {

using namespace campaign;

Json roster_view(const Campaign& campaign, const Json& arguments) {
  const std::string only = arguments.contains("party") ? chosen_party(campaign, arguments).id : "";
  Json reply = {{"units", Json::array()},
                {"people", Json::array()},
                {"gone", Json::array()},
                {"parties", Json::array()},
                {"roll", company_roll(campaign)}};
  for (const Party& party : all_parties(campaign)) {
    if (only.empty() || party.id == only) reply["parties"].push_back(party_json(campaign, party));
  }
  for (const Unit& unit : all_units(campaign, only)) {
    const char* named_list = unit.count > 0 ? "people" : "gone";
    reply[unit.named ? named_list : "units"].push_back(unit_json(campaign, unit));
  }
  return reply;
}

std::string condition_text(const Json& unit, int today, const Style& style) {
  std::vector<std::string> parts;
  if (unit["wounded"] > 0) {
    const std::string who = unit["named"] ? "wounded," : with_commas(unit["wounded"]) + " wounded, all";
    parts.push_back(style(Ink::yellow, fmt::format("{} back in {}", who,
                                                   counted(unit["returning"].back().value("back", 0) - today, "day"))));
  }
  if (unit["injuries"] > 0) parts.push_back(style(Ink::yellow, counted(unit["injuries"], "injury", "injuries")));
  if (unit["captured"] > 0) parts.push_back(style(Ink::red, with_commas(unit["captured"]) + " held by the enemy"));
  for (const auto& resource : unit["resources"].items())
    parts.push_back(resource.key() + " " + resource.value().dump());
  const std::string notes = unit["notes"];
  if (!notes.empty()) parts.push_back(style(Ink::faint, without_links(notes.substr(0, notes.find('\n')))));
  return join(parts, "; ");
}

std::string arms_text(const Json& unit) {
  if (unit["status"] != soldier) return unit.value("status", "") + (unit["count"] == 1 ? "" : "s");
  const std::string description = unit["description"];
  return description.substr(description.find(' ') + 1);
}

std::string show_roster(const Json& data, const Style& style) {
  std::vector<std::string> parts;
  for (const Json& party : data["parties"]) {
    std::vector<std::vector<std::string>> rows;
    for (const char* list : {"units", "people"}) {
      for (const Json& unit : data[list]) {
        if (unit["party"] != party["id"]) continue;
        const std::string captain = unit["captain"];
        rows.push_back({unit["named"] ? "" : with_commas(unit["count"]), style(Ink::bold, unit.value("name", "")),
                        arms_text(unit), captain.empty() ? unit.value("role", "") : "under " + captain,
                        condition_text(unit, party["day"], style)});
      }
    }
    parts.push_back(style(Ink::blue, party.value("name", "")) + "\n" +
                    (rows.empty() ? "  Nobody yet. Begin with: recruit NAME --count N\n" : columns(rows, "  ")) +
                    upkeep_line(party, style));
  }
  std::vector<std::string> gone;
  for (const Json& person : data["gone"])
    gone.push_back(fmt::format("{} ({})", person.value("name", ""), person.value("fate", "")));
  std::vector<std::string> roll;
  for (const auto& heading : data["roll"].items()) {
    roll.insert(heading.key() == "joined" ? roll.begin() : roll.end(),
                with_commas(heading.value()) + " " + heading.key());
  }
  if (roll.size() > 1) {
    parts.push_back(style(Ink::faint, fmt::format("Since the founding: {}.{}", join(roll, ", "),
                                                  gone.empty() ? "" : " Gone: " + listed(gone) + ".")) +
                    "\n");
  }
  return join(parts, "\n");
}

Reply export_roster(const Context& context, const Json& /*arguments*/) {
  std::vector<Json> rows;
  Json reply = look(context, [&](const Campaign& campaign) {
    for (const Unit& unit : all_units(campaign)) {
      if (unit.count == 0) continue;
      const Party party = get_party(campaign, unit.party);
      Json& row = rows.emplace_back(unit_json(campaign, unit));
      row["party"] = party.name;
      row["kind"] = unit.named ? "person" : "unit";
      if (!unit.wounded.empty()) row["days"] = unit.wounded.back().back - party.day;
      for (const auto& [resource, amount] : unit.resources)
        row["resource"].push_back(fmt::format("{}={}", resource, amount));
    }
    return Json{{"rows", rows.size()}};
  });
  return {reply, {{"roster.csv", "text/csv; charset=utf-8", formats::write_roster_csv(rows)}}};
}

// Returns whether the row is new to the roster.
bool import_row(Campaign& campaign, Json row, std::set<std::string>& warnings) {
  const std::string name = checked_name(row.value("name", ""), "unit or person");
  const std::optional<Unit> existing = unit_named(campaign, name);
  Unit unit = existing.value_or(Unit{.name = name, .named = row["kind"] == "person"});
  if (!existing && !row.contains("count")) {
    if (!unit.named) throw InputError(fmt::format("{} has no count", name));
    if (!row.contains("role")) warnings.insert(fmt::format("{} has no count, and was taken for one person", name));
    row["count"] = 1;
  }
  if (row.contains("party")) {
    const std::vector<Party> parties = all_parties(campaign);
    const auto party =
        std::ranges::find_if(parties, [&](const Party& one) { return fold(one.name) == fold(row.value("party", "")); });
    if (!existing && party != parties.end()) unit.party = party->id;
    if (party == parties.end() || party->id != unit.party) {
      warnings.insert(fmt::format("those listed under \"{}\" are with {}", row.value("party", ""),
                                  get_party(campaign, unit.party).name));
    }
  }
  amend_unit(campaign, unit, row);
  const int more_wounded = bounded(row, "wounded", unit.wounded_count(), 0, unit.count) - unit.wounded_count();
  if (more_wounded < 0) heal(campaign, unit, -more_wounded);
  if (more_wounded > 0) {
    wound(campaign, unit, more_wounded,
          row.contains("days") ? bounded(row, "days", 1, 1, longest_advance) : roll_healing(campaign));
  }
  return !existing;
}

Json import_roster(Campaign& campaign, const Json& arguments) {
  const std::string source = arguments["file"]["name"];
  std::set<std::string> warnings;
  std::set<std::string> seen;
  int added = 0;
  int line = 0;
  try {
    formats::RosterSheet sheet = formats::read_roster_csv(arguments["file"]["text"].get_ref<const std::string&>());
    warnings.insert(sheet.warnings.begin(), sheet.warnings.end());
    // People come first, so that a captain's own row describes them.
    std::ranges::stable_partition(sheet.rows,
                                  [](const formats::RosterRow& row) { return row.keys["kind"] == "person"; });
    for (const formats::RosterRow& row : sheet.rows) {
      line = row.line;
      if (!seen.insert(fold(row.keys.value("name", ""))).second) {
        throw InputError(fmt::format("{} is listed twice", row.keys.value("name", "")),
                         "Give each row a name of its own.");
      }
      added += import_row(campaign, row.keys, warnings) ? 1 : 0;
    }
  } catch (const InputError& error) {
    // A unit's keys are checked as a scenario's are, whose places mean nothing here.
    throw InputError(error.what(), error.mend(), {source, line > 0 ? line : error.place().line});
  }
  const auto updated = std::ssize(seen) - added;
  record_line(campaign, {"muster", fmt::format("Copied in a muster roll: {} added, {} amended.", counted(added, "line"),
                                               with_commas(updated))});
  Json reply = upkeep_reply(campaign, main_party);
  reply.update({{"added", added}, {"updated", updated}, {"warnings", warnings}});
  return reply;
}

}  // namespace

Json unit_json(const Campaign& campaign, const Unit& unit) {
  Json json = unit;
  json.erase("arms");
  json.update(arms_keys(unit.arms));
  json.update({{"returning", json["wounded"]},
               {"wounded", unit.wounded_count()},
               {"fit", unit.fit()},
               {"level", unit.arms.level},
               {"mounted", unit.arms.mounted},
               {"description", describe(unit, unit.count)},
               {"pay", amount_json(pay_due(campaign, unit.heads()))}});
  return json;
}

std::vector<Command> roster_commands() {
  return {
      campaign_view("roster", "List the units and named people", {party_parameter}, roster_view, show_roster),
      {"roster export",
       "Write the roster as CSV",
       {{"file", Takes::output, "Where to write it (default: the screen)", Given::optional_position}},
       export_roster,
       [](const Json& data, const Style&) { return fmt::format("Wrote {}.\n", counted(data["rows"], "row")); }},
      upkeep_action("roster import", "Add to or amend the roster from CSV",
                    {{"file", Takes::file, "A sheet with a name and a count for each unit", Given::position}},
                    import_roster),
  };
}

}  // namespace muster::app::company
