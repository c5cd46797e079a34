#include "campaign/company/places.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {

MUSTER_RECORD(Improvement, name, factor, from)
MUSTER_RECORD(Settlement, name, size, holding, improvements, market_period, rations_sold, recruits_raised)

Settlement get_settlement(const Campaign& campaign, std::string_view name) {
  const Json known = campaign.get("settlement", fold(trim(name)));
  return known.is_null() ? Settlement{.name = std::string(trim(name))} : known.get<Settlement>();
}

std::vector<Settlement> all_settlements(const Campaign& campaign) {
  std::vector<Settlement> all;
  for (const Record& record : campaign.scan("settlement")) all.push_back(record.value);
  return all;
}

void put_settlement(Campaign& campaign, Settlement settlement) {
  settlement.name = checked_name(settlement.name, "place");
  settlement.size = fold(settlement.size);
  const Json& sizes = campaign.rules("company").at("market").at("rations");
  if (!settlement.size.empty() && !sizes.contains(settlement.size)) {
    std::vector<std::string> known;
    for (const auto& size : sizes.items()) known.push_back(size.key());
    throw unknown_word("size", settlement.size, known);
  }
  campaign.put("settlement", fold(settlement.name), settlement);
  introduce(campaign, "place", settlement.name);
}

double yield_factor(const Settlement& settlement, int day) {
  double factor = 1;
  for (const Improvement& improvement : settlement.improvements) {
    if (day >= improvement.from) factor *= improvement.factor;
  }
  return factor;
}

double plain_yield(const Campaign& campaign, const Party& party, bool winter) {
  return static_cast<double>(party.heads.workers) *
         company_rule(campaign, "work", winter ? "winter_rations" : "rations");
}

double daily_yield(const Campaign& campaign, const Party& party, int day) {
  if (party.heads.workers == 0 || party.place.empty()) return 0;
  const Settlement settlement = get_settlement(campaign, party.place);
  if (!settlement.holding) return 0;
  return rounded_amount(plain_yield(campaign, party, date_of(campaign, day).winter()) * yield_factor(settlement, day));
}

int standing_with(const Campaign& campaign, std::string_view name) {
  const Json known = campaign.get("standing", fold(trim(name)));
  return known.is_null() ? 0 : known["standing"].get<int>();
}

int move_standing(Campaign& campaign, std::string_view name, int change, std::string_view reason,
                  std::optional<int> day) {
  const std::string typed = checked_name(name, "place or faction");
  Json record = campaign.get("standing", fold(typed));
  if (record.is_null()) record = {{"name", typed}, {"standing", 0}};
  const int before = record["standing"];
  const auto most = static_cast<int>(company_rule(campaign, "standing", "most"));
  const int after = std::clamp(before + change, -most, most);
  if (after == before) return after;
  record["standing"] = after;
  campaign.put("standing", fold(typed), record);
  record_line(campaign,
              {.topic = "contract",
               .text = sentence(fmt::format("Our standing with {} {} to {}{}{}{}", link_to(record.value("name", "")),
                                            after > before ? "rose" : "fell", after > 0 ? "+" : "", after,
                                            reason.empty() ? "" : ": ", reason)),
               .day = day});
  return after;
}

void rename_place(Campaign& campaign, const std::string& from, const std::string& to) {
  for (const char* kind : {"settlement", "standing"}) {
    Json record = campaign.get(kind, fold(from));
    if (record.is_null()) continue;
    if (fold(from) != fold(to) && !campaign.get(kind, fold(to)).is_null()) {
      throw InputError(fmt::format("the company already knows a \"{}\"", to));
    }
    record["name"] = to;
    campaign.erase(kind, fold(from));
    campaign.put(kind, fold(to), record);
  }
  for (Party& party : all_parties(campaign)) {
    if (fold(party.place) != fold(from)) continue;
    party.place = to;
    put_party(campaign, party);
  }
}

}  // namespace muster::campaign
