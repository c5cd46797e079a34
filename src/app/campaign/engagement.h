#pragma once

#include "app/command.h"
#include "campaign/frame/campaign.h"

namespace muster::app {

// Starts a battle of a party's fit soldiers against the given enemy, as part of the action that is being made.
// `request` may have:
//   enemy    a list of a scenario's units, or of phrases such as "20 veteran cavalry"
//   against  the side of those that name none
//   ally     the same, for units that fight on our side but are not of the roster
//   hidden, holding, cover, fortified, flanking   the names of those on our side that begin so
//   unit     who of ours fight, such as ["Bows", "10 Pikes"]; by default all, or for a duel our first captain
//   ground   any other keys of a scenario, and `ours`, keys for each unit of ours
//   origin   anything, which Hooks::battle_ended gets back
//   kind, title, party, commanders, auto_dice, preview
// Returns {"battle", "title", "side", "hungry", "odds", "scenario"}. Throws InputError.
Json engage(const Context& context, campaign::Campaign& campaign, const Json& request);
// What a player may say of any battle from the roster, whoever the enemy is: its kind, our side and the ground.
std::vector<Parameter> battle_plan_parameters(std::vector<Parameter> first = {});
// Those arguments as a request, in which what they say of the ground is laid over `ground`.
Json battle_plan(const Json& arguments, Json ground = Json::object());

std::string show_engage(const Json& data, const Style& style);

// A context that joins the transaction which this action or view already has open.
Context within(Context context, const campaign::Campaign& campaign);

}  // namespace muster::app
