#include "campaign/factions/offers.h"

#include "base/text.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/agreements.h"
#include "campaign/company/days.h"
#include "campaign/company/places.h"
#include "campaign/company/roster.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::campaign::politics {

MUSTER_RECORD(Troops, name, phrase, count)
MUSTER_RECORD(Bid, patron, pay, enemy)
MUSTER_RECORD(Offer, number, clash, bids, contract)

namespace {

constexpr const char* origin_key = "faction_offer";

std::optional<Offer> offer_behind(const Campaign& campaign, const Json& battle_or_contract) {
  const Json origin = battle_or_contract.value("origin", Json());
  if (!origin.contains(origin_key)) return {};
  const Json record = campaign.get(offer_kind, order_key(origin[origin_key]));
  return record.is_null() ? std::nullopt : std::optional(record.get<Offer>());
}

// The side's soldiers at the place. The company meets only its share of a great host: the patron's own face the rest.
std::vector<Troops> troops_of(const Rules& rules, const Faction& side, int place, std::int64_t company) {
  std::map<std::string, Troops> by_name;
  const auto muster = [&](const std::string& name, const std::string& phrase, int hp) {
    Troops& troops = by_name.try_emplace(name, Troops{name, phrase}).first->second;
    troops.count = static_cast<int>(
        std::min<std::int64_t>(largest_unit, troops.count + (std::int64_t{hp} * rules.offers.fighters_per_hp)));
  };
  int others = 0;
  for (const Asset& asset : side.assets) {
    if (asset.place != place) continue;
    const AssetKind& kind = rules.asset(asset.kind);
    others += asset.hp;
    if (!kind.troops.empty()) muster(kind.name, kind.troops, asset.hp);
  }
  if (const Base* base = side.base_at(place)) muster("Garrison", rules.offers.garrison, base->hp);
  if (by_name.empty()) muster("Retainers", rules.offers.garrison, others);

  std::int64_t host = 0;
  for (const auto& [name, troops] : by_name) host += troops.count;
  const std::int64_t met = company == 0 ? host : std::min(host, company * rules.offers.most_odds / 100);
  std::vector<Troops> all;
  for (auto& [name, troops] : by_name) {
    troops.count = static_cast<int>(std::max<std::int64_t>(1, troops.count * met / host));
    all.push_back(std::move(troops));
  }
  return all;
}

// Troops that name no training count as the lowest.
int training_of(const Campaign& campaign, const Troops& troops) {
  const Json& levels = campaign.rules("battle").at("training");
  for (const std::string& word : split_words(fold(troops.phrase))) {
    if (levels.contains(word)) return levels[word];
  }
  return 1;
}

bool is_worth_offering(Campaign& campaign, const Affairs& affairs, const Clash& clash) {
  const auto is_soldiers = [&](int number) {
    const Asset* asset = affairs.realm.factions[clash.attacker].asset(number);
    return asset != nullptr && !affairs.rules.asset(asset->kind).troops.empty();
  };
  if (std::ranges::none_of(clash.assets, is_soldiers)) return false;
  if (campaign.dice().face(100) <= affairs.rules.offers.chance) return true;
  const std::vector<Event> events = foresee(affairs, clash, Verdict::attacker);
  return std::ranges::find(events, Event::Type::took, &Event::type) != events.end();
}

void close_contract_of(Campaign& campaign, const Offer& offer, const std::string& outcome) {
  close_contract(campaign, find_contract(campaign, std::to_string(offer.contract)), outcome);
}

}  // namespace

std::vector<Offer> all_offers(const Campaign& campaign) {
  std::vector<Offer> offers;
  for (const Record& record : campaign.scan(offer_kind)) offers.push_back(record.value);
  return offers;
}

Offer find_offer(const Campaign& campaign, int number) {
  const std::vector<Offer> offers = all_offers(campaign);
  if (offers.empty())
    throw InputError("no faction is making an offer", "Offers come of clashes, in the factions' turn.");
  if (number == 0 && offers.size() == 1) return offers.front();
  const auto found = std::ranges::find(offers, number, &Offer::number);
  if (found != offers.end()) return *found;
  throw InputError(number == 0 ? "there is more than one offer" : fmt::format("no open offer is numbered {}", number),
                   "Give its number, which `offers` shows.");
}

Json origin_of(const Offer& offer) { return {{origin_key, offer.number}}; }

Json battle_of(const Campaign& campaign, const Offer& offer) {
  for (const Engagement& engagement : open_engagements(campaign)) {
    if (engagement.origin == origin_of(offer)) return engagement.battle;
  }
  return {};
}

std::vector<Event> foresee(const Affairs& affairs, const Clash& clash, Verdict verdict) {
  Realm copy = affairs.realm;
  dice::Cup unused(dice::Generator(0));
  Play play{affairs.rules, copy, unused};
  fight(play, clash, verdict);
  return play.events;
}

