// Contracts and standing deals.
#include "campaign/company/agreements.h"

#include <fmt/format.h>

#include <cmath>

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

// A date to come, or -1 for "none". "+20" is 20 days from now.
int coming_day(const Campaign& campaign, const Json& arguments, const char* key, int today, int otherwise) {
  if (!arguments.contains(key)) return otherwise;
  const std::string text = arguments[key];
  if (fold(text) == "none" || text.empty()) return -1;
  const int day = calendar_of(campaign).parse(text, today);
  if (day < today)
    throw InputError(fmt::format("{} is past: it is day {}", text, today),
                     "For so many days from now, write it like +20.");
  return day;
}

Json date_text(const world::Calendar& calendar, int day) { return day < 0 ? Json() : Json(calendar.date(day).text); }

Json contracts_view(const Campaign& campaign, const Json& /*arguments*/) {
  const world::Calendar calendar = calendar_of(campaign);
  Json list = Json::array();
  for (const Contract& contract : all_contracts(campaign)) {
    const bool running = contract.outcome.empty() && contract.deadline >= 0;
    list.emplace_back(contract).update(
        {{"deadline_date", date_text(calendar, contract.deadline)},
         {"days_left", running ? Json(contract.deadline - get_party(campaign, contract.party).day) : Json()}});
  }
  return {{"contracts", list}};
}

std::string show_contracts(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& contract : data["contracts"]) {
    std::string state =
        style(contract["outcome"] == "fulfilled" ? Ink::green : Ink::faint, contract.value("outcome", ""));
    if (!contract["days_left"].is_null()) {
      const int left = contract["days_left"];
      state = left < 0 ? style(Ink::red, counted(-left, "day") + " overdue")
                       : fmt::format("by {} ({})", contract.value("deadline_date", ""), counted(left, "day"));
    }
    rows.push_back({contract["number"].dump(), style(Ink::bold, contract.value("patron", "")),
                    without_links(contract.value("aim", "")), amount_text(contract["pay"], coin_store), state});
  }
  return rows.empty() ? "No contracts yet. Take one: contract add PATRON AIM --pay N\n" : columns(rows);
}

Contract with_contract_keys(const Campaign& campaign, Contract contract, const Json& arguments) {
  if (arguments.contains("party")) contract.party = chosen_party(campaign, arguments).id;
  contract.patron = checked_name(arguments.value("patron", contract.patron), "patron");
  contract.aim = arguments.value("aim", contract.aim);
  contract.notes = arguments.value("notes", contract.notes);
  contract.pay = checked_amount(arguments.value("pay", contract.pay), "the pay", true);
  contract.advance = checked_amount(arguments.value("advance", contract.advance), "the advance", true);
  if (contract.advance > contract.pay) throw InputError("the advance is more than the pay");
  contract.deadline =
      coming_day(campaign, arguments, "deadline", get_party(campaign, contract.party).day, contract.deadline);
  return contract;
}

Json set_contract(Campaign& campaign, const Json& arguments) {
  const Contract contract =
      with_contract_keys(campaign, find_contract(campaign, arguments.value("contract", "")), arguments);
  put_contract(campaign, contract);
  record_line(
      campaign,
      {.topic = "contract",
       .text = fmt::format(
           "The contract with {} now pays {}{}: {}", link_to(contract.patron), amount_text(contract.pay, coin_store),
           contract.deadline < 0 ? "" : ", by " + date_of(campaign, contract.deadline).text, sentence(contract.aim)),
       .party = contract.party});
  return {{"contract", contract}};
}

Json end_contract(Campaign& campaign, const Json& arguments) {
  const Contract contract = find_contract(campaign, arguments.value("contract", ""));
  const std::string outcome = fold(arguments.value("outcome", "fulfilled"));
  std::optional<double> paid;
  if (arguments.contains("paid")) paid = checked_amount(arguments["paid"], "the pay", true);
  close_contract(campaign, contract, outcome == "canceled" ? "cancelled" : outcome, paid);
  return upkeep_reply(campaign, contract.party);
}

// What would come of the deal if it fell due as things stand; empty if it would be kept.
std::string peril_of(const Campaign& campaign, const Deal& deal) {
  const auto next = deal.due_after(deal.last_due);
  const std::string breach = next ? breach_of(campaign, deal, deal.terms_on(*next)) : "";
  return breach.empty() ? "" : fmt::format("As things stand it will be missed, {}.", breach);
}

Json deal_reply(const Campaign& campaign, const Deal& deal) {
  Json reply = {{"deal", deal}};
  if (const std::string peril = peril_of(campaign, deal); !peril.empty()) reply["warnings"] = {peril};
  return reply;
}

