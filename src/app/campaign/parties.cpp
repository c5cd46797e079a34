#include <fmt/format.h>

#include <cmath>

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/detachments.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

std::string party_id(const Campaign& campaign, const Json& arguments, const char* key) {
  return find_party(campaign, arguments.value(key, "")).id;
}

Draft chosen_draft(const Campaign& campaign, const Json& arguments) {
  Draft draft{.people = chosen_people(campaign, arguments)};
  for (const Json& typed : arguments.value("store", Json::array())) {
    const auto [store, amount] = name_and_number(typed.get<std::string>());
    if (!amount) throw InputError(fmt::format("how much {}?", store), "Write it like: --store \"70 rations\"");
    draft.stores[store_named(campaign, store)] += checked_amount(*amount, "the amount", true);
  }
  return draft;
}

Json detach_party(Campaign& campaign, const Json& arguments) {
  const Party party = detach(campaign, party_id(campaign, arguments, "from"), arguments["name"],
                             arguments.value("place", ""), chosen_draft(campaign, arguments));
  return upkeep_reply(campaign, party.id);
}

Json send_to_party(Campaign& campaign, const Json& arguments) {
  const std::string to = party_id(campaign, arguments, "to");
  send(campaign, party_id(campaign, arguments, "from"), to, chosen_draft(campaign, arguments));
  return upkeep_reply(campaign, to);
}

Json rejoin_party(Campaign& campaign, const Json& arguments) {
  const std::string party = party_id(campaign, arguments, "name");
  const std::string into = party_id(campaign, arguments, "into");
  const int gap = std::abs(get_party(campaign, party).day - get_party(campaign, into).day);
  const Rejoined result = rejoin(campaign, party, into, chosen_way_of_living(arguments));
  Json reply = advance_reply(campaign, result.joined ? into : result.earlier, result.caught_up, gap);
  reply["joined"] = result.joined;
  reply["summary"] = fmt::format("{} {} {}.", party_name(campaign, party),
                                 result.joined ? "rejoined" : "set out to rejoin", party_name(campaign, into));
  return reply;
}

Json set_party(Campaign& campaign, const Json& arguments) {
  Party party = find_party(campaign, arguments.value("name", ""));
  if (!arguments.contains("rename") && !arguments.contains("place"))
    throw InputError("there is nothing to change", "Give --place or --rename.");
  const auto tell = [&](const std::string& text) {
    record_line(campaign, {.topic = "party", .text = text, .party = party.id});
  };
  if (arguments.contains("rename")) {
    const std::string old_name =
        std::exchange(party.name, new_party_name(campaign, arguments.value("rename", ""), party.id));
    put_party(campaign, party);
    tell(fmt::format("{} took the name {}.", old_name, party.name));
  }
  if (arguments.contains("place")) {
    place_party(campaign, party.id, arguments["place"]);
    const std::string place = get_party(campaign, party.id).place;
    tell(fmt::format("{} stood {}.", party.name, place.empty() ? "in the wild" : "at " + link_to(place)));
  }
  return upkeep_reply(campaign, party.id);
}

Json parties_view(const Campaign& campaign, const Json& /*arguments*/) {
  Json list = Json::array();
  for (const Party& party : all_parties(campaign)) list.push_back(party_json(campaign, party));
  return {{"parties", list}, {"world_day", world_day(campaign)}};
}

std::string show_parties(const Json& data, const Style& style) {
  std::string text;
  for (const Json& party : data["parties"]) {
    const int behind = data.value("world_day", 0) - party.value("day", 0);
    text += fmt::format("{}{}, {}{}\n  {}", style(Ink::bold, party.value("name", "")),
                        party.value("place", "").empty() ? "" : " at " + party.value("place", ""),
                        style(Ink::blue, party["date"].value("text", "")),
                        behind > 0 ? style(Ink::yellow, fmt::format(" ({} behind)", counted(behind, "day"))) : "",
                        upkeep_line(party, style));
  }
  return text;
}

}  // namespace

std::vector<Draft::People> chosen_people(const Campaign& campaign, const Json& arguments) {
  std::vector<Draft::People> people;
  for (const Json& item : arguments.value("unit", Json::array())) {
    const std::string typed = item;
    const auto [name, count] = name_and_number(typed);
    if (!count || unit_named(campaign, typed)) {
      people.push_back({typed});
    } else if (*count >= 1 && *count <= largest_unit && *count == std::floor(*count)) {
      people.push_back({name, static_cast<int>(*count)});
    } else {
      throw InputError(fmt::format("\"{}\" is not a number of people", typed));
    }
  }
  return people;
}

std::vector<Command> parties_commands() {
  const Parameter unit{"unit", Takes::texts,
                       "A unit or person, or part of a unit such as \"10 Pikes\"; repeat it for more"};
  const Parameter store{"store", Takes::texts, "Stores that go too, such as \"70 rations\"; repeat it for more"};
  const Parameter from{"from", Takes::text, "The party that they leave, if not the main one"};
  return {
      campaign_view("parties", "List the parties, each with its place and date", {}, parties_view, show_parties),
      upkeep_action("party detach", "Detach a garrison or party, with its share of food and coin",
                    {{"name", Takes::text, "The new party's name", Given::position},
                     unit,
                     store,
                     {"place", Takes::text, "Where it stands"},
                     from},
                    detach_party),
      upkeep_action("party send", "Pass people or stores between parties on the same day",
                    {{"to", Takes::text, "The party that takes them", Given::position}, unit, store, from},
                    send_to_party),
      campaign_action("party rejoin", "Bring a party back, once the earlier has lived the days between",
                      {{"name", Takes::text, "The party", Given::position},
                       {"into", Takes::text, "The party that it joins, if not the main one"},
                       no_events_parameter,
                       push_on_parameter},
                      rejoin_party, show_advance),
      upkeep_action("party set", "Say where a party is, or rename it",
                    {{"name", Takes::text, "The party, if not the main one", Given::optional_position},
                     {"place", Takes::text, "Where it stands; \"\" for the wild"},
                     {"rename", Takes::text, "Its new name"}},
                    set_party),
  };
}

}  // namespace muster::app::company
