#pragma once

#include <optional>

#include "campaign/company/party.h"
#include "campaign/frame/hooks.h"
#include "campaign/map/atlas.h"

// What the season gives and takes: weather, storms and forage.
namespace muster::campaign {

// Rolled once for each date, and then the same for everybody. A day without events is fair unless already rolled.
world::Weather weather_on(Campaign& campaign, const world::Wilderness& rules, const Day& day, world::NotedDice& dice);
std::optional<world::Weather> recorded_weather(const Campaign& campaign, int day);
void set_weather(Campaign& campaign, int day, world::Weather weather);

// For a party that has marched in severe weather. On ground that has storms, it lays some of them up and stops the day.
void suffer_storm(Campaign& campaign, const world::Wilderness& rules, Day& day, Hex hex);

// The rations that a hex has still to give in the season of that day.
int forage_left(const Campaign& campaign, const world::Wilderness& rules, Hex hex, int day);
// All who are fit and free.
int most_foragers(const Party& party);
// Adds what they find to the party's rations, and returns it.
int forage(Campaign& campaign, const world::Wilderness& rules, const Day& day, Hex hex, int foragers,
           world::Weather weather);

}  // namespace muster::campaign