Json deals_view(const Campaign& campaign, const Json& /*arguments*/) {
  const world::Calendar calendar = calendar_of(campaign);
  const int today = world_day(campaign);
  Json list = Json::array();
  for (const Deal& deal : all_deals(campaign)) {
    const int next = deal.due_after(deal.last_due).value_or(-1);
    Json& json = list.emplace_back(deal);
    for (std::size_t i = 0; i < deal.terms.size(); ++i) {
      json["terms"][i].update({{"description", describe(deal.terms[i])},
                               {"date", calendar.date(deal.terms[i].from).text},
                               {"to_come", i > 0 && deal.terms[i].from > today}});
    }
    json.update({{"description", describe(deal.terms_on(today))},
                 {"party_name", party_name(campaign, deal.party)},
                 {"peril", peril_of(campaign, deal)},
                 {"next_due", next < 0 ? Json() : Json(next)},
                 {"next_date", date_text(calendar, next)},
                 {"next_ruling", json["rulings"].value(std::to_string(next), Json())},
                 {"until_date", date_text(calendar, deal.until)}});
  }
  return {{"deals", list}};
}

std::string show_deals(const Json& data, const Style& style) {
  std::string text;
  for (const Json& deal : data["deals"]) {
    const std::string heading = fmt::format(
        "{}. {}, {}: {}{}", deal.value("number", 0),
        style(deal["ended"] ? Ink::faint : Ink::bold, deal.value("with", "")), deal.value("name", ""),
        deal.value("description", ""), deal["until_date"].is_null() ? "" : ", until " + deal.value("until_date", ""));
    text += wrapped(heading, style, "");
    for (const Json& terms : deal["terms"]) {
      if (terms["to_come"])
        text += fmt::format("   From {}, {}.\n", terms.value("date", ""), terms.value("description", ""));
    }
    std::string next =
        deal["next_date"].is_null() ? "Nothing more falls due" : "Next on " + deal.value("next_date", "");
    if (!deal["next_ruling"].is_null()) next += ", to be " + deal.value("next_ruling", "");
    text += style(Ink::faint, fmt::format("   {}. Kept {}, missed {}, waived {}.", next, deal.value("kept", 0),
                                          deal.value("missed", 0), deal.value("waived", 0))) +
            "\n";
    if (const std::string peril = deal["peril"]; !peril.empty()) text += "   " + style(Ink::yellow, peril) + "\n";
  }
  return text.empty() ? "No deals yet. Make one: deal add Millford --receive \"200 rations\" --every 7\n" : text;
}

Terms with_terms_keys(const Campaign& campaign, Terms terms, const Json& arguments) {
  if (arguments.contains("receive") && arguments.contains("give"))
    throw InputError("give --receive or --give, not both", "An exchange is two deals.");
  for (const char* key : {"receive", "give"}) {
    if (!arguments.contains(key)) continue;
    const auto [store, amount] = name_and_number(arguments[key].get<std::string>());
    if (!amount) throw InputError(fmt::format("--{} needs an amount and a store, such as \"200 rations\"", key));
    terms.store = store_named(campaign, store);
    terms.amount = checked_amount(*amount, "the amount") * (arguments.contains("give") ? -1 : 1);
  }
  if (terms.store.empty())
    throw InputError("the deal needs --receive or --give", "For example: --receive \"200 rations\"");
  terms.every = bounded(arguments, "every", terms.every, 1, longest_advance);
  terms.garrison = bounded(arguments, "garrison", terms.garrison, 0, largest_unit);
  return terms;
}

Json add_deal(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  const Terms terms =
      with_terms_keys(campaign, {.from = coming_day(campaign, arguments, "from", party.day, party.day)}, arguments);
  const char* received = terms.garrison > 0 ? "tithe" : "supply";
  return deal_reply(campaign,
                    agree_deal(campaign, {.with = arguments["with"],
                                          .name = arguments.value("name", terms.amount < 0 ? "tribute" : received),
                                          .party = party.id,
                                          .terms = {terms},
                                          .until = coming_day(campaign, arguments, "until", party.day, -1)}));
}

Json dealt(Campaign& campaign, const Deal& deal, std::string_view what) {
  put_deal(campaign, deal);
  record_line(campaign, {.topic = "contract",
                         .text = fmt::format("The {} with {} {}", deal.name, link_to(deal.with), what),
                         .party = deal.party,
                         .day = world_day(campaign)});
  return {{"deal", deal}};
}

Json change_deal(Campaign& campaign, const Json& arguments) {
  Deal deal = find_deal(campaign, arguments.value("deal", ""));
  const int today = world_day(campaign);
  const int from =
      std::max({today + 1, deal.terms.front().from, coming_day(campaign, arguments, "from", today, today)});
  Terms terms = with_terms_keys(campaign, deal.terms_on(from), arguments);
  terms.from = from;
  std::erase_if(deal.terms, [&](const Terms& later) { return later.from >= from; });
  deal.terms.push_back(terms);
  deal.until = coming_day(campaign, arguments, "until", today, deal.until);
  if (arguments.contains("party")) deal.party = chosen_party(campaign, arguments).id;
  return dealt(campaign, deal,
               fmt::format("changes from {}: {}{}.", date_of(campaign, from).text, describe(terms),
                           deal.until < 0 ? "" : ", until " + date_of(campaign, deal.until).text));
}

