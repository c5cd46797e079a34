#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/company/party.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {

// One job for one patron.
struct Contract {
  int number = 0;
  std::string patron;
  std::string aim;
  double pay = 0;                               // in coin, in all
  double advance = 0;                           // the part of it that is paid on agreeing
  int deadline = -1;                            // a day, or -1 for none
  std::string party = std::string(main_party);  // that is paid
  std::string notes;
  Json origin;  // for the area that offered it, which gets it back in Hooks::contract_closed
  int agreed = 0;
  std::string outcome;  // empty while it is open; then "fulfilled", "failed" or "cancelled"
  int closed = 0;
};

// What a deal asks from a day on.
struct Terms {
  int from = 0;
  std::string store;
  double amount = 0;  // that the company receives; negative if it gives
  int every = 7;      // days
  int garrison = 0;   // soldiers that must stand at the other side's place
};

// A standing arrangement: a tithe, a tribute, supply until spring.
struct Deal {
  int number = 0;
  std::string with;                             // a place or faction
  std::string name;                             // "tithe"
  std::string party = std::string(main_party);  // that receives or gives
  std::vector<Terms> terms;                     // in order of `from`
  int until = -1;                               // its last day, or -1 for none
  int last_due = 0;                             // or the day on which it was agreed
  std::map<std::string, std::string> rulings;   // by day to come: "waived" or "missed"
  int kept = 0;
  int missed = 0;
  int waived = 0;
  bool lapsed = false;  // the last that fell due was missed
  bool ended = false;

  const Terms& terms_on(int day) const;
  // The first day after `day` on which something falls due, if `day` was the last.
  std::optional<int> due_after(int day) const;
};

void to_json(Json& json, const Contract& contract);
void from_json(const Json& json, Contract& contract);
void to_json(Json& json, const Terms& terms);
void to_json(Json& json, const Deal& deal);
void from_json(const Json& json, Deal& deal);

// Numbers and dates the contract, takes its advance, and tells the annals.
Contract agree_contract(Campaign& campaign, Contract contract);
// By number, or by its patron if only one open contract has that patron. Throws InputError.
Contract find_contract(const Campaign& campaign, std::string_view which);
void put_contract(Campaign& campaign, const Contract& contract);
// Those that are open, then those that are closed, the latest first.
std::vector<Contract> all_contracts(const Campaign& campaign);
// A fulfilled contract pays what remains unless `paid` says otherwise. Morale and standing follow the outcome.
void close_contract(Campaign& campaign, Contract contract, const std::string& outcome, std::optional<double> paid = {});

// Numbers the deal, begins it on its party's day unless its terms begin later, and tells the annals.
Deal agree_deal(Campaign& campaign, Deal deal);
// By number, or by its name or other side if only one running deal has it. Throws InputError.
Deal find_deal(const Campaign& campaign, std::string_view which);
void put_deal(Campaign& campaign, const Deal& deal);
std::vector<Deal> running_deals(const Campaign& campaign);
// Those, and then the ones that have ended, the latest first.
std::vector<Deal> all_deals(const Campaign& campaign);
// Why the company, as it stands, cannot keep its side of these terms; empty if it can.
std::string breach_of(const Campaign& campaign, const Deal& deal, const Terms& terms);
// Ends it today, and tells the annals, with the reason if there is one.
Deal end_deal(Campaign& campaign, Deal deal, std::string_view reason);
// "we receive 200 rations every 7 days, for a garrison of 10".
std::string describe(const Terms& terms);

// What falls due, and the deadlines that come, as the world reaches a day.
void keep_agreements(Campaign& campaign, Day& day);
void rename_in_agreements(Campaign& campaign, const std::string& from, const std::string& to);
void hand_over_agreements(Campaign& campaign, const std::string& party, const std::string& into);

}  // namespace muster::campaign
