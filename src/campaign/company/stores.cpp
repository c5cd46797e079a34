#include "campaign/company/stores.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

// An account is one party's holding of one store. Its lines lie together, and its record names the last of them.
std::string account_id(std::string_view party, std::string_view store) { return fmt::format("{}|{}|", party, store); }

void write_ledger(Campaign& campaign, const Party& party, const std::string& store, double change,
                  std::string_view reason) {
  const std::string account = account_id(party.id, store);
  const Json last = campaign.get("account", account);
  Json line = {{"party", party.id}, {"store", store}, {"day", party.day}, {"reason", reason}};
  // Within one action a run of the same thing is one line, such as "eaten" over days 1 to 30. So is each income that
  // alternates with it, such as work and a tithe. It joins its earlier line, so no balance dips below zero.
  constexpr std::size_t longest_cycle = 8;
  std::vector<Record> latest;
  if (!last.is_null() && campaign.has_changed("ledger", account + order_key(last))) {
    latest = campaign.scan("ledger", {.prefix = account, .descending = true, .limit = change > 0 ? longest_cycle : 1});
    std::erase_if(latest, [&](const Record& earlier) { return !campaign.has_changed("ledger", earlier.id); });
  }
  const auto same =
      std::ranges::find_if(latest, [&](const Record& earlier) { return earlier.value["reason"] == reason; });
  if (same != latest.end() && same != latest.begin()) {
    same->value["change"] = amount_json(same->value.value("change", 0.0) + change);
    same->value["last_day"] = party.day;
    for (auto& [id, since] : std::span(latest.begin(), same + 1)) {
      since["balance"] = amount_json(since.value("balance", 0.0) + change);
      campaign.put("ledger", id, since);
    }
    return;
  }
  if (!latest.empty() && latest[0].value["reason"] == reason) line = std::move(latest[0].value);
  if (!line.contains("number")) line["number"] = campaign.next_number("ledger");
  line["change"] = amount_json(line.value("change", 0.0) + change);
  line["balance"] = amount_json(party.store(store));
  line["last_day"] = party.day;
  campaign.put("account", account, line["number"]);
  campaign.put("ledger", account + order_key(line["number"]), line);
}

}  // namespace

double rounded_amount(double amount) { return std::round(amount * 100) / 100; }

Json amount_json(double amount) {
  const double rounded = rounded_amount(amount);
  const bool whole = rounded == std::floor(rounded) && std::abs(rounded) < 0x1p53;
  return whole ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

std::string amount_text(double amount, std::string_view store) {
  const std::int64_t hundredths = std::llround(std::abs(amount) * 100);
  std::string text = (amount < 0 ? "-" : "") + with_commas(hundredths / 100);
  if (hundredths % 100 != 0) text += fmt::format(".{:02}", hundredths % 100);
  if (hundredths % 100 != 0 && text.ends_with('0')) text.pop_back();
  if (store.empty()) return text;
  return fmt::format("{} {}", text, store == rations_store && hundredths == 100 ? "ration" : store);
}

double checked_amount(double amount, std::string_view what, bool may_be_zero) {
  const double rounded = rounded_amount(amount);
  if (rounded <= largest_amount && (rounded > 0 || (may_be_zero && rounded == 0))) return rounded;
  throw InputError(
      fmt::format("{} must be from {} to {}", what, may_be_zero ? "0" : "0.01", amount_text(largest_amount)));
}

std::string store_named(const Campaign& campaign, std::string_view typed) {
  const std::string name = checked_name(typed, "store");
  const std::string folded = fold(name);
  if (folded == "rations" || folded == "ration" || folded == "food") return rations_store;
  if (folded == "coin" || folded == "coins") return coin_store;
  const Json known = campaign.get("store", folded);
  return known.is_null() ? name : known.get<std::string>();
}

std::vector<std::string> store_names(const Campaign& campaign) {
  std::vector<std::string> names = {rations_store, coin_store};
  for (const Record& record : campaign.scan("store")) names.push_back(record.value);
  return names;
}

void change_store(Campaign& campaign, std::string_view party_id, const std::string& store, double change,
                  std::string_view reason) {
  change = rounded_amount(change);
  if (change == 0) return;
  Party party = get_party(campaign, party_id);
  const double balance = rounded_amount(party.store(store) + change);
  if (balance < 0) {
    throw InputError(fmt::format("{} has {}, and this needs {}", party.name, amount_text(party.store(store), store),
                                 amount_text(-change)));
  }
  party.stores[store] = checked_amount(balance, "a store", true);
  if (balance == 0) party.stores.erase(store);
  if (store != rations_store && store != coin_store) campaign.put("store", fold(store), store);
  put_party(campaign, party);
  write_ledger(campaign, party, store, change, reason);
}

void audit_stores(const Campaign& campaign, std::vector<std::string>& faults) {
  constexpr std::size_t page = 1000;
  std::map<std::string, double> unexplained;
  for (const Party& party : all_parties(campaign)) {
    for (const auto& [store, amount] : party.stores) unexplained[account_id(party.id, store)] = amount;
  }
  for (auto lines = campaign.scan("ledger", {.limit = page}); !lines.empty();
       lines = campaign.scan("ledger", {.after = lines.back().id, .limit = page})) {
    for (const auto& [id, line] : lines) {
      double& left = unexplained[account_id(line.value("party", ""), line.value("store", ""))];
      left = rounded_amount(left - line.value("change", 0.0));
    }
  }
  for (const auto& [account, left] : unexplained) {
    if (left != 0)
      faults.push_back(fmt::format("the ledger does not explain {}", amount_text(left, split(account, '|')[1])));
  }
}

std::vector<Json> ledger_lines(const Campaign& campaign, const LedgerQuery& query) {
  // Accounts are read in order of their newest line, until none can have a line new enough.
  std::vector<Record> accounts = campaign.scan("account", {.prefix = query.party.empty() ? "" : query.party + "|"});
  std::sort(accounts.begin(), accounts.end(), [](const Record& a, const Record& b) { return a.value > b.value; });
  std::vector<Json> lines;
  for (const Record& account : accounts) {
    if (!query.store.empty() && !account.id.ends_with("|" + query.store + "|")) continue;
    if (!lines.empty() && lines.size() == query.limit && account.value < lines.back()["number"]) break;
    const std::string before = query.before > 0 ? account.id + order_key(query.before) : "";
    for (Record& line : campaign.scan("ledger", {account.id, "", before, true, query.limit})) {
      lines.push_back(std::move(line.value));
    }
    std::sort(lines.begin(), lines.end(), [](const Json& a, const Json& b) { return a["number"] > b["number"]; });
    if (lines.size() > query.limit) lines.resize(query.limit);
  }
  return lines;
}

}  // namespace muster::campaign
