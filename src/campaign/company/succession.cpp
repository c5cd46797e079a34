#include "campaign/company/succession.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

std::string commanders_name(const Campaign& campaign) {
  const Json name = campaign.get("world", commander_role);
  return name.is_null() ? "" : name.get<std::string>();
}

}  // namespace

std::optional<Unit> last_commander(const Campaign& campaign) {
  std::optional<Unit> person = unit_named(campaign, commanders_name(campaign));
  return person && fold(person->role) == commander_role ? person : std::nullopt;
}

void pass_command_to(Campaign& campaign, const Unit& person) {
  if (auto former = last_commander(campaign);
      former && former->name != person.name && former->count + former->captured > 0) {
    former->role = "captain";
    put_unit(campaign, *former);
  }
  campaign.put("world", commander_role, person.name);
}

void mourn(Campaign& campaign, const std::string& person) {
  const std::optional<Unit> commander = last_commander(campaign);
  if (!commander || commander->name != person) return;
  for (Party& party : all_parties(campaign)) {
    move_morale(campaign, party, "commander_dead");
    put_party(campaign, party);
  }
  record_line(campaign, {.topic = "muster",
                         .text = fmt::format("With {} dead, nobody commands the company. Morale stands at {}.",
                                             link_to(person), get_party(campaign, commander->party).morale),
                         .party = commander->party});
}

void rename_commander(Campaign& campaign, const std::string& from, const std::string& to) {
  if (fold(commanders_name(campaign)) == fold(from)) campaign.put("world", commander_role, to);
}

}  // namespace muster::campaign
