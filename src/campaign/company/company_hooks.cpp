#include "campaign/company/agreements.h"
#include "campaign/company/attrition.h"
#include "campaign/company/house_rules.h"
#include "campaign/company/places.h"
#include "campaign/company/roster.h"
#include "campaign/company/stores.h"
#include "campaign/company/succession.h"
#include "campaign/company/talk.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {
namespace {

// A body of people may share its name with a place, and keeps it when the place is renamed.
void rename_person(Campaign& campaign, const std::string& from, const std::string& to) {
  if (const auto unit = unit_named(campaign, from); unit && unit->named) rename_unit(campaign, from, to);
}

}  // namespace

void add_company_hooks(Hooks& hooks) {
  hooks.party_lives_day.insert(hooks.party_lives_day.end(), {tend_roster, stir_camp});
  hooks.world_reaches_day.push_back(keep_agreements);
  hooks.party_rejoined.push_back(hand_over_agreements);
  hooks.renamed.insert(hooks.renamed.end(), {rename_person, rename_commander, rename_place, rename_in_agreements});
  hooks.rules_changed.push_back(check_company_rules);
  hooks.audit.insert(hooks.audit.end(), {audit_roster, audit_stores});
}

}  // namespace muster::campaign
