#include "campaign/factions/affairs.h"

#include <set>

#include <utility>
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"

namespace muster::campaign::politics {
namespace {

constexpr std::string_view locale_kind = "faction place";
constexpr std::string_view report_kind = "faction report";

int living_faction_called(const Realm& realm, const std::string& name) {
  if (name.empty()) return nobody;
  const std::string key = fold(name);
  const auto found =
      std::ranges::find_if(realm.factions, [&](const Faction& one) { return one.alive() && fold(one.name) == key; });
  return found == realm.factions.end() ? nobody : found->id;
}

// A record that was edited by hand, and then imported, may point anywhere.
void check_record(const Faction& faction, int id, int factions, int places) {
  const auto is_within = [](int value, int least, int end) { return value >= least && value < end; };
  bool sound = faction.id == id && is_within(id, 0, factions) && is_within(faction.liege, nobody, factions) &&
               is_within(faction.goal.target, nobody, factions) && is_within(faction.goal.place, nowhere, places) &&
               (faction.goal.measure != Measure::seize || faction.goal.place != nowhere);
  for (const int rating : faction.ratings) sound = sound && is_within(rating, 1, highest_rating + 1);
  for (const Base& base : faction.bases) sound = sound && is_within(base.place, 0, places);
  for (const Asset& asset : faction.assets) sound = sound && is_within(asset.place, 0, places);
  for (const auto& [other, relation] : faction.relations) {
    sound = sound && is_within(other, 0, factions) && is_within(relation, at_war, allied + 1);
  }
  if (!sound)
    throw InputError(fmt::format("the record of the faction \"{}\" is damaged", faction.name), "Restore a backup.");
}

}  // namespace

MUSTER_RECORD(Schedule, turn, open, next)
MUSTER_RECORD(Report, faction, order, turn)

Rules rules_of(const Campaign& campaign) { return {campaign.rules("factions"), wilderness_of(campaign).miles}; }

std::optional<Schedule> schedule_of(const Campaign& campaign) {
  const Json record = campaign.get("world", "factions");
  return record.is_null() ? std::nullopt : std::optional(record.get<Schedule>());
}

void put_schedule(Campaign& campaign, const Schedule& schedule) { campaign.put("world", "factions", schedule); }

int next_month(const Campaign& campaign) {
  const world::Calendar calendar = calendar_of(campaign);
  const int today = world_day(campaign);
  for (int day = today + 1; day < today + longest_advance; ++day) {
    const world::Date date = calendar.date(day);
    if (date.day == 1 && !calendar.months()[date.month].festival) return day;
  }
  return today + longest_advance;
}

Affairs::Affairs(const Campaign& campaign) : rules(rules_of(campaign)) {
  for (const Record& record : campaign.scan(faction_kind)) realm.factions.push_back(record.value);
  for (const Record& record : campaign.scan(report_kind)) reports_[record.value["faction"]["id"]] = record.value;
  for (Record& record : campaign.scan(locale_kind)) saved_places_.push_back(std::move(record.value));
  const auto factions = static_cast<int>(realm.factions.size());
  const auto places = static_cast<int>(saved_places_.size());
  for (int id = 0; id < factions; ++id) check_record(realm.factions[id], id, factions, places);
  for (const auto& [id, report] : reports_) check_record(report.faction, id, factions, places);
  // A house rule may have lowered what they can have.
  for (Faction& faction : realm.factions) {
    faction.hp = std::min(faction.hp, most_hp(rules, faction));
    for (Asset& asset : faction.assets) asset.hp = std::min(asset.hp, rules.asset(asset.kind).hp);
  }
  saved_ = realm.factions;
  load_places(campaign);
  for (const Record& offer : campaign.scan(offer_kind)) realm.places.at(offer.value["clash"]["place"]).contested = true;
  for (auto& [id, report] : reports_) {
    if (realm.factions[id] == saved_[id]) continue;
    report.faction = realm.factions[id];
    unsaved_reports_.push_back(id);
  }
}

void Affairs::load_places(const Campaign& campaign) {
  for (MapPlace& place : all_map_places(campaign)) mapped_[fold(place.name)] = std::move(place);
  std::set<std::string> listed;
  for (const Json& saved : saved_places_) {
    realm.places.push_back({saved.at("name"), saved.at("hex")});
    listed.insert(fold(realm.places.back().name));
  }
  for (const auto& [key, place] : mapped_) {
    const bool worth_having = place.site >= world::Site::tower || !place.holder.empty();
    if (worth_having && !listed.contains(key)) realm.places.push_back({place.name, place.hex});
  }
  std::set<std::string> ours;
  for (const Settlement& settlement : all_settlements(campaign)) {
    if (settlement.holding) ours.insert(fold(settlement.name));
  }
  for (int index = 0; index < std::ssize(realm.places); ++index) {
    Locale& place = realm.places[index];
    const std::string key = fold(place.name);
    const auto mapped = mapped_.find(key);
    // One that has left the map is kept for whatever still stands there, but draws nobody new.
    place.barred = mapped == mapped_.end() || ours.contains(key);
    if (mapped == mapped_.end()) continue;
    place.hex = mapped->second.hex;
    const std::string& holder = mapped->second.holder;
    if (!place.barred && holder == (index < std::ssize(saved_places_) ? saved_places_[index].value("holder", "") : ""))
      continue;
    const int faction = place.barred ? nobody : living_faction_called(realm, holder);
    realm.hand_over(index, faction, rules.temper.base_hp);
    place.barred = place.barred || (faction == nobody && !holder.empty());
  }
}

void Affairs::save(Campaign& campaign) {
  if (realm.factions.empty()) return;
  if (!schedule_of(campaign)) put_schedule(campaign, {.next = next_month(campaign)});
  for (const Faction& faction : realm.factions) {
    if (faction.id < std::ssize(saved_) && faction == saved_[faction.id]) continue;
    campaign.put(faction_kind, order_key(faction.id), faction);
  }
  saved_ = realm.factions;
  if (!reports_.empty() && campaign.scan(rumour_kind, {.limit = 1}).empty()) {
    for (const auto& [id, report] : std::exchange(reports_, {})) campaign.erase(report_kind, order_key(id));
  }
  for (const int id : std::exchange(unsaved_reports_, {})) {
    if (reports_.contains(id)) campaign.put(report_kind, order_key(id), reports_[id]);
  }
  publish(campaign);
}

void Affairs::publish(Campaign& campaign) {
  // Where old news and new disagree on a holder, the new is believed.
  std::vector<std::pair<std::int64_t, std::string>> holders(realm.places.size());
  for (const Faction& truth : realm.factions) {
    const auto report = reports_.find(truth.id);
    const bool seen = report == reports_.end();
    const std::int64_t order = seen ? std::numeric_limits<std::int64_t>::max() : report->second.order;
    for (const Base& base : (seen ? truth : report->second.faction).bases) {
      if (base.holds && order >= holders[base.place].first) holders[base.place] = {order, truth.name};
    }
  }
  saved_places_.resize(realm.places.size());
  for (int index = 0; index < std::ssize(realm.places); ++index) {
    const Locale& place = realm.places[index];
    const std::string holder = place.barred ? "" : holders[index].second;
    Json record = {{"name", place.name}, {"hex", place.hex}, {"holder", holder}};
    if (record != saved_places_[index]) campaign.put(locale_kind, order_key(index), record);
    saved_places_[index] = std::move(record);
    const auto mapped = mapped_.find(fold(place.name));
    if (place.barred || mapped == mapped_.end() || mapped->second.holder == holder) continue;
    mapped->second.holder = holder;
    put_map_place(campaign, mapped->second);
  }
}

Faction& Affairs::faction_named(std::string_view typed) {
  const std::string wanted = fold(trim(typed));
  std::vector<std::string> names;
  std::vector<std::string> fitting;
  Faction* fit = nullptr;
  for (Faction& faction : realm.factions) {
    if (faction.removed) continue;
    const std::string name = fold(faction.name);
    if (name == wanted) return faction;
    names.push_back(faction.name);
    if (wanted.empty() || name.find(wanted) == std::string::npos) continue;
    fitting.push_back(faction.name);
    fit = &faction;
  }
  if (fitting.size() == 1) return *fit;
  if (names.empty()) throw InputError("there are no factions yet", "Make some: factions generate, or faction add NAME");
  if (fitting.empty()) throw unknown_word("faction", typed, names);
  throw InputError(fmt::format("\"{}\" could be {} or {}", typed, fitting[0], fitting[1]), "Give more of the name.");
}

Faction& Affairs::living_faction(std::string_view typed) {
  Faction& faction = faction_named(typed);
  if (faction.alive()) return faction;
  throw InputError(faction.name + " has collapsed", "To restore it, give it hit points: faction set NAME --hp N");
}

int Affairs::place_named(const Campaign& campaign, std::string_view typed) {
  const std::string wanted = fold(trim(typed));
  const auto found =
      std::ranges::find_if(realm.places, [&](const Locale& place) { return fold(place.name) == wanted; });
  return found == realm.places.end() ? add_place(map_place_named(campaign, typed))
                                     : static_cast<int>(found - realm.places.begin());
}

int Affairs::add_place(const MapPlace& place) {
  mapped_[fold(place.name)] = place;
  realm.places.push_back({place.name, place.hex});
  return static_cast<int>(realm.places.size()) - 1;
}

Realm Affairs::known() const {
  Realm heard = realm;
  for (const auto& [id, report] : reports_) {
    Faction& faction = heard.factions[id];
    if (faction.removed) continue;
    faction = report.faction;
    faction.name = realm.factions[id].name;
    faction.ruler = realm.factions[id].ruler;
    std::erase_if(faction.assets, [&](const Asset& asset) { return !rules.assets.contains(asset.kind); });
  }
  return heard;
}

std::optional<int> Affairs::last_heard_of(int faction) const {
  const auto report = reports_.find(faction);
  return report == reports_.end() ? std::nullopt : std::optional(report->second.turn);
}

void Affairs::conceal(int turn) {
  for (const Faction& faction : realm.factions) {
    if (reports_.try_emplace(faction.id, Report{faction, 0, turn}).second) unsaved_reports_.push_back(faction.id);
  }
}

void Affairs::learn(const Report& report) {
  const auto last = reports_.find(report.faction.id);
  if (last == reports_.end() || last->second.order > report.order) return;
  last->second = report;
  unsaved_reports_.push_back(report.faction.id);
}

void Affairs::reveal_changes(Campaign& campaign) {
  if (reports_.empty()) return;
  const std::int64_t order = campaign.next_number(rumour_kind);
  const int turn = schedule_of(campaign)->turn;
  for (const Faction& faction : saved_) {
    if (faction != realm.factions[faction.id]) learn({realm.factions[faction.id], order, turn});
  }
}

void rename_in_affairs(Campaign& campaign, const std::string& from, const std::string& to) {
  const std::string old_key = fold(from);
  const auto mend = [&](std::string_view kind, const char* other_key) {
    int named = 0;
    for (Record& record : campaign.scan(kind)) {
      if (record.value.value("removed", false)) continue;
      bool mended = false;
      for (const char* key : {"name", other_key}) {
        if (fold(record.value.value(key, "")) != old_key) continue;
        record.value[key] = to;
        mended = true;
      }
      named += fold(record.value.value("name", "")) == fold(to) ? 1 : 0;
      if (mended) campaign.put(kind, record.id, std::move(record.value));
    }
    if (named > 1) throw InputError(fmt::format("the factions already know a \"{}\"", to));
  };
  mend(faction_kind, "ruler");
  mend(locale_kind, "holder");
}

std::map<std::string, std::string> faction_colours(const Campaign& campaign) {
  std::map<std::string, std::string> colours;
  for (const Record& record : campaign.scan(faction_kind)) colours[record.value["name"]] = record.value["colour"];
  return colours;
}

}  // namespace muster::campaign::politics
