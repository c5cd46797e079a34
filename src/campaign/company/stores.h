#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/company/party.h"

namespace muster::campaign {

inline constexpr const char* rations_store = "rations";
inline constexpr const char* coin_store = "coin";
inline constexpr double largest_amount = 1e12;

// Amounts are kept to a hundredth, since half rations and winter's work leave fractions.
double rounded_amount(double amount);
// A whole amount as an integer, so that it prints as 238 and not 238.0.
Json amount_json(double amount);
// "1,200" or "17.5"; with a store, "17.5 rations" or "1 coin".
std::string amount_text(double amount, std::string_view store = {});
// Throws InputError unless it is from 0.01 (or 0, if allowed) up to the limit.
double checked_amount(double amount, std::string_view what, bool may_be_zero = false);

// The store that a player means: "Food" is rations and "coins" is coin, and any other keeps its first spelling.
std::string store_named(const Campaign& campaign, std::string_view typed);
// Every store that the company has ever kept.
std::vector<std::string> store_names(const Campaign& campaign);

// Adds to a party's store, or with a negative change takes from it, and explains that in the ledger.
// Throws InputError if the party has too little.
void change_store(Campaign& campaign, std::string_view party_id, const std::string& store, double change,
                  std::string_view reason);

struct LedgerQuery {
  std::string store;        // every store, if empty
  std::string party;        // every party, if empty
  std::int64_t before = 0;  // only lines numbered below this, if given
  std::size_t limit = 0;
};

// {"number", "party", "store", "day", "last_day", "change", "balance", "reason"}, the newest first.
std::vector<Json> ledger_lines(const Campaign& campaign, const LedgerQuery& query);

// Every store must be the sum of its ledger.
void audit_stores(const Campaign& campaign, std::vector<std::string>& faults);

}  // namespace muster::campaign
