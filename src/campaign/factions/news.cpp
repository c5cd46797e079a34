#include "campaign/factions/news.h"

#include <set>

#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/frame/entries.h"
#include "campaign/map/tokens.h"

namespace muster::campaign::politics {
namespace {

// One entry for a whole deed, with its blows kept among the dice.
Line line_for(const std::vector<Told>& all) {
  std::vector<std::string> sentences;
  std::vector<std::string> dice;
  for (const Told& told : all) {
    if (told.news) sentences.push_back(told.text);
    for (const Json& blow : told.blows) {
      dice.push_back(blow.value("text", "") + (blow.contains("dice") ? ", " + blow.value("dice", "") : ""));
    }
  }
  return {.topic = "faction", .text = join(sentences, " "), .dice = join(dice, "; ")};
}

// Where a deed is first talked of.
int scene_of(const Realm& realm, const std::vector<Event>& events) {
  const auto placed = std::ranges::find_if(events, [](const Event& event) { return event.place != nowhere; });
  return placed == events.end() ? realm.factions[events.front().faction].home() : placed->place;
}

}  // namespace

MUSTER_RECORD(Told, text, blows, news)
MUSTER_RECORD(Tidings, told, rumour)

Whereabouts::Whereabouts(const Campaign& campaign) {
  for (const Party& party : all_parties(campaign)) {
    if (party.heads.soldiers > 0) parties_.emplace_back(party.id, token_of(campaign, party.id).hex);
  }
  if (parties_.empty()) parties_.emplace_back(main_party, token_of(campaign, main_party).hex);
}

Nearest Whereabouts::nearest(const Rules& rules, Hex hex) const {
  const auto party = std::ranges::min_element(parties_, {}, [&](const auto& one) { return distance(one.second, hex); });
  return {party->first, miles_between(rules, party->second, hex)};
}

Herald::Herald(Campaign& campaign, Affairs& affairs, bool secret)
    : campaign_(campaign),
      affairs_(affairs),
      whereabouts_(campaign),
      secret_(secret),
      day_(world_day(campaign)),
      turn_(schedule_of(campaign).value_or(Schedule()).turn) {
  if (secret) affairs.conceal(std::max(0, turn_ - 1));
}

Tidings Herald::tell(const std::vector<Event>& events) {
  if (events.empty()) return {};
  const Realm& realm = affairs_.realm;
  Tidings tidings;
  std::set<int> concerned;
  for (const Event& event : events) {
    tidings.told.push_back(event_words(affairs_.rules, realm, event));
    concerned.insert({event.faction, event.other});
  }
  concerned.erase(nobody);
  Line line = line_for(tidings.told);
  const std::int64_t order = campaign_.next_number(rumour_kind);
  if (!secret_) {
    line.day = day_;
    if (!line.text.empty()) record_line(campaign_, line);
    for (const int faction : concerned) affairs_.learn({realm.factions[faction], order, turn_});
    return tidings;
  }
  // Under the key "text" it would be found by a search.
  Json rumour = {{"tale", line.text}, {"dice", line.dice}, {"day", day_}};
  for (const int faction : concerned) rumour["reports"].push_back(Report{realm.factions[faction], order, turn_});
  const int scene = scene_of(realm, events);
  const int miles = scene == nowhere ? 0 : whereabouts_.nearest(affairs_.rules, realm.places[scene].hex).miles;
  const auto& news = affairs_.rules.news;
  const int days = (miles / news.miles_a_day) + campaign_.dice().face(news.delay_die);
  tidings.rumour = order_key(day_ + days) + "-" + order_key(order);
  campaign_.put(rumour_kind, tidings.rumour, std::move(rumour));
  return tidings;
}

bool is_unheard(const Campaign& campaign, const Tidings& tidings) {
  return !tidings.rumour.empty() && !campaign.get(rumour_kind, tidings.rumour).is_null();
}

std::vector<Record> rumours_due(const Campaign& campaign, int day) {
  return campaign.scan(rumour_kind, {.before = order_key(std::int64_t{day} + 1)});
}

bool hear_rumour(Campaign& campaign, Affairs& affairs, const Record& rumour) {
  for (const Json& report : rumour.value["reports"]) affairs.learn(report);
  campaign.erase(rumour_kind, rumour.id);
  const std::string text = rumour.value["tale"];
  if (text.empty()) return false;
  const int today = world_day(campaign);
  const int age = today - rumour.value["day"].get<int>();
  record_line(campaign,
              {.topic = "faction",
               .text = fmt::format("A rumour, {}: {}", age == 0 ? "fresh today" : counted(age, "day") + " old", text),
               .dice = rumour.value["dice"],
               .day = today});
  return true;
}

}  // namespace muster::campaign::politics
