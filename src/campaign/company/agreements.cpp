#include "campaign/company/agreements.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {

MUSTER_RECORD(Contract, number, patron, aim, pay, advance, deadline, party, notes, origin, agreed, outcome, closed)
MUSTER_RECORD(Terms, from, store, amount, every, garrison)
MUSTER_RECORD(Deal, number, with, name, party, terms, until, last_due, rulings, kept, missed, waived, lapsed, ended)

namespace {

// Finished agreements are kept under a kind of their own, so that a day reads only those that run.
void put_agreement(Campaign& campaign, const std::string& kind, const Json& agreement, bool past) {
  const std::string id = order_key(agreement["number"]);
  campaign.put(kind, id, past ? Json() : agreement);
  if (past) campaign.put("past " + kind, id, agreement);
}

template <class Agreement>
std::vector<Agreement> agreements_of(const Campaign& campaign, const std::string& kind, bool with_past) {
  std::vector<Agreement> all;
  for (const Record& record : campaign.scan(kind)) all.push_back(record.value);
  if (!with_past) return all;
  for (const Record& record : campaign.scan("past " + kind, {.descending = true})) all.push_back(record.value);
  return all;
}

Json find_agreement(const Campaign& campaign, const std::string& kind, std::string_view which,
                    const std::vector<const char*>& keys) {
  std::vector<Json> found;
  for (const Record& record : campaign.scan(kind)) {
    if (record.value["number"].dump() == trim(which)) return record.value;
    const auto names_it = [&](const char* key) { return fold(record.value.value(key, "")) == fold(trim(which)); };
    if (std::ranges::any_of(keys, names_it)) found.push_back(record.value);
  }
  if (found.size() == 1) return found.front();
  throw InputError(fmt::format("{} open {} is called \"{}\"", found.empty() ? "no" : "more than one", kind, which),
                   fmt::format("Give its number, which `{}s` shows.", kind));
}

int standing_rule(const Campaign& campaign, const char* key) {
  return static_cast<int>(company_rule(campaign, "standing", key));
}

// Returns a reason to stop the advance, or nothing.
std::string fall_due(Campaign& campaign, Deal& deal, int day) {
  const Terms terms = deal.terms_on(day);
  const auto ruled = deal.rulings.extract(std::to_string(day));
  const std::string ruling = ruled ? ruled.mapped() : "";
  const std::string cause = ruling.empty() ? breach_of(campaign, deal, terms) : "";
  const std::string title = fmt::format("The {} with {}", deal.name, link_to(deal.with));
  const bool was_lapsed = std::exchange(deal.lapsed, ruling == "missed" || !cause.empty());
  const auto tell = [&](const std::string& text) {
    record_line(campaign, {.topic = "contract", .text = text, .party = deal.party, .day = day});
    return text;
  };
  deal.last_due = day;
  // What comes oftener than weekly is left to the ledger, unless it is news.
  const bool worth_telling = terms.every >= 7 || deal.lapsed != was_lapsed;
  if (ruling == "waived") {
    ++deal.waived;
    tell(title + " was waived this time.");
  } else if (!deal.lapsed) {
    ++deal.kept;
    change_store(campaign, deal.party, terms.store, terms.amount, fmt::format("{}, {}", deal.name, deal.with));
    if (worth_telling) {
      tell(fmt::format("{} {} {}.", title, terms.amount > 0 ? "brought" : "cost",
                       amount_text(std::abs(terms.amount), terms.store)));
    }
  } else {
    ++deal.missed;
    if (!worth_telling) return {};
    std::string text = tell(fmt::format("{} was missed{}{}.", title, cause.empty() ? "" : ", ", cause));
    if (!cause.empty() || terms.amount < 0)
      move_standing(campaign, deal.with, standing_rule(campaign, "missed_deal"), {}, day);
    if (!cause.empty() && !was_lapsed) return text;
  }
  return {};
}

void run_deal_to(Campaign& campaign, Deal deal, int day, std::vector<std::string>& stops) {
  for (auto due = deal.due_after(deal.last_due); due && *due <= day; due = deal.due_after(deal.last_due)) {
    if (std::string stop = fall_due(campaign, deal, *due); !stop.empty()) stops.push_back(std::move(stop));
    put_deal(campaign, deal);
  }
  if (deal.until < 0 || deal.until > day) return;
  deal.ended = true;
  put_deal(campaign, deal);
  record_line(campaign, {.topic = "contract",
                         .text = fmt::format("The {} with {} has run its course.", deal.name, link_to(deal.with)),
                         .party = deal.party,
                         .day = deal.until});
}

}  // namespace

