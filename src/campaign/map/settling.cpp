#include "campaign/map/settling.h"

#include <utility>

#include "base/text.h"
#include "campaign/company/agreements.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"
#include "campaign/map/tokens.h"

namespace muster::campaign {
namespace {

// The party is then bound nowhere else.
void take_quarters(Campaign& campaign, const Party& party, const MapPlace& place) {
  const Hex hex = token_of(campaign, party.id).hex;
  if (hex != place.hex) {
    throw InputError(
        fmt::format("{} is at {}, and {} at {}", party.name, hex_name(hex), place.name, hex_name(place.hex)),
        fmt::format("First: march \"{}\"", place.name));
  }
  place_party(campaign, party.id, place.name);
  Token token = token_of(campaign, party.id);
  token.stops.clear();
  put_token(campaign, party.id, token);
}

}  // namespace

void hand_place_to(Campaign& campaign, MapPlace place, const std::string& holder) {
  const bool ours = fold(holder) == fold(company_name(campaign));
  Settlement settlement = get_settlement(campaign, place.name);
  if (std::exchange(settlement.holding, ours) != ours) put_settlement(campaign, settlement);
  place.holder = ours || holder.empty() ? "" : checked_name(holder, "holder");
  put_map_place(campaign, place);
  if (!place.holder.empty()) introduce(campaign, "faction", place.holder);
}

void claim_place(Campaign& campaign, const Party& party, const MapPlace& place) {
  if (get_settlement(campaign, place.name).holding) throw InputError(place.name + " is ours already");
  take_quarters(campaign, party, place);
  hand_place_to(campaign, place, company_name(campaign));
  record_line(campaign,
              {.topic = "map",
               .text = fmt::format("{} claimed {}{}, and raised the banner over it.", party.name, link_to(place.name),
                                   place.holder.empty() ? "" : " from " + link_to(place.holder)),
               .party = party.id});
}

void cede_holding(Campaign& campaign, const std::string& name, const std::string& holder, bool civilians_stay) {
  Settlement holding = get_settlement(campaign, name);
  if (!holding.holding) throw InputError(holding.name + " is not a holding of ours");
  if (fold(holder) == fold(company_name(campaign))) throw InputError(holding.name + " is ours already");
  holding.holding = false;
  put_settlement(campaign, holding);
  if (const auto place = find_map_place(campaign, name)) hand_place_to(campaign, *place, holder);

  std::vector<std::string> stayed;
  for (Unit& unit : all_units(campaign)) {
    if (!civilians_stay || unit.named || unit.status != civilian || unit.count == 0) continue;
    if (fold(get_party(campaign, unit.party).place) != fold(holding.name)) continue;
    stayed.push_back(some_of(unit, unit.count));
    lose(campaign, unit, unit.count, "settled");
  }
  record_line(campaign, {"map", fmt::format("We handed {} over to {}.{}", link_to(holding.name),
                                            holder.empty() ? "nobody" : link_to(holder),
                                            stayed.empty() ? "" : " There stayed " + listed(stayed) + ".")});
  for (const Deal& deal : running_deals(campaign)) {
    if (fold(deal.with) == fold(holding.name)) end_deal(campaign, deal, {});
  }
  if (!holder.empty()) move_standing(campaign, holder, static_cast<int>(company_rule(campaign, "standing", "ceded")));
}

std::string garrison_place(Campaign& campaign, const Party& party, const MapPlace& place, const Garrison& garrison) {
  take_quarters(campaign, party, place);
  const Party guard = garrison.people.empty()
                          ? party
                          : detach(campaign, party.id, place.name + " garrison", place.name, {garrison.people});
  if (guard.heads.soldiers == 0) throw InputError("a garrison needs soldiers");
  const auto needed = static_cast<int>(std::min<std::int64_t>(guard.heads.soldiers, wilderness_of(campaign).garrison));
  agree_deal(
      campaign,
      {.with = place.name,
       .name = "tithe",
       .party = garrison.paid_to.empty() ? guard.id : garrison.paid_to,
       .terms = {
           {.store = rations_store, .amount = 1.0 * garrison.tithe, .every = garrison.every, .garrison = needed}}});
  return guard.id;
}

int usual_tithe(const Campaign& campaign, const world::Wilderness& rules, const MapPlace& place) {
  const auto tithe = rules.tithe.find(get_settlement(campaign, place.name).size);
  return tithe == rules.tithe.end() || !is_settlement(place.site) ? 0 : tithe->second;
}

std::vector<std::string> tithes_text(const Campaign& campaign, const MapPlace& place) {
  std::vector<std::string> sentences;
  for (const Deal& deal : all_deals(campaign)) {
    const auto due = deal.due_after(deal.last_due);
    if (deal.ended || !due || fold(deal.with) != fold(place.name)) continue;
    sentences.push_back(fmt::format("The {}: {}. Next due {}{}.", deal.name, describe(deal.terms_on(*due)),
                                    date_of(campaign, *due).text, deal.lapsed ? "; the last was missed" : ""));
  }
  return sentences;
}

}  // namespace muster::campaign
