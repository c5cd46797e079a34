#include "campaign/map/parley.h"

#include "base/text.h"
#include "campaign/company/places.h"
#include "campaign/company/talk.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

int weight_of_numbers(const Party& party, const Encounter& encounter) {
  const std::int64_t theirs = Force{.units = encounter.units}.strength();
  const std::int64_t ours = party.heads.soldiers;
  return static_cast<int>(ours >= 2 * theirs) - static_cast<int>(theirs >= 2 * ours);
}

void end_meeting(Campaign& campaign, const Party& party, const Encounter& encounter, bool they_retire,
                 const std::string& text) {
  forget_encounter(campaign, party.id);
  record_line(campaign, {.topic = "march", .text = text, .party = party.id});
  std::optional<Force> force = find_force(campaign, encounter.force);
  if (!force) return;
  force->quarry.clear();
  force->chasing.clear();
  force->token.stops.clear();
  if (they_retire && !force->token.trail.empty()) force->token.stops = {force->token.trail.front().hex};
  force->waits_until = party.day;
  put_force(campaign, *force);
}

}  // namespace

Encounter unfought_encounter(const Campaign& campaign, const Party& party) {
  Encounter encounter = pending_encounter(campaign, party);
  if (!is_being_fought(campaign, encounter)) return encounter;
  throw InputError(fmt::format("the battle with {} has begun already", encounter.mention()),
                   "Play it out, or call it off (aftermath drop).");
}

void talk_to_strangers(Campaign& campaign, const Party& party, int modifier) {
  Encounter encounter = unfought_encounter(campaign, party);
  const int standing = standing_at_meeting(campaign, encounter);
  const int numbers = weight_of_numbers(party, encounter);
  Reaction reaction = roll_reaction(campaign, standing + numbers + modifier);
  for (const auto& [cause, added] : {std::pair{"standing", standing}, {"numbers", numbers}, {"our case", modifier}}) {
    if (added != 0) reaction.dice += fmt::format("; {} {:+}", cause, added);
  }
  const bool unmoved = std::exchange(encounter.reaction, reaction.word) == reaction.word;
  put_encounter(campaign, party.id, encounter);
  record_line(campaign, {.topic = "march",
                         .text = fmt::format("We talked with {}, and they {} {}.", encounter.mention(),
                                             unmoved ? "stayed" : "turned", reaction.word),
                         .dice = reaction.dice,
                         .party = party.id});
}

void make_peace(Campaign& campaign, const Party& party, const std::string& ending) {
  const Encounter encounter = unfought_encounter(campaign, party);
  end_meeting(campaign, party, encounter, false, "We came to terms with " + encounter.mention() + ending);
  move_standing(campaign, encounter.name, static_cast<int>(company_rule(campaign, "standing", "peace")), {}, party.day);
}

void see_strangers_off(Campaign& campaign, const Party& party, const std::string& ending) {
  const Encounter encounter = unfought_encounter(campaign, party);
  end_meeting(campaign, party, encounter, true, encounter.name + " withdrew without a fight" + ending);
}

}  // namespace muster::campaign
