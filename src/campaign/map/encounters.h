#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "campaign/frame/hooks.h"
#include "campaign/map/forces.h"
#include "oracle/generators.h"

namespace muster::campaign {

// Strangers whom a party has met and not yet dealt with. A party has one at most.
struct Encounter {
  Hex hex;
  std::string name;  // "Deserters"
  Json units;        // as in a scenario, without a side
  std::string reaction;
  bool night = false;
  std::string force;  // its name, if they are a force of the map
  Json battle;        // its id, once it has come to blows
  int day = 0;        // on which they were met

  bool hostile() const { return reaction == "hostile"; }
  // Its name within a sentence: "the levy of Karse", but "The Grey Lances".
  std::string mention() const;
};

void to_json(Json& json, const Encounter& encounter);
void from_json(const Json& json, Encounter& encounter);

std::optional<Encounter> encounter_of(const Campaign& campaign, std::string_view party);
// Throws InputError if there is none.
Encounter pending_encounter(const Campaign& campaign, const Party& party);
bool is_being_fought(const Campaign& campaign, const Encounter& encounter);
void put_encounter(Campaign& campaign, std::string_view party, const Encounter& encounter);
void forget_encounter(Campaign& campaign, std::string_view party);
// The party goes its way, which the annals note if the strangers were hostile.
void leave_encounter(Campaign& campaign, std::string_view party);

// The hook by which strangers go their own way once a day has passed. A force of the map stays.
void let_strangers_go(Campaign& campaign, Day& day);

Json units_of(const oracle::Force& strangers);
// "12 drilled infantry and 4 trained archers"
std::string troops_text(const Json& units);

// The company's name goes before it: its standing with these strangers, and with whoever holds the ground.
int standing_at_meeting(const Campaign& campaign, const Encounter& encounter);

// Each of these starts an encounter where the party stands, and stops the day.
void roll_encounter(Campaign& campaign, Day& day, bool night);
// Their reaction is rolled unless they have one. `doing` is any sentences on how they are found.
void meet_strangers(Campaign& campaign, Day& day, Encounter strangers, const std::string& doing = {});
void meet_force(Campaign& campaign, Day& day, const Force& force);

// The scenario keys that suit where and when they meet: rough ground, and the opening distance.
Json battlefield_for(const Campaign& campaign, const Encounter& encounter);
// Ends the encounter that the battle came from, and takes a force's losses off it.
void settle_encounter(Campaign& campaign, const Json& battle);

}  // namespace muster::campaign