bool offer_clash(Campaign& campaign, const Affairs& affairs, const Clash& clash, bool insist) {
  const Rules& rules = affairs.rules;
  const Realm& realm = affairs.realm;
  if (!insist && (!rules.offers.on || std::ranges::any_of(realm.places, &Locale::contested))) return false;
  const Nearest nearest = Whereabouts(campaign).nearest(rules, realm.places[clash.place].hex);
  const std::int64_t soldiers = get_party(campaign, nearest.party).heads.soldiers;
  if (!insist && (soldiers == 0 || nearest.miles > rules.offers.miles || !is_worth_offering(campaign, affairs, clash)))
    return false;

  Offer offer{.clash = clash};
  std::vector<std::string> terms;
  for (const int side : {clash.attacker, clash.defender}) {
    if (!insist && standing_with(campaign, realm.factions[side].name) < rules.offers.least_standing) continue;
    Bid bid{side};
    bid.enemy = troops_of(rules, realm.factions[offer.enemy_of(bid)], clash.place, soldiers);
    std::int64_t pay = 0;
    for (const Troops& troops : bid.enemy)
      pay += std::int64_t{troops.count} * training_of(campaign, troops) * rules.offers.pay_per_level;
    bid.pay = static_cast<int>(std::min<std::int64_t>((pay + 9) / 10 * 10, 1'000'000'000));
    terms.push_back(fmt::format("{} from {}", amount_text(bid.pay, coin_store), mention(realm.factions[side])));
    offer.bids.push_back(std::move(bid));
  }
  if (offer.bids.empty()) return false;
  offer.number = static_cast<int>(campaign.next_number(offer_kind));
  campaign.put(offer_kind, order_key(offer.number), offer);
  record_line(
      campaign,
      {.topic = "contract",
       .text = as_sentence(fmt::format("{} is about to attack {} at {}. We are offered {}",
                                       mention(realm.factions[clash.attacker]), mention(realm.factions[clash.defender]),
                                       link_to(realm.places[clash.place].name), join(terms, ", or "))),
       .day = world_day(campaign)});
  return true;
}

void take_offer(Campaign& campaign, const Affairs& affairs, Offer& offer, int patron, const Party& party) {
  const Realm& realm = affairs.realm;
  if (offer.contract != 0) throw InputError("that offer is taken already", "Fight its battle: offer fight");
  std::erase_if(offer.bids, [&](const Bid& bid) { return bid.patron != patron; });
  if (offer.bids.empty()) throw InputError(realm.factions[patron].name + " is not bidding", "See who is: offers");
  const Bid& bid = offer.bids.front();
  const std::string enemy = mention(realm.factions[offer.enemy_of(bid)]);
  const std::string place = link_to(realm.places[offer.clash.place].name);
  offer.contract =
      agree_contract(campaign, {.patron = realm.factions[patron].name,
                                .aim = patron == offer.clash.attacker ? fmt::format("Attack {} at {}", enemy, place)
                                                                      : fmt::format("Hold {} against {}", place, enemy),
                                .pay = static_cast<double>(bid.pay),
                                .deadline = world_day(campaign) + affairs.rules.offers.days,
                                .party = party.id,
                                .origin = origin_of(offer)})
          .number;
  campaign.put(offer_kind, order_key(offer.number), offer);
}

void settle_offer(Campaign& campaign, Affairs& affairs, const Offer& offer, Verdict verdict) {
  campaign.erase(offer_kind, order_key(offer.number));
  affairs.realm.places[offer.clash.place].contested = false;
  if (!can_be_fought(affairs.realm, offer.clash)) return;
  Herald herald(campaign, affairs, affairs.rules.news.hidden && verdict == Verdict::dice);
  dice::Cup cup(dice::Generator(campaign.dice().next()));
  Play play{affairs.rules, affairs.realm, cup};
  fight(play, offer.clash, verdict);
  herald.tell(play.events);
}

void drop_void_offers(Campaign& campaign, Affairs& affairs) {
  for (const Offer& offer : all_offers(campaign)) {
    // A battle that has begun is paid for, whatever has become of its cause.
    if (can_be_fought(affairs.realm, offer.clash) || !battle_of(campaign, offer).is_null()) continue;
    settle_offer(campaign, affairs, offer, Verdict::dice);
    record_line(campaign, {.topic = "contract",
                           .text = fmt::format("The clash at {} came to nothing.",
                                               link_to(affairs.realm.places[offer.clash.place].name)),
                           .day = world_day(campaign)});
    if (offer.contract != 0) close_contract_of(campaign, offer, "cancelled");
  }
}

void fail_overdue_offers(Campaign& campaign, Day& day) {
  for (const Offer& offer : all_offers(campaign)) {
    if (offer.contract == 0 || !day.events || !battle_of(campaign, offer).is_null()) continue;
    const Contract contract = find_contract(campaign, std::to_string(offer.contract));
    if (contract.deadline < 0 || day.number <= contract.deadline) continue;
    close_contract(campaign, contract, "failed");
    day.stops.push_back(fmt::format("We never came, and {} fought without us.", link_to(contract.patron)));
  }
}

void settle_by_battle(Campaign& campaign, const Json& battle) {
  const auto offer = offer_behind(campaign, battle);
  if (!offer || offer->contract == 0) return;
  const Bid& bid = offer->bids.front();
  // As with the dice, the defender wins a tie.
  const int winner = battle["outcome"] == "draw"      ? offer->clash.defender
                     : battle["outcome"] == "victory" ? bid.patron
                                                      : offer->enemy_of(bid);
  Affairs affairs(campaign);
  settle_offer(campaign, affairs, *offer, offer->verdict_for(winner));
  drop_void_offers(campaign, affairs);
  affairs.save(campaign);
  close_contract_of(campaign, *offer, winner == bid.patron ? "fulfilled" : "failed");
  move_standing(campaign, affairs.realm.factions[offer->enemy_of(bid)].name, -1, "we fought against it");
}

void settle_by_contract(Campaign& campaign, const Json& contract) {
  const auto offer = offer_behind(campaign, contract);
  if (!offer) return;
  Affairs affairs(campaign);
  settle_offer(campaign, affairs, *offer,
               contract["outcome"] == "fulfilled" ? offer->verdict_for(offer->bids.front().patron) : Verdict::dice);
  drop_void_offers(campaign, affairs);
  affairs.save(campaign);
}

}  // namespace muster::campaign::politics
