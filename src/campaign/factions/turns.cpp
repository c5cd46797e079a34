#include "campaign/factions/turns.h"

#include <utility>
#include "base/error.h"
#include "campaign/company/days.h"
#include "campaign/factions/offers.h"
#include "world/factions/actions.h"
#include "world/factions/counsel.h"
#include "world/factions/turn.h"

namespace muster::campaign::politics {

MUSTER_RECORD(Slot, faction, initiative, proposal, refused, accepted, hires, done, overtaken, plan, reason, tidings)
MUSTER_RECORD(Turn, number, day, slots)

namespace {

constexpr std::string_view turn_kind = "faction turn";

void record_fortunes(Campaign& campaign, const Realm& realm, int turn) {
  Json fortunes = {{"turn", turn}, {"day", world_day(campaign)}};
  for (const Faction& faction : realm.factions) {
    fortunes["might"].push_back(might(faction));
    fortunes["hp"].push_back(faction.hp);
    fortunes["treasure"].push_back(faction.treasure);
    fortunes["holdings"].push_back(faction.holdings());
  }
  campaign.put(fortunes_kind, order_key(turn), std::move(fortunes));
}

void play_slot(Play& play, Herald& herald, Slot& slot) {
  const Faction before = play.realm.factions[slot.faction];
  play.events.clear();
  slot.overtaken = !take_turn(play, slot.faction, slot.proposal);
  slot.done = true;
  slot.refused.clear();
  if (!before.alive()) {
    slot.proposal = {};
    slot.plan = "Nothing.";
    slot.reason = "It collapsed before it could act.";
    return;
  }
  slot.plan = plan_words(play.rules, play.realm, before, slot.proposal.action);
  slot.reason = reason_words(play.rules, play.realm, before, slot.proposal);
  slot.tidings = herald.tell(play.events);
}

void take_due_turns(Campaign& campaign, Affairs& affairs, const Schedule& schedule, Day& day) {
  const Json offers_before = campaign.get("counter", offer_kind);
  if (schedule.open) {
    Turn neglected = open_turn_of(campaign);
    play_turn(campaign, affairs, neglected, {.all = true, .offers = day.number < schedule.next});
    put_turn(campaign, neglected);
  }
  if (day.number >= schedule.next && std::ranges::any_of(affairs.realm.factions, &Faction::alive)) {
    Turn turn = begin_turn(campaign, affairs);
    play_turn(campaign, affairs, turn, {.all = !affairs.rules.turn.ask});
    put_turn(campaign, turn);
    if (affairs.rules.turn.ask) {
      day.stops.emplace_back(
          "A new month, and the factions have plans. Judge them (factions turn), or go on and they will act by "
          "themselves.");
    }
  }
  if (campaign.get("counter", offer_kind) != offers_before) {
    day.stops.emplace_back("A faction has made us an offer, which stands until the next month.");
  }
}

}  // namespace

std::optional<Turn> find_turn(const Campaign& campaign, int number) {
  const Json record = campaign.get(turn_kind, order_key(number));
  return record.is_null() ? std::nullopt : std::optional(record.get<Turn>());
}

Turn open_turn_of(const Campaign& campaign) {
  const auto schedule = schedule_of(campaign);
  if (schedule && schedule->open) return find_turn(campaign, schedule->turn).value();
  throw InputError("the factions have no turn open", "Advance to the next month, or begin one now: factions begin");
}

void put_turn(Campaign& campaign, const Turn& turn) { campaign.put(turn_kind, order_key(turn.number), turn); }

Turn begin_turn(Campaign& campaign, Affairs& affairs) {
  if (std::ranges::none_of(affairs.realm.factions, &Faction::alive)) {
    throw InputError("there are no factions to take a turn", "Make some: factions generate, or faction add NAME");
  }
  Schedule schedule = schedule_of(campaign).value();
  if (schedule.open) throw InputError("the factions' turn is open already", "Finish it first: factions run");
  if (schedule.turn == 0) record_fortunes(campaign, affairs.realm, 0);
  Turn turn{++schedule.turn, world_day(campaign)};
  schedule.open = true;
  put_schedule(campaign, schedule);
  for (const Offer& offer : all_offers(campaign)) {
    if (offer.contract == 0) settle_offer(campaign, affairs, offer, Verdict::dice);
  }
  drop_void_offers(campaign, affairs);
  dice::Cup cup(dice::Generator(campaign.dice().next()));
  Play play{affairs.rules, affairs.realm, cup};
  for (Move& move : open_turn(play)) turn.slots.push_back({move.faction, move.initiative, std::move(move.proposal)});
  return turn;
}

void reroll(Campaign& campaign, Affairs& affairs, Slot& slot) {
  constexpr std::size_t longest_memory = 6;
  const Faction& faction = affairs.realm.factions[slot.faction];
  dice::Cup cup(dice::Generator(campaign.dice().next()));
  Play play{affairs.rules, affairs.realm, cup};
  const Survey survey(affairs.rules, affairs.realm);
  const Action last = slot.proposal.action;
  slot.refused.push_back(last);
  slot.proposal = propose(play, survey, faction, purse(affairs.rules, faction), slot.refused);
  // Once it has run through all that it can think of, it starts again, but not with the same.
  if (slot.refused.size() > longest_memory || std::ranges::count(slot.refused, slot.proposal.action) > 0) {
    slot.refused = {last};
    slot.proposal = propose(play, survey, faction, purse(affairs.rules, faction), slot.refused);
  }
  slot.accepted = slot.hires = false;
}

void play_turn(Campaign& campaign, Affairs& affairs, Turn& turn, const Playing& playing) {
  Herald herald(campaign, affairs, affairs.rules.news.hidden);
  dice::Cup cup(dice::Generator(campaign.dice().next()), playing.faces);
  Play play{affairs.rules, affairs.realm, cup};
  for (Slot& slot : turn.slots) {
    if (slot.done) continue;
    if (!slot.accepted && !playing.all && affairs.realm.factions[slot.faction].alive()) break;
    play.postpones = [&](const Clash& clash) {
      return (playing.offers || slot.hires) && offer_clash(campaign, affairs, clash, std::exchange(slot.hires, false));
    };
    play_slot(play, herald, slot);
  }
  drop_void_offers(campaign, affairs);
  if (!std::ranges::all_of(turn.slots, &Slot::done)) return;
  Schedule schedule = schedule_of(campaign).value();
  schedule.open = false;
  put_schedule(campaign, schedule);
  record_fortunes(campaign, affairs.realm, turn.number);
}

void follow_factions(Campaign& campaign, Day& day) {
  const auto schedule = schedule_of(campaign);
  if (!schedule) return;
  fail_overdue_offers(campaign, day);
  const bool new_month = day.number >= schedule->next;
  if (new_month) put_schedule(campaign, {schedule->turn, schedule->open, next_month(campaign)});
  const bool turn_is_due = day.events && (new_month || schedule->open);
  const std::vector<Record> rumours = rumours_due(campaign, day.number);
  if (!turn_is_due && rumours.empty()) return;
  Affairs affairs(campaign);
  for (const Record& rumour : rumours) hear_rumour(campaign, affairs, rumour);
  if (turn_is_due) take_due_turns(campaign, affairs, *schedule, day);
  affairs.save(campaign);
}

}  // namespace muster::campaign::politics
