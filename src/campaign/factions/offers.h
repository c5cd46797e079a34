#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/company/party.h"
#include "campaign/factions/news.h"
#include "campaign/frame/hooks.h"
#include "world/factions/clash.h"

// Clashes that wait on the company.
namespace muster::campaign::politics {

struct Troops {
  std::string name;
  std::string phrase;  // "trained infantry, medium armor"
  int count = 0;
};

// What one side would pay, and whom the company would then face.
struct Bid {
  int patron = nobody;
  int pay = 0;
  std::vector<Troops> enemy;
};

struct Offer {
  int number = 0;
  Clash clash;
  std::vector<Bid> bids;  // once it is taken, that one alone
  int contract = 0;       // its number, once it is taken

  int enemy_of(const Bid& bid) const { return bid.patron == clash.attacker ? clash.defender : clash.attacker; }
  Verdict verdict_for(int winner) const { return winner == clash.attacker ? Verdict::attacker : Verdict::defender; }
};
void to_json(Json& json, const Offer& offer);
void from_json(const Json& json, Offer& offer);

std::vector<Offer> all_offers(const Campaign& campaign);
// With 0, the only one. Throws InputError.
Offer find_offer(const Campaign& campaign, int number);
// What a battle or a contract carries, to lead back here.
Json origin_of(const Offer& offer);
// The battle that is being fought for it, or null.
Json battle_of(const Campaign& campaign, const Offer& offer);
// What would come of the clash under a verdict.
std::vector<Event> foresee(const Affairs& affairs, const Clash& clash, Verdict verdict);

// Makes an offer of the clash if the rules and the dice say so, or if `insist` does. Returns whether it did.
bool offer_clash(Campaign& campaign, const Affairs& affairs, const Clash& clash, bool insist);
// Agrees the contract with one of the bidders.
void take_offer(Campaign& campaign, const Affairs& affairs, Offer& offer, int patron, const Party& party);
// Settles the clash and forgets the offer, but leaves its contract alone.
void settle_offer(Campaign& campaign, Affairs& affairs, const Offer& offer, Verdict verdict);
// Calls off each offer that one side is no longer there to fight.
void drop_void_offers(Campaign& campaign, Affairs& affairs);

// The hooks.
void fail_overdue_offers(Campaign& campaign, Day& day);
void settle_by_battle(Campaign& campaign, const Json& battle);
void settle_by_contract(Campaign& campaign, const Json& contract);

}  // namespace muster::campaign::politics
