#include "campaign/frame/hooks.h"

namespace muster::campaign {

const Hooks& hooks() {
  static const Hooks all = [] {
    Hooks added;
    add_company_hooks(added);
    add_annals_hooks(added);
    add_map_hooks(added);
    add_faction_hooks(added);
    return added;
  }();
  return all;
}

void introduce(Campaign& campaign, std::string_view kind, const std::string& name) {
  for (const auto hook : hooks().introduced) hook(campaign, kind, name);
}

void announce_rename(Campaign& campaign, const std::string& from, const std::string& to) {
  for (const auto hook : hooks().renamed) hook(campaign, from, to);
}

}  // namespace muster::campaign
