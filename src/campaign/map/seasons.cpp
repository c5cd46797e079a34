#include "campaign/map/seasons.h"

#include "campaign/company/attrition.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"
#include "campaign/map/gazetteer.h"

namespace muster::campaign {
namespace {

constexpr std::string_view weather_kind = "map weather";
constexpr std::string_view foraged_kind = "map foraged";

// A season goes by its first day, because a winter may straddle the new year.
std::string foraged_id(const world::Calendar& calendar, Hex hex, int day) {
  const std::string season = calendar.date(day).season;
  const int year = calendar.date(day).year;
  int first = day;
  for (world::Date date = calendar.date(first); date.season == season; date = calendar.date(first)) {
    // Where every month is of one season, the land recovers each year.
    if (date.year < year - 1) return fmt::format("{} year {}", hex_name(hex), year);
    first -= date.day;
  }
  return fmt::format("{} {}", hex_name(hex), first + 1);
}

}  // namespace

std::optional<world::Weather> recorded_weather(const Campaign& campaign, int day) {
  const Json name = campaign.get(weather_kind, order_key(day));
  return name.is_null() ? std::nullopt : std::optional(world::weather_named(name.get<std::string>()));
}

void set_weather(Campaign& campaign, int day, world::Weather weather) {
  campaign.put(weather_kind, order_key(day), name_of(weather));
}

world::Weather weather_on(Campaign& campaign, const world::Wilderness& rules, const Day& day, world::NotedDice& dice) {
  if (const auto known = recorded_weather(campaign, day.number)) return *known;
  if (!day.events) return world::Weather::fair;
  const world::Weather weather = world::roll_weather(rules, date_of(campaign, day.number).winter(), dice);
  set_weather(campaign, day.number, weather);
  return weather;
}

void suffer_storm(Campaign& campaign, const world::Wilderness& rules, Day& day, Hex hex) {
  const int for_each_pip = rules.of(ground_at(campaign, hex).terrain).storm;
  if (for_each_pip == 0) return;
  std::vector<Unit> units = all_units(campaign, day.party);
  std::erase_if(units, [](const Unit& unit) { return unit.named; });
  const int face = campaign.dice().face(6);
  std::vector<std::string> hurt;
  for (auto& [unit, count] : draw_by_lot(campaign, units, face * for_each_pip)) {
    hurt.push_back(some_of(unit, count));
    wound_each(campaign, unit, count);
  }
  const std::string party = get_party(campaign, day.party).name;
  const std::string text = fmt::format("A storm caught {} {}, and laid up {}.", party, where_phrase(campaign, hex),
                                       hurt.empty() ? "nobody" : listed(hurt));
  record_line(campaign, {.topic = "march",
                         .text = text,
                         .dice = fmt::format("d6: {}, so {}%", face, face * for_each_pip),
                         .party = day.party});
  day.stops.push_back(fmt::format("A storm halted {}.", party));
}

int forage_left(const Campaign& campaign, const world::Wilderness& rules, Hex hex, int day) {
  const world::Calendar calendar = calendar_of(campaign);
  const Json taken = campaign.get(foraged_kind, foraged_id(calendar, hex, day));
  const int stock = world::forage_in_a_season(rules, ground_at(campaign, hex).terrain, calendar.date(day).winter());
  return std::max(0, stock - (taken.is_null() ? 0 : taken.get<int>()));
}

int most_foragers(const Party& party) {
  return static_cast<int>(
      std::clamp<std::int64_t>(party.heads.soldiers + party.heads.civilians - party.heads.wounded, 0, 1'000'000));
}

int forage(Campaign& campaign, const world::Wilderness& rules, const Day& day, Hex hex, int foragers,
           world::Weather weather) {
  world::NotedDice dice(campaign.dice());
  const int found = world::roll_forage(rules, foragers, forage_left(campaign, rules, hex, day.number), weather, dice);
  if (found == 0) return 0;
  const std::string id = foraged_id(calendar_of(campaign), hex, day.number);
  const Json taken = campaign.get(foraged_kind, id);
  campaign.put(foraged_kind, id, found + (taken.is_null() ? 0 : taken.get<int>()));
  change_store(campaign, day.party, rations_store, found, "foraged");
  return found;
}

}  // namespace muster::campaign
