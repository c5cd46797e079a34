#include "app/campaign/engagement.h"
#include "app/map/areas.h"
#include "app/map/reports.h"
#include "base/text.h"
#include "campaign/annals/links.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/parley.h"

namespace muster::app::maps {
namespace {

using namespace campaign;

Json fight(const Context& context, Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  Encounter encounter = unfought_encounter(campaign, party);
  const bool skirmish = fold(arguments.value("kind", "skirmish")) == "skirmish";
  Json request = battle_plan(arguments, skirmish ? battlefield_for(campaign, encounter) : Json::object());
  request.emplace("title", fmt::format("The {}fight {}", encounter.night ? "night " : "",
                                       without_links(where_phrase(campaign, encounter.hex))));
  request.update({{"enemy", encounter.units},
                  {"against", encounter.name},
                  {"origin", {{"encounter", party.id}, {"force", encounter.force}}}});
  Json reply = engage(context, campaign, request);
  encounter.battle = reply["battle"];
  put_encounter(campaign, party.id, encounter);
  reply.update(party_reply(campaign, party.id));
  return reply;
}

}  // namespace

std::vector<Command> fight_commands() {
  return {{"encounter fight", "Give battle to the strangers, on the ground where they were met",
           battle_plan_parameters({party_parameter}),
           [](const Context& context, const Json& arguments) {
             return Reply{act(context, "encounter fight", arguments,
                              [&](Campaign& campaign) { return fight(context, campaign, arguments); })};
           },
           show_engage}};
}

}  // namespace muster::app::maps
