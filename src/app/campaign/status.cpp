#include <fmt/format.h>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/forecast.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"
#include "campaign/company/succession.h"
#include "store/campaign/campaign_file.h"

namespace muster::app::company {
namespace {

using namespace campaign;

Json stores_json(const std::map<std::string, double>& stores) {
  Json json = {{rations_store, 0}, {coin_store, 0}};
  for (const auto& [store, amount] : stores) json[store] = amount_json(amount);
  return json;
}

Json heads_json(const Headcount& heads) {
  return {{"headcount", heads.people()},  {"soldiers", heads.soldiers}, {"civilians", heads.civilians},
          {"prisoners", heads.prisoners}, {"wounded", heads.wounded},   {"mounts", heads.mounts}};
}

Json company_status(const Campaign& campaign) {
  Json parties = Json::array();
  Party whole;
  for (const Party& party : all_parties(campaign)) {
    parties.push_back(party_json(campaign, party));
    whole.heads.add(party.heads);
    for (const auto& [store, amount] : party.stores) whole.stores[store] += amount;
  }
  Json status = parties[0];
  status.erase("id");
  status.update(heads_json(whole.heads));
  status.update(
      {{"company", status["name"]}, {"stores", stores_json(whole.stores)}, {"world_day", world_day(campaign)}});
  for (const char* figure : {"daily_rations", "daily_yield", "daily_supply", "pay", "arrears"}) {
    double sum = 0;
    for (const Json& party : parties) sum += party[figure].get<double>();
    status[figure] = amount_json(sum);
  }
  status["parties"] = std::move(parties);
  const std::optional<Unit> commander = last_commander(campaign);
  status["commander"] = commander ? Json{{"name", commander->name}, {"fate", commander->fate}} : Json();
  Json& battles = status["battles"] = Json::array();
  for (const Record& battle : campaign.scan("open battle")) {
    battles.push_back(
        {{"battle", battle.value["battle"]}, {"title", battle.value["title"]}, {"party", battle.value["party"]}});
  }
  return status;
}

Reply run_status(const Context& context, const Json& /*arguments*/) {
  Json status;
  with_campaign_file(context, false, [&](store::CampaignFile& file) {
    Context within = context;
    within.batch = &file;
    status = look(within, company_status);
    const store::Action last = file.head();
    const store::Action next = file.action(last.number + 1);
    status["undo"] = last.number > 1 ? Json(last.summary) : Json();
    status["redo"] = next.number > 0 ? Json(next.summary) : Json();
  });
  return {status};
}

std::string food_text(const Json& party, const Style& style) {
  if (party["daily_rations"] == 0) return "nobody to feed";
  if (party["days_of_food"].is_null()) return style(Ink::green, "provided for");
  const int days = party["days_of_food"];
  constexpr int week = 7;
  if (days == 0) return style(Ink::red, "no food for tomorrow");
  return style(days < week ? Ink::yellow : Ink::green, "food for " + counted(days, "day"));
}

std::string pay_text(const Json& party, const Style& style) {
  if (party["pay"] == 0) return "no pay due";
  const std::string text = fmt::format("{} due in {}", amount_text(party["pay"], coin_store),
                                       counted(party["pay_day"].get<int>() - party["day"].get<int>(), "day"));
  return style(party["stores"][coin_store] < party["pay"] ? Ink::yellow : Ink::plain, text);
}

std::string people_text(const Json& party) {
  std::vector<std::string> kinds;
  for (const auto& [key, one] :
       {std::pair{"soldiers", "soldier"}, {"civilians", "civilian"}, {"prisoners", "prisoner"}, {"mounts", "mount"}}) {
    if (party[key] > 0) kinds.push_back(counted(party[key], one));
  }
  if (kinds.empty()) return "nobody yet";
  return join(kinds, ", ") + (party["wounded"] > 0 ? fmt::format("; {} wounded", with_commas(party["wounded"])) : "");
}

std::string show_party(const Json& party, const Style& style) {
  const Json& date = party["date"];
  std::string text = style(Ink::bold, party.value("name", ""));
  if (!party.value("place", "").empty()) text += " at " + party.value("place", "");
  const std::string weekday = date["weekday"];
  const std::string festival = date["festival"];
  text += fmt::format("\n{}{} {}\n", style(Ink::blue, (weekday.empty() ? "" : weekday + ", ") + date.value("text", "")),
                      festival.empty() ? "" : " · " + festival,
                      style(Ink::faint, fmt::format("· {} · day {}", date.value("season", ""), party.value("day", 0))));

  const int morale = party["morale"];
  const int most = party["most_morale"];
  constexpr int pips = 10;
  std::string gauge;
  for (int pip = 0; pip < pips; ++pip) gauge += pip * most < morale * pips ? "●" : "○";
  std::string eats = fmt::format("{} eaten a day{}", amount_text(party["daily_rations"]),
                                 party["half_rations"] ? ", on half rations" : "");
  for (const auto& [key, source] : {std::pair{"daily_yield", "work"}, {"daily_supply", "deals"}}) {
    if (party[key] != 0) eats += fmt::format("; {} from {}", amount_text(party[key]), source);
  }
  std::vector<std::vector<std::string>> rows = {
      {"People", people_text(party)},
      {"Morale", fmt::format("{} {} of {}{}", style(party["low_morale"] ? Ink::red : Ink::green, gauge), morale, most,
                             party["low_morale"] ? ": hungry in battle, and people will desert" : "")},
      {"Rations",
       fmt::format("{}: {} ({})", amount_text(party["stores"][rations_store]), food_text(party, style), eats)},
      {"Coin",
       fmt::format("{}: {}{}", amount_text(party["stores"][coin_store]), pay_text(party, style),
                   party["arrears"] > 0 ? style(Ink::red, ", " + amount_text(party["arrears"]) + " in arrears") : "")}};
  std::vector<std::string> others;
  for (const auto& store : party["stores"].items()) {
    if (store.key() != rations_store && store.key() != coin_store)
      others.push_back(amount_text(store.value(), store.key()));
  }
  if (!others.empty()) rows.push_back({"Stores", join(others, ", ")});
  return text + columns(rows, "  ");
}

std::string show_status(const Json& status, const Style& style) {
  std::vector<std::string> parts;
  for (const Json& party : status["parties"]) parts.push_back(show_party(party, style));
  if (parts.size() > 1) {
    parts.push_back(fmt::format("In all: {}; {} and {}.\n", people_text(status),
                                amount_text(status["stores"][rations_store], rations_store),
                                amount_text(status["stores"][coin_store], coin_store)));
  }
  if (const Json& commander = status["commander"]; !commander.is_null()) {
    const std::string name = commander["name"];
    const std::string fate = commander["fate"];
    parts.push_back(
        (fate.empty()
             ? name + " commands."
             : style(Ink::yellow,
                     fmt::format("Nobody commands since {} ({}). Name a successor: promote NAME --role commander", name,
                                 fate))) +
        "\n");
  }
  for (const Json& battle : status["battles"]) {
    parts.push_back(style(Ink::yellow, fmt::format("Battle {} is not settled: {}.", battle["battle"].dump(),
                                                   battle.value("title", ""))) +
                    "\n");
  }
  return join(parts, "\n");
}

Reply run_new(const Context& context, const Json& arguments) {
  Context created = context;
  created.campaign = arguments["file"].get<std::string>();
  created.batch = nullptr;
  create_campaign(*created.campaign, arguments["company"].get<std::string>(), context.seed);
  Reply reply = run_status(created, {});
  reply.data["file"] = arguments["file"];
  return reply;
}

std::string show_new(const Json& data, const Style& style) {
  const std::string muster = "muster -c " + data.value("file", "");
  return fmt::format("{} is founded, on {}. Next:\n", style(Ink::bold, data.value("company", "")),
                     data["date"].value("text", "")) +
         columns({{muster + " recruit Pikes --count 34 --type pikemen --captain Ilinca"},
                  {muster + " stores add rations 500"},
                  {muster + " advance 7"},
                  {muster + style(Ink::faint, "   # opens it in your browser")}},
                 "  ");
}

}  // namespace

Json party_json(const Campaign& campaign, const Party& party) {
  const double eats = daily_rations(campaign, party);
  const double makes = daily_yield(campaign, party, party.day + 1);
  const std::optional<int> fed_for = days_of_food(campaign, party);
  Json json = {{"id", party.id},
               {"name", party.name},
               {"place", party.place},
               {"day", party.day},
               {"date", date_of(campaign, party.day)},
               {"morale", party.morale},
               {"most_morale", amount_json(company_rule(campaign, "morale", "most"))},
               {"low_morale", morale_is_low(campaign, party)},
               {"half_rations", party.half_rations},
               {"stores", stores_json(party.stores)},
               {"daily_rations", amount_json(eats)},
               {"daily_yield", amount_json(makes)},
               {"daily_supply", amount_json(daily_supply(campaign, party))},
               {"days_of_food", fed_for ? Json(*fed_for) : Json()},
               {"pay", amount_json(pay_due(campaign, party.heads))},
               {"pay_day", next_pay_day(campaign, party.day)},
               {"arrears", amount_json(party.arrears)}};
  json.update(heads_json(party.heads));
  return json;
}

std::string upkeep_line(const Json& party, const Style& style) {
  return fmt::format("{} · {}, {} · {}, {}\n", counted(party["headcount"], "person", "people"),
                     amount_text(party["stores"][rations_store], rations_store), food_text(party, style),
                     amount_text(party["stores"][coin_store], coin_store), pay_text(party, style));
}

Json upkeep_reply(const Campaign& campaign, std::string_view party_id) {
  Json reply = {{"party", party_json(campaign, get_party(campaign, party_id))}};
  if (const Json before = campaign.saved().read("party", party_id); !before.is_null())
    reply["before"] = party_json(campaign, before);
  return reply;
}

std::string show_with_upkeep(const Json& data, const Style& style) {
  const Json& party = data["party"];
  const Json before = data.value("before", party);
  std::vector<std::string> changes;
  for (const auto& [key, label] : {std::pair{"daily_rations", "rations a day"}, {"pay", "coin each pay day"}}) {
    if (before[key] != party[key])
      changes.push_back(fmt::format("{} → {} {}", amount_text(before[key]), amount_text(party[key]), label));
  }
  return show_lines(data, style) +
         (changes.empty() ? "" : "  " + style(Ink::faint, "Upkeep: " + join(changes, ", ")) + "\n") +
         upkeep_line(party, style);
}

Command upkeep_action(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                      Json (*run)(Campaign&, const Json&)) {
  return campaign_action(name, summary, std::move(parameters), run, show_with_upkeep);
}

std::vector<Command> status_commands() {
  return {
      {"new",
       "Start a campaign in a new file",
       {{"file", Takes::text, "The file to make, such as wolves.muster", Given::position},
        {"company", Takes::text, "The company's name", Given::required_option},
        seed_parameter},
       run_new,
       show_new,
       Fronts::terminal},
      {"status", "Show the date, people, morale, food and pay", {}, run_status, show_status},
  };
}

}  // namespace muster::app::company
