#include "base/error.h"
#include "campaign/company/days.h"
#include "campaign/frame/hooks.h"
#include "campaign/map/encounters.h"
#include "campaign/map/gazetteer.h"

namespace muster::campaign {
namespace {

// A party that is behind the world meets the forces where they were on its own day.
void watch_for_forces(Campaign& campaign, Day& day) {
  if (day.stops.empty() && day.number <= world_day(campaign)) meet_forces(campaign, day, day.number);
}

void check_wilderness(const Campaign& campaign, std::string_view section) {
  if (section != "wilderness") return;
  wilderness_of(campaign);
  world::map_words_from(campaign.rules(section));
}

void audit_map(const Campaign& campaign, std::vector<std::string>& faults) {
  try {
    load_chart(campaign);
    for (const MapPlace& place : all_map_places(campaign)) {
      const std::vector<MapPlace> filed = places_in(campaign, place.hex);
      if (std::ranges::find(filed, place.name, &MapPlace::name) != filed.end()) continue;
      faults.push_back(fmt::format("{} is missing from its hex.", place.name));
    }
  } catch (const InputError& error) {
    faults.push_back(fmt::format("The map cannot be read: {}.", error.what()));
  }
}

}  // namespace

void add_map_hooks(Hooks& hooks) {
  hooks.party_lives_day.insert(hooks.party_lives_day.end(), {let_strangers_go, watch_for_forces});
  hooks.world_reaches_day.push_back(march_forces);
  hooks.party_detached.push_back(detach_token);
  hooks.party_rejoined.insert(hooks.party_rejoined.end(), {rejoin_token, pass_on_pursuit});
  hooks.party_placed.push_back(follow_party_place);
  hooks.renamed.insert(hooks.renamed.end(), {rename_map_place, rename_force});
  hooks.battle_ended.push_back(settle_encounter);
  hooks.rules_changed.push_back(check_wilderness);
  hooks.audit.push_back(audit_map);
}

}  // namespace muster::campaign
