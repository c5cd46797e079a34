// Contracts that come of a clash.
#include "app/campaign/engagement.h"
#include "app/campaign/unit_keys.h"
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/company/agreements.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"
#include "campaign/map/encounters.h"
#include "formats/battle/phrase.h"

namespace muster::app::realms {
namespace {

// What a win for one side would do, in the future tense.
std::string stakes_words(const Affairs& affairs, const Clash& clash, Verdict verdict, bool veiled) {
  const Realm& realm = affairs.realm;
  const bool stormed = verdict == Verdict::attacker;
  const std::string place = campaign::link_to(realm.places[clash.place].name);
  if (veiled) return fmt::format("the attack on {} {}", place, stormed ? "goes home" : "fails");
  std::vector<std::string> stakes;
  if (!stormed) stakes.push_back("the attack on " + place + " fails");
  for (const Event& event : foresee(affairs, clash, verdict)) {
    int damage = 0;
    for (const Blow& blow : event.blows) damage += blow.damage;
    if (damage > 0)
      stakes.push_back(fmt::format("{} takes {} damage",
                                   mention(realm.factions[stormed ? clash.defender : clash.attacker]), damage));
    if (event.type == Event::Type::took)
      stakes.push_back(fmt::format("{} falls to {}", place, mention(realm.factions[event.faction])));
    if (event.type == Event::Type::collapsed) stakes.push_back(mention(realm.factions[event.faction]) + " collapses");
  }
  return stakes.empty() ? "nothing changes" : campaign::listed(stakes);
}

Json bid_report(const Affairs& affairs, const Offer& offer, const Bid& bid, bool veiled) {
  const Faction& patron = affairs.realm.factions[bid.patron];
  Json report = {{"patron", patron.name},
                 {"colour", patron.colour},
                 {"attacks", bid.patron == offer.clash.attacker},
                 {"pay", bid.pay},
                 {"if_won", stakes_words(affairs, offer.clash, offer.verdict_for(bid.patron), veiled)},
                 {"if_lost", stakes_words(affairs, offer.clash, offer.verdict_for(offer.enemy_of(bid)), veiled)}};
  for (const Troops& troops : bid.enemy) {
    const int count = veiled ? std::max(1, (troops.count + 5) / 10) * 10 : troops.count;
    report["enemy"].push_back({{"name", troops.name}, {"count", count}, {"about", veiled}, {"troops", troops.phrase}});
  }
  return report;
}

Offer offer_meant(const Campaign& campaign, const Json& arguments) {
  return find_offer(campaign, bounded(arguments, "offer", 0, 1, std::numeric_limits<int>::max()));
}

Json offers_view(const Campaign& campaign, const Json& arguments) {
  return {{"offers", offers_report(campaign, Affairs(campaign), arguments.value("reveal", false))}};
}

std::string show_offers(const Json& data, const Style& style) {
  return data["offers"].empty() ? "No faction is making an offer.\n" : show_offer_list(data["offers"], style).substr(1);
}

Json take(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  const int patron = affairs.faction_named(text_of(arguments, "patron")).id;
  std::vector<Offer> offers = all_offers(campaign);
  std::erase_if(offers, [&](const Offer& one) {
    return one.contract != 0 || std::ranges::count(one.bids, patron, &Bid::patron) == 0;
  });
  Offer offer = offers.size() == 1 && !arguments.contains("offer") ? offers.front() : offer_meant(campaign, arguments);
  take_offer(campaign, affairs, offer, patron, chosen_party(campaign, arguments));
  return {{"contract", offer.contract}, {"offers", offers_report(campaign, affairs)}};
}

Json decline(Campaign& campaign, const Json& arguments) {
  const Offer offer = offer_meant(campaign, arguments);
  if (offer.contract != 0) {
    if (!battle_of(campaign, offer).is_null())
      throw InputError("its battle has begun", "Fight it out, or call it off first: aftermath drop");
    campaign::close_contract(campaign, campaign::find_contract(campaign, std::to_string(offer.contract)), "failed");
    return {};
  }
  Affairs affairs(campaign);
  campaign::record_line(campaign, {.topic = "contract",
                                   .text = fmt::format("We took no part in the clash at {}.",
                                                       campaign::link_to(affairs.realm.places[offer.clash.place].name)),
                                   .day = campaign::world_day(campaign)});
  settle_offer(campaign, affairs, offer, Verdict::dice);
  drop_void_offers(campaign, affairs);
  affairs.save(campaign);
  return {};
}

Json give_battle(const Context& context, Campaign& campaign, const Json& arguments) {
  const Offer offer = offer_meant(campaign, arguments);
  if (offer.contract == 0) throw InputError("that offer has not been taken", "Choose a side first: offer take PATRON");
  if (!battle_of(campaign, offer).is_null()) throw InputError("its battle has begun already", "See it with: status");
  const Affairs affairs(campaign);
  const Bid& bid = offer.bids.front();
  const Locale& place = affairs.realm.places[offer.clash.place];
  const std::string party = campaign::find_contract(campaign, std::to_string(offer.contract)).party;
  const bool skirmish = fold(arguments.value("kind", "skirmish")) == "skirmish";
  Json request =
      battle_plan(arguments, skirmish ? campaign::battlefield_for(campaign, {.hex = place.hex}) : Json::object());
  request.emplace("title", "The clash at " + place.name);
  request.update(
      {{"party", party}, {"against", affairs.realm.factions[offer.enemy_of(bid)].name}, {"origin", origin_of(offer)}});
  if (fold(text_of(arguments, "kind")) == "duel") throw InputError("a clash is fought as a skirmish or a mass battle");
  for (const Troops& troops : bid.enemy) request["enemy"].push_back(unit_of(campaign, troops));
  Json reply = engage(context, campaign, request);
  if (const int miles = miles_between(affairs.rules, campaign::token_of(campaign, party).hex, place.hex); miles > 0) {
    reply["warnings"] = {
        fmt::format("The map has us {} from {}, and no march was counted.", counted(miles, "mile"), place.name)};
  }
  return reply;
}

Reply run_battle(const Context& context, const Json& arguments) {
  return {act(context, "offer fight", arguments,
              [&](Campaign& campaign) { return give_battle(context, campaign, arguments); })};
}

}  // namespace

Json unit_of(const Campaign& campaign, const Troops& troops) {
  Json unit = formats::unit_from_phrase(fmt::format("{} {}", troops.count, troops.phrase),
                                        company::battle_rules(campaign), battle::Kind::skirmish);
  unit["name"] = troops.name;
  company::chosen_arms(campaign, unit);
  return unit;
}

Json offers_report(const Campaign& campaign, const Affairs& affairs, bool reveal) {
  const bool veiled = affairs.rules.news.hidden && !reveal;
  Json all = Json::array();
  for (const Offer& offer : all_offers(campaign)) {
    const Locale& place = affairs.realm.places[offer.clash.place];
    Json report = {{"number", offer.number},
                   {"attacker", affairs.realm.factions[offer.clash.attacker].name},
                   {"defender", affairs.realm.factions[offer.clash.defender].name},
                   {"place", place.name},
                   {"miles", Whereabouts(campaign).nearest(affairs.rules, place.hex).miles},
                   {"taken", offer.contract != 0},
                   {"battle", battle_of(campaign, offer)},
                   {"deadline", ""}};
    if (offer.contract != 0) {
      const campaign::Contract contract = campaign::find_contract(campaign, std::to_string(offer.contract));
      if (contract.deadline >= 0) report["deadline"] = campaign::date_of(campaign, contract.deadline).text;
      report["party"] = contract.party;
      report["miles"] = miles_between(affairs.rules, campaign::token_of(campaign, contract.party).hex, place.hex);
    }
    for (const Bid& bid : offer.bids) report["bids"].push_back(bid_report(affairs, offer, bid, veiled));
    all.push_back(std::move(report));
  }
  return all;
}

std::string show_offer_list(const Json& offers, const Style& style) {
  std::string text;
  for (const Json& offer : offers) {
    text += fmt::format(
        "\n{} {} against {} at {}, {} off\n",
        style(Ink::yellow, fmt::format("{} {}:", offer["taken"] ? "Taken, offer" : "Offer", offer["number"].dump())),
        text_of(offer, "attacker"), text_of(offer, "defender"), text_of(offer, "place"),
        counted(offer["miles"], "mile"));
    for (const Json& bid : offer["bids"]) {
      std::vector<std::string> enemy;
      for (const Json& troops : bid["enemy"])
        enemy.push_back(fmt::format("{}{} {} ({})", troops["about"] == true ? "about " : "", troops["count"].dump(),
                                    text_of(troops, "name"), text_of(troops, "troops")));
      text +=
          fmt::format("  {} pays {} to {}, against {}.\n    If we win, {}.\n", style(Ink::bold, text_of(bid, "patron")),
                      campaign::amount_text(bid["pay"], campaign::coin_store), bid["attacks"] ? "attack" : "defend",
                      campaign::listed(enemy), spoken(bid, "if_won"));
    }
    if (!offer["taken"]) {
      text += "  Next: offer take PATRON, or offer decline\n";
    } else if (offer["battle"].is_null()) {
      text += fmt::format("  Next: offer fight{}\n",
                          text_of(offer, "deadline").empty() ? "" : ", by " + text_of(offer, "deadline"));
    } else {
      text += "  Its battle has begun.\n";
    }
  }
  return text;
}

std::vector<Command> offer_commands() {
  const Parameter which{"offer", Takes::integer, "Its number, if there are several", Given::optional_position};
  return {
      campaign_view("offers", "List the clashes that the company is asked to join", {reveal_parameter}, offers_view,
                    show_offers),
      campaign_action("offer take", "Take a side in a clash, under contract",
                      {{"patron", Takes::text, "The faction to fight for", Given::position}, which, party_parameter},
                      take),
      {"offer fight", "Start the battle of a taken offer, with the roster against the faction's troops",
       battle_plan_parameters({which}), run_battle, show_engage},
      campaign_action("offer decline", "Leave a clash to the dice; if the offer was taken, the contract fails", {which},
                      decline),
  };
}

}  // namespace muster::app::realms
