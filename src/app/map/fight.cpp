#include "app/campaign/engagement.h"
#include "app/map/areas.h"
#include "app/map/reports.h"
#include "base/text.h"
#include "campaign/annals/links.h"
#include "campaign/map/gazetteer.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json fight(const Context& context, Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  Encounter encounter = pending_encounter(campaign, party);
  if (is_being_fought(campaign, encounter)) {
    throw InputError(fmt::format("{} is already fighting {}", party.name, encounter.name),
                     "Play that battle out, or drop it with: aftermath drop");
  }
  const std::string kind = fold(arguments.value("kind", "skirmish"));
  Json reply = engage(context, campaign,
                      {{"kind", kind},
                       {"title", fmt::format("The {}fight {}", encounter.night ? "night " : "",
                                             without_links(where_phrase(campaign, encounter.hex)))},
                       {"party", party.id},
                       {"enemy", encounter.units},
                       {"against", encounter.name},
                       {"ground", kind == "skirmish" ? battlefield_for(campaign, encounter) : Json::object()},
                       {"origin", {{"encounter", party.id}, {"force", encounter.force}}}});
  encounter.battle = reply["battle"];
  put_encounter(campaign, party.id, encounter);
  reply.update(party_reply(campaign, party.id));
  return reply;
}

}  // namespace

std::vector<Command> fight_commands() {
  return {{"encounter fight",
           "Give battle to the strangers, on the ground where they were met",
           {{"kind", Takes::text, "skirmish (the default) or mass"}, party_parameter, seed_parameter},
           [](const Context& context, const Json& arguments) {
             return Reply{act(context, "encounter fight", arguments,
                              [&](Campaign& campaign) { return fight(context, campaign, arguments); })};
           },
           show_with_party}};
}

}  // namespace muster::app::maps
