#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "app/map/areas.h"
#include "app/map/reports.h"
#include "base/text.h"
#include "campaign/company/talk.h"
#include "campaign/frame/entries.h"
#include "campaign/map/gazetteer.h"
#include "campaign/oracle/consult.h"
#include "formats/document.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json show_strangers(const Campaign& campaign, const Json& arguments) {
  return party_reply(campaign, chosen_party(campaign, arguments).id);
}

Json roll_strangers(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  Day day{.party = party.id, .number = party.day};
  if (arguments.contains("force")) {
    meet_force(campaign, day, force_named(campaign, arguments.value("force", "")));
  } else {
    roll_encounter(campaign, day, false);
  }
  return party_reply(campaign, party.id);
}

Json leave_strangers(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  pending_encounter(campaign, party);
  leave_encounter(campaign, party.id);
  return party_reply(campaign, party.id);
}

// Throws InputError for arms that the battle rules do not know.
bool all_ride(const Campaign& campaign, const Json& units) {
  const auto rides = [&](const Json& unit) { return company::chosen_arms(campaign, unit).mounted; };
  return std::ranges::count_if(units, rides) == std::ssize(units);
}

Json force_reply(Campaign& campaign, const Force& force, std::string_view verb) {
  put_force(campaign, force);
  const Json report = force_report(campaign, force);
  record_line(campaign, {"march", fmt::format("{} {} {}: {}, {}.", link_to(force.name), verb,
                                              where_phrase(campaign, force.token.hex), report.value("text", ""),
                                              report.value("orders", ""))});
  return {{"force", report}};
}

Json follow(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Encounter encounter = pending_encounter(campaign, party);
  std::string name = encounter.name;
  for (int number = 2; encounter.force.empty() && find_force(campaign, name); ++number) {
    name = fmt::format("{} {}", encounter.name, number);
  }
  Force force = find_force(campaign, name)
                    .value_or(Force{name, encounter.units, all_ride(campaign, encounter.units), {encounter.hex}});
  force.quarry = nearest_party;
  force.chasing = force.met = party.id;
  force.waits_until = party.day + 1;
  forget_encounter(campaign, party.id);
  Json reply = force_reply(campaign, force, "took up the trail");
  reply.update(party_reply(campaign, party.id));
  return reply;
}

void give_orders(const Campaign& campaign, Force& force, const Json& arguments) {
  if (arguments.contains("chase") && arguments.contains("to")) throw InputError("give --chase or --to, not both");
  const std::string chase = arguments.value("chase", "");
  force.quarry = chase.empty()              ? ""
                 : fold(chase) == "nearest" ? std::string(nearest_party)
                                            : find_party(campaign, chase).id;
  force.chasing.clear();
  force.token.stops.clear();
  if (arguments.contains("to")) force.token.stops = {hex_given(campaign, arguments, "to")};
  std::erase(force.token.stops, force.token.hex);
}

// Its name and units, as troops_parameters give them.
Force troops_given(Campaign& campaign, const Json& arguments) {
  const int count = bounded(arguments, "count", 0, 1, 100'000);
  const oracle::Force rolled = consult(campaign, [&](oracle::Roller& roller) {
    return invent_force(roller, count > 0 ? std::optional(count) : std::nullopt);
  });
  Force force{checked_name(arguments.value("name", page_name(rolled.name)), "force"), units_of(rolled)};
  if (arguments.contains("type")) {
    force.units = Json::array({Json{{"name", force.name}, {"count", force.strength()}}});
  }
  for (Json& unit : force.units) {
    for (const char* key : {"type", "armor", "training"}) {
      if (arguments.contains(key)) unit[key] = formats::word_form(arguments.value(key, ""));
    }
  }
  force.mounted = all_ride(campaign, force.units);
  return force;
}

Json stage_meeting(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const std::string reaction = fold(arguments.value("reaction", ""));
  if (!reaction.empty() && std::ranges::count(reactions(), reaction) == 0)
    throw unknown_word("reaction", reaction, reactions());
  const Force troops = troops_given(campaign, arguments);
  Day day{.party = party.id, .number = party.day};
  meet_strangers(campaign, day, {.name = troops.name, .units = troops.units, .reaction = reaction});
  return party_reply(campaign, party.id);
}

Json add_force(Campaign& campaign, const Json& arguments) {
  Force force = troops_given(campaign, arguments);
  if (find_force(campaign, force.name)) throw InputError(fmt::format("the map already has a force \"{}\"", force.name));
  force.token.hex = hex_given(campaign, arguments, "at");
  give_orders(campaign, force, arguments);
  return force_reply(campaign, force, "appeared");
}

Json order_force(Campaign& campaign, const Json& arguments) {
  Force force = force_named(campaign, arguments.value("name", ""));
  if (arguments.contains("at")) force.token = {hex_given(campaign, arguments, "at")};
  give_orders(campaign, force, arguments);
  return force_reply(campaign, force, "stood");
}

Json disband_force(Campaign& campaign, const Json& arguments) {
  const Force force = force_named(campaign, arguments.value("name", ""));
  remove_force(campaign, force.name);
  record_line(campaign, {"march", fmt::format("We saw no more of {}.", link_to(force.name))});
  return {};
}

}  // namespace

std::vector<Command> encounter_commands() {
  const Parameter name{"name", Takes::text, "The force", Given::position};
  const Parameter chase{"chase", Takes::text, "A party to pursue, or nearest"};
  const Parameter to{"to", Takes::text, "A hex or place to march on"};
  const std::vector<Parameter> troops_parameters = {
      {"name", Takes::text, "Their name", Given::optional_position},
      {"count", Takes::integer, "How many fighters"},
      {"type", Takes::text, "infantry, cavalry, or any other type of unit"},
      {"armor", Takes::text, "none, light, medium or heavy"},
      {"training", Takes::text, "From untrained to elite"}};
  return {
      campaign_view("encounter", "Show whom a party faces", {party_parameter}, show_strangers,
                    [](const Json& data, const Style& style) { return show_party_report(data["party"], style); }),
      campaign_action("encounter roll", "Roll strangers to meet, in place of any that a party faces",
                      {{"force", Takes::text, "Face this force of the map instead"}, party_parameter}, roll_strangers,
                      show_with_party),
      campaign_action("encounter meet", "Meet strangers of your own making; what is not given is rolled",
                      company::joined(troops_parameters,
                                      {{"reaction", Takes::text, "hostile, unfriendly, neutral, favourable or helpful"},
                                       party_parameter}),
                      stage_meeting, show_with_party),
      campaign_action("encounter leave", "Part from the strangers without a fight", {party_parameter}, leave_strangers,
                      show_with_party),
      campaign_action("encounter follow", "Make the strangers a force that gives chase", {party_parameter}, follow,
                      show_with_party),
      campaign_action(
          "force add", "Put an enemy force on the map; what is not given is rolled",
          company::joined(troops_parameters, {{"at", Takes::text, "Its hex", Given::required_option}, chase, to}),
          add_force),
      campaign_action("force order", "Send a force somewhere or after a party; with neither, it holds",
                      {name, chase, to, {"at", Takes::text, "First set it down in this hex"}}, order_force),
      campaign_action("force remove", "Take a force off the map", {name}, disband_force),
  };
}

}  // namespace muster::app::maps