// Rules on the next times that the deal falls due and that have no ruling yet.
Json rule_on_deal(Campaign& campaign, const Json& arguments, const std::string& ruling) {
  constexpr int most_times = 1000;
  Deal deal = find_deal(campaign, arguments.value("deal", ""));
  const int times = bounded(arguments, "times", 1, 1, most_times);
  std::vector<int> days;
  for (auto due = deal.due_after(deal.last_due); due && std::ssize(days) < times; due = deal.due_after(*due)) {
    if (deal.rulings.try_emplace(std::to_string(*due), ruling).second) days.push_back(*due);
  }
  if (days.empty()) throw InputError("nothing more falls due under this deal");
  const std::string last = date_of(campaign, days.back()).text;
  return dealt(campaign, deal,
               fmt::format("will be {} {}{}", ruling,
                           days.size() == 1 ? "on " + last : fmt::format("{} times, up to {}", days.size(), last),
                           ending(arguments)));
}

Json close_deal(Campaign& campaign, const Json& arguments) {
  const Deal deal = find_deal(campaign, arguments.value("deal", ""));
  return {{"deal", end_deal(campaign, deal, trim(arguments.value("reason", "")))}};
}

}  // namespace

std::vector<Command> agreements_commands() {
  const Parameter contract{"contract", Takes::text, "Its number or patron", Given::position};
  const Parameter pay{"pay", Takes::number, "Coin, in all"};
  const Parameter deadline{"deadline", Takes::text, "A date, or +N days from now"};
  const Parameter notes{"notes", Takes::text, "Anything worth remembering"};
  const Parameter deal{"deal", Takes::text, "Its number, name or other side", Given::position};
  const Parameter times{"times", Takes::integer, "How many times (default: the next one)"};
  const std::vector<Parameter> terms = {
      {"receive", Takes::text, "What the company gets each time, such as \"200 rations\""},
      {"give", Takes::text, "What it pays each time, such as \"50 coin\""},
      {"every", Takes::integer, "Days between (default: 7)"},
      {"garrison", Takes::integer, "Soldiers that we must keep at that place"},
      {"from", Takes::text, "The date from which these terms hold"},
      {"until", Takes::text, "Its last date, such as spring; or none"},
      {"party", Takes::text, "The party that receives or gives"}};
  return {
      campaign_view("contracts", "List the contracts", {}, contracts_view, show_contracts),
      campaign_action("contract add", "Take a contract",
                      {{"patron", Takes::text, "Who pays", Given::position},
                       {"aim", Takes::text, "What must be done", Given::position},
                       pay,
                       {"advance", Takes::number, "The part of the pay that is given now"},
                       deadline,
                       notes,
                       party_parameter},
                      [](Campaign& campaign, const Json& arguments) {
                        return Json{
                            {"contract", agree_contract(campaign, with_contract_keys(campaign, {}, arguments))}};
                      }),
      campaign_action("contract set", "Change an open contract",
                      {contract,
                       {"patron", Takes::text, "Who pays"},
                       {"aim", Takes::text, "What must be done"},
                       pay,
                       deadline,
                       notes,
                       party_parameter},
                      set_contract),
      upkeep_action(
          "contract close", "Record a contract's outcome, and take its pay",
          {contract,
           {"outcome", Takes::text, "fulfilled, failed or cancelled (default: fulfilled)", Given::optional_position},
           {"paid", Takes::number, "The coin paid now, if not what was agreed"}},
          end_contract),
      campaign_view("deals", "List the standing deals", {}, deals_view, show_deals),
      campaign_action("deal add", "Agree a standing deal: a tithe, a tribute, supply until spring",
                      joined({{"with", Takes::text, "The place or faction", Given::position},
                              {"name", Takes::text, "What to call it"}},
                             terms),
                      add_deal),
      campaign_action("deal change", "Change a deal from a date, leaving earlier days alone", joined({deal}, terms),
                      change_deal),
      campaign_action(
          "deal waive", "Excuse what next falls due", {deal, times, reason_parameter},
          [](Campaign& campaign, const Json& arguments) { return rule_on_deal(campaign, arguments, "waived"); }),
      campaign_action(
          "deal miss", "Rule that what next falls due is not delivered", {deal, times, reason_parameter},
          [](Campaign& campaign, const Json& arguments) { return rule_on_deal(campaign, arguments, "missed"); }),
      campaign_action("deal end", "End a deal", {deal, reason_parameter}, close_deal),
  };
}

}  // namespace muster::app::company
