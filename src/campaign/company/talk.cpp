#include "campaign/company/talk.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"
#include "campaign/oracle/consult.h"
#include "oracle/generators.h"
#include "oracle/questions.h"

namespace muster::campaign {

const std::vector<std::string>& reactions() {
  static const std::vector<std::string> words = {"hostile", "unfriendly", "neutral", "favourable", "helpful"};
  return words;
}

Reaction roll_reaction(Campaign& campaign, int modifier) {
  const oracle::Answer answer =
      consult(campaign, [&](oracle::Roller& roller) { return oracle::reaction(roller, modifier); });
  return {fold(answer.text), "reaction " + answer.dice};
}

void spread_word(Campaign& campaign, const Party& party, const Word& word) {
  const Reaction reaction = roll_reaction(campaign, standing_with(campaign, word.among) + word.modifier);
  record_line(campaign, {.topic = "rumour",
                         .text = fmt::format("{} The reception was {}.", word.deed, reaction.word),
                         .dice = reaction.dice,
                         .party = party.id});
  const Json& changes = campaign.rules("company").at("standing").at("word");
  move_standing(campaign, word.among, changes.value(reaction.word, 0), {}, party.day);
}

void stir_camp(Campaign& campaign, Day& day) {
  if (!day.events || !day.resting || !campaign.has_tables()) return;
  const auto soldiers = static_cast<double>(get_party(campaign, day.party).heads.soldiers);
  if (soldiers < company_rule(campaign, "camp", "soldiers")) return;
  if (campaign.dice().face(100) > company_rule(campaign, "camp", "event")) return;
  record_line(campaign, {.topic = "camp", .text = consult(campaign, oracle::invent_camp_event), .party = day.party});
}

}  // namespace muster::campaign