const Terms& Deal::terms_on(int day) const {
  return *std::prev(std::find_if(terms.begin() + 1, terms.end(), [&](const Terms& one) { return one.from > day; }));
}

std::optional<int> Deal::due_after(int day) const {
  for (std::size_t i = 0; i < terms.size() && !ended; ++i) {
    const int due = std::max(terms[i].from, day + terms[i].every);
    if (i + 1 < terms.size() && due >= terms[i + 1].from) continue;
    if (until < 0 || due <= until) return due;
  }
  return {};
}

Contract agree_contract(Campaign& campaign, Contract contract) {
  contract.patron = checked_name(contract.patron, "patron");
  contract.aim = trim(contract.aim);
  if (contract.aim.empty()) throw InputError("the contract needs an aim");
  if (contract.advance > contract.pay) throw InputError("the advance is more than the pay");
  contract.number = static_cast<int>(campaign.next_number("contract"));
  contract.agreed = get_party(campaign, contract.party).day;
  put_contract(campaign, contract);
  change_store(campaign, contract.party, coin_store, contract.advance, "advance from " + contract.patron);
  std::string text = fmt::format("Took a contract from {}: {}", link_to(contract.patron), sentence(contract.aim));
  if (contract.pay > 0) {
    text += fmt::format(" It pays {}{}.", amount_text(contract.pay, coin_store),
                        contract.advance > 0 ? fmt::format(", {} in advance", amount_text(contract.advance)) : "");
  }
  if (contract.deadline >= 0) text += fmt::format(" It is due by {}.", date_of(campaign, contract.deadline).text);
  record_line(campaign, {.topic = "contract", .text = text, .party = contract.party});
  return contract;
}

Contract find_contract(const Campaign& campaign, std::string_view which) {
  return find_agreement(campaign, "contract", which, {"patron", "aim"});
}

void put_contract(Campaign& campaign, const Contract& contract) {
  put_agreement(campaign, "contract", contract, !contract.outcome.empty());
}

std::vector<Contract> all_contracts(const Campaign& campaign) {
  return agreements_of<Contract>(campaign, "contract", true);
}

void close_contract(Campaign& campaign, Contract contract, const std::string& outcome, std::optional<double> paid) {
  const std::vector<std::string> outcomes = {"fulfilled", "failed", "cancelled"};
  if (std::ranges::find(outcomes, outcome) == outcomes.end()) throw unknown_word("outcome", outcome, outcomes);
  const bool fulfilled = outcome == "fulfilled";
  const double coin = paid.value_or(fulfilled ? contract.pay - contract.advance : 0);
  change_store(campaign, contract.party, coin_store, coin, "contract with " + contract.patron);
  Party party = get_party(campaign, contract.party);
  std::string text =
      fmt::format("The contract with {} was {}: {}", link_to(contract.patron), outcome, sentence(contract.aim));
  if (coin > 0) text += fmt::format(" We were paid {}.", amount_text(coin, coin_store));
  if (fulfilled && move_morale(campaign, party, "contract") != 0)
    text += fmt::format(" Morale stands at {}.", party.morale);
  put_party(campaign, party);
  contract.outcome = outcome;
  contract.closed = party.day;
  put_contract(campaign, contract);
  record_line(campaign, {.topic = "contract", .text = text, .party = party.id});
  if (outcome != "cancelled")
    move_standing(campaign, contract.patron, standing_rule(campaign, outcome.c_str()), {}, party.day);
  for (const auto hook : hooks().contract_closed) hook(campaign, contract);
}

