#include "base/error.h"
#include "campaign/factions/offers.h"
#include "campaign/factions/turns.h"

namespace muster::campaign {
namespace {

// Loading reads every rule, and finds the kind of every asset.
void check_faction_rules(const Campaign& campaign, std::string_view section) {
  if (section != "factions") return;
  const politics::Affairs affairs(campaign);
}

void audit_factions(const Campaign& campaign, std::vector<std::string>& faults) {
  if (!politics::schedule_of(campaign)) return;
  try {
    const politics::Affairs affairs(campaign);
    std::vector<int> holders(affairs.realm.places.size());
    for (const auto& faction : affairs.realm.factions) {
      check_liege(affairs.realm, faction);
      for (const auto& base : faction.bases) {
        if (!base.holds || ++holders.at(base.place) == 1) continue;
        faults.push_back(affairs.realm.places[base.place].name + " is held by two factions.");
      }
    }
  } catch (const InputError& error) {
    faults.push_back(fmt::format("The factions cannot be played: {}.", error.what()));
  }
}

}  // namespace

void add_faction_hooks(Hooks& hooks) {
  hooks.world_reaches_day.push_back(politics::follow_factions);
  hooks.renamed.push_back(politics::rename_in_affairs);
  hooks.battle_ended.push_back(politics::settle_by_battle);
  hooks.contract_closed.push_back(politics::settle_by_contract);
  hooks.rules_changed.push_back(check_faction_rules);
  hooks.audit.push_back(audit_factions);
}

}  // namespace muster::campaign
