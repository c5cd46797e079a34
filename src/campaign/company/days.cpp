#include "campaign/company/days.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

int days_rule(const Campaign& campaign, const char* table, const char* key) {
  return static_cast<int>(company_rule(campaign, table, key));
}

// Applies a rule of morale, and tells of it if it made a difference.
void tell_morale(Campaign& campaign, Party& party, const char* rule, std::string_view what) {
  const int moved = move_morale(campaign, party, rule);
  if (moved == 0) return;
  record_line(campaign, {.topic = "supply",
                         .text = fmt::format("{} {}. Morale {} to {}.", party.name, what, moved > 0 ? "rose" : "fell",
                                             party.morale),
                         .party = party.id});
}

// What the party lacks for this day, in sentences.
std::vector<std::string> shortages(const Campaign& campaign, const Party& party, double rations, double pay) {
  std::vector<std::string> lacking;
  const auto check = [&](const char* store, double needed, const char* how) {
    if (party.store(store) >= needed) return;
    lacking.push_back(fmt::format("{} cannot be {} on {}: that takes {}, with {} in hand.", party.name, how,
                                  date_of(campaign, party.day).text, amount_text(needed, store),
                                  amount_text(party.store(store))));
  };
  check(rations_store, rations, "fed");
  check(coin_store, pay, "paid");
  return lacking;
}

void feel_the_day(Campaign& campaign, const Day& day, bool fed, double unpaid) {
  Party party = get_party(campaign, day.party);
  if (party.heads.people() == 0) return;
  if (!fed) tell_morale(campaign, party, "unfed_day", "went a day without food");
  if (fed) party.days_on_half = party.half_rations ? party.days_on_half + 1 : 0;
  if (party.days_on_half >= days_rule(campaign, "morale", "half_rations_days")) {
    tell_morale(campaign, party, "half_rations",
                fmt::format("had {} on half rations", counted(party.days_on_half, "day")));
    party.days_on_half = 0;
  }
  party.days_rested = fed && day.resting && !party.half_rations ? party.days_rested + 1 : 0;
  if (party.days_rested >= days_rule(campaign, "morale", "rest_days")) {
    tell_morale(campaign, party, "rest", fmt::format("had {} of food and rest", counted(party.days_rested, "day")));
    party.days_rested = 0;
  }
  if (unpaid > 0) {
    party.arrears = rounded_amount(party.arrears + unpaid);
    move_morale(campaign, party, "missed_pay");
    record_line(campaign, {.topic = "supply",
                           .text = fmt::format("{} went unpaid, with {} owing. Morale stands at {}.", party.name,
                                               amount_text(party.arrears, coin_store), party.morale),
                           .party = party.id});
  }
  put_party(campaign, party);
}

// Returns false, having said why, if the day cannot be fed or paid and the party is not to push on.
bool live_day(Campaign& campaign, const Advance& order, Advanced& advanced) {
  Party party = get_party(campaign, order.party);
  Day day{.party = party.id, .number = ++party.day, .events = order.events};
  put_party(campaign, party);
  if (order.doings) order.doings(campaign, day);
  for (const auto hook : hooks().party_lives_day) hook(campaign, day);
  if (day.number > world_day(campaign)) {
    campaign.put("world", "day", day.number);
    for (const auto hook : hooks().world_reaches_day) hook(campaign, day);
  }

  party = get_party(campaign, order.party);
  const double made = daily_yield(campaign, party, day.number);
  const double rations = daily_rations(campaign, party);
  const double pay = next_pay_day(campaign, day.number - 1) == day.number ? pay_due(campaign, party.heads) : 0;
  party.stores[rations_store] = rounded_amount(party.store(rations_store) + made);
  if (auto lacking = shortages(campaign, party, rations, pay); !lacking.empty() && !order.push_on) {
    advanced.stops = std::move(lacking);
    advanced.short_of_supplies = true;
    return false;
  }
  const double eaten = std::min(rations, party.store(rations_store));
  const double paid = party.store(coin_store) >= pay ? pay : 0;
  change_store(campaign, party.id, rations_store, made, "worked at " + party.place);
  change_store(campaign, party.id, rations_store, -eaten, party.half_rations ? "eaten, on half rations" : "eaten");
  change_store(campaign, party.id, coin_store, -paid, "pay day");
  if (paid > 0) {
    record_line(campaign, {.topic = "supply",
                           .text = fmt::format("Pay day: {} drew {}.", party.name, amount_text(paid, coin_store)),
                           .party = party.id});
  }
  feel_the_day(campaign, day, eaten == rations, pay - paid);
  advanced.eaten += eaten;
  advanced.paid += paid;
  advanced.stops = std::move(day.stops);
  return true;
}

}  // namespace

Json calendar_definition(const Campaign& campaign) {
  Json own = campaign.get("world", "calendar");
  if (own.is_null()) return campaign.default_rules("calendar");
  return own;
}

world::Calendar calendar_of(const Campaign& campaign) { return world::Calendar(calendar_definition(campaign)); }

world::Date date_of(const Campaign& campaign, int day) { return calendar_of(campaign).date(day); }

int world_day(const Campaign& campaign) {
  const Json day = campaign.get("world", "day");
  return day.is_null() ? 0 : day.get<int>();
}

int next_pay_day(const Campaign& campaign, int today) {
  const int every = days_rule(campaign, "pay", "every");
  return ((today / every) + 1) * every;
}

Advanced advance(Campaign& campaign, const Advance& order) {
  if (order.days < 1 || order.days > longest_advance ||
      get_party(campaign, order.party).day + order.days > world::furthest_day) {
    throw InputError(fmt::format("the days must be from 1 to {}", with_commas(longest_advance)),
                     "To go back in time, undo.");
  }
  Advanced advanced;
  while (advanced.days < order.days && advanced.stops.empty()) {
    if (campaign.tentatively([&] { return live_day(campaign, order, advanced); })) ++advanced.days;
  }
  return advanced;
}

}  // namespace muster::campaign
