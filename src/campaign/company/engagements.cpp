#include <fmt/format.h>

#include "base/text.h"
#include "campaign/company/aftermath.h"

namespace muster::campaign {

MUSTER_RECORD(Combatant, name, unit, count, leads)
MUSTER_RECORD(Engagement, battle, title, party, side, ours, others, seed, origin, result)

std::string battle_key(const Json& battle) { return battle.is_string() ? battle.get<std::string>() : battle.dump(); }

std::vector<Engagement> open_engagements(const Campaign& campaign) {
  std::vector<Engagement> open;
  for (const Record& record : campaign.scan("open battle")) open.push_back(record.value);
  return open;
}

std::optional<Engagement> find_engagement(const Campaign& campaign, const std::string& battle) {
  for (const char* kind : {"open battle", "past battle"}) {
    if (const Json found = campaign.get(kind, battle); !found.is_null()) return found.get<Engagement>();
  }
  return {};
}

void put_engagement(Campaign& campaign, const Engagement& engagement) {
  drop_engagement(campaign, engagement);
  campaign.put(engagement.result.is_null() ? "open battle" : "past battle", battle_key(engagement.battle), engagement);
}

void drop_engagement(Campaign& campaign, const Engagement& engagement) {
  campaign.erase("open battle", battle_key(engagement.battle));
}

void rename_combatant(Campaign& campaign, const std::string& from, const std::string& to) {
  for (Engagement& engagement : open_engagements(campaign)) {
    for (Combatant& combatant : engagement.ours) {
      if (fold(combatant.unit) == fold(from)) combatant.unit = to;
    }
    put_engagement(campaign, engagement);
  }
}

void check_unengaged(const Campaign& campaign, const std::string& party) {
  for (const Engagement& engagement : open_engagements(campaign)) {
    if (engagement.party != party) continue;
    throw InputError(fmt::format("{} has a battle to settle first: {}", party_name(campaign, party), engagement.title),
                     "Fight it out and count the cost (aftermath apply), or call it off (aftermath drop).");
  }
}

}  // namespace muster::campaign