Deal agree_deal(Campaign& campaign, Deal deal) {
  deal.with = checked_name(deal.with, "other side");
  deal.name = checked_name(deal.name.empty() ? "deal" : deal.name, "deal");
  deal.number = static_cast<int>(campaign.next_number("deal"));
  Terms& terms = deal.terms.at(0);
  deal.last_due = terms.from = std::max(terms.from, get_party(campaign, deal.party).day);
  if (!deal.due_after(deal.last_due)) throw InputError("the deal would end before anything fell due");
  put_deal(campaign, deal);
  const std::string until = deal.until < 0 ? "" : ", until " + date_of(campaign, deal.until).text;
  record_line(campaign, {.topic = "contract",
                         .text = fmt::format("Agreed the {} with {}: {}{}.", deal.name, link_to(deal.with),
                                             describe(terms), until),
                         .party = deal.party});
  // A party that lags behind may agree to something that the world has already reached.
  std::vector<std::string> stops;
  run_deal_to(campaign, deal, world_day(campaign), stops);
  return deal;
}

Deal find_deal(const Campaign& campaign, std::string_view which) {
  return find_agreement(campaign, "deal", which, {"with", "name"});
}

void put_deal(Campaign& campaign, const Deal& deal) { put_agreement(campaign, "deal", deal, deal.ended); }

std::vector<Deal> all_deals(const Campaign& campaign) { return agreements_of<Deal>(campaign, "deal", true); }

std::vector<Deal> running_deals(const Campaign& campaign) { return agreements_of<Deal>(campaign, "deal", false); }

std::string breach_of(const Campaign& campaign, const Deal& deal, const Terms& terms) {
  if (get_party(campaign, deal.party).store(terms.store) < -terms.amount) {
    return "for want of " + amount_text(-terms.amount, terms.store);
  }
  if (terms.garrison == 0) return {};
  std::int64_t present = 0;
  for (const Party& party : all_parties(campaign))
    present += fold(party.place) == fold(deal.with) ? party.heads.soldiers : 0;
  if (present >= terms.garrison) return {};
  return fmt::format("with {} there, not {}", counted(present, "soldier"), with_commas(terms.garrison));
}

Deal end_deal(Campaign& campaign, Deal deal, std::string_view reason) {
  deal.ended = true;
  deal.until = world_day(campaign);
  put_deal(campaign, deal);
  record_line(campaign, {.topic = "contract",
                         .text = sentence(fmt::format("The {} with {} is at an end{}{}", deal.name, link_to(deal.with),
                                                      reason.empty() ? "" : ": ", reason)),
                         .party = deal.party,
                         .day = deal.until});
  return deal;
}

std::string describe(const Terms& terms) {
  return fmt::format("we {} {} every {}{}", terms.amount < 0 ? "give" : "receive",
                     amount_text(std::abs(terms.amount), terms.store),
                     terms.every == 1 ? "day" : counted(terms.every, "day"),
                     terms.garrison > 0 ? fmt::format(", for a garrison of {}", with_commas(terms.garrison)) : "");
}

void keep_agreements(Campaign& campaign, Day& day) {
  for (const Deal& deal : running_deals(campaign)) run_deal_to(campaign, deal, day.number, day.stops);
  for (const Contract& contract : agreements_of<Contract>(campaign, "contract", false)) {
    if (contract.deadline != day.number) continue;
    day.stops.push_back(fmt::format("The contract with {} is due today: {}", contract.patron, sentence(contract.aim)));
  }
}

void rename_in_agreements(Campaign& campaign, const std::string& from, const std::string& to) {
  for (Contract& contract : all_contracts(campaign)) {
    contract.aim = with_links_renamed(contract.aim, from, to);
    if (fold(contract.patron) == fold(from)) contract.patron = to;
    put_contract(campaign, contract);
  }
  for (Deal& deal : all_deals(campaign)) {
    if (fold(deal.with) == fold(from)) deal.with = to;
    put_deal(campaign, deal);
  }
}

void hand_over_agreements(Campaign& campaign, const std::string& party, const std::string& into) {
  for (const char* kind : {"contract", "deal"}) {
    for (Record& record : campaign.scan(kind)) {
      if (record.value["party"] != party) continue;
      record.value["party"] = into;
      campaign.put(kind, record.id, record.value);
    }
  }
}

}  // namespace muster::campaign
