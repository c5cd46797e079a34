#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "campaign/company/roster.h"

// A battle as the company's books see it. The fighting itself is kept, and undone, by the battle's own log.
namespace muster::campaign {

// Some of the roster who are at a battle.
struct Combatant {
  std::string name;  // in the battle
  std::string unit;  // on the roster
  int count = 0;
  std::string leads;  // for a captain, the battle's unit whose fortune they share
};

struct Engagement {
  Json battle;  // its id
  std::string title;
  std::string party;
  std::string side;  // ours
  std::vector<Combatant> ours;
  std::map<std::string, Arms> others;  // by their names in the battle; "" serves for any who came later
  std::uint32_t seed = 0;              // of the aftermath, which is the same however often it is looked at
  Json origin;
  Json result;  // the Aftermath, once it is applied
};

// What became of one unit's people.
struct Losses {
  std::string unit;  // its name in the battle
  std::string side;
  bool ours = false;   // on the roster
  bool enemy = false;  // its captured are our prisoners
  bool named = false;
  int count = 0;  // who fought; 0 if the battle did not say
  int out = 0;    // of action, by the battle
  int dead = 0;
  int wounded = 0;
  int captured = 0;
  int fled = 0;
  std::string dice;
};

struct Aftermath {
  std::string outcome;  // "victory", "defeat" or "draw"
  bool medic = false;
  std::vector<Losses> rows;
};

void to_json(Json& json, const Engagement& engagement);
void from_json(const Json& json, Engagement& engagement);
void to_json(Json& json, const Aftermath& aftermath);

// Those whose aftermath is not yet applied.
std::vector<Engagement> open_engagements(const Campaign& campaign);
std::optional<Engagement> find_engagement(const Campaign& campaign, const std::string& battle);
void put_engagement(Campaign& campaign, const Engagement& engagement);
void drop_engagement(Campaign& campaign, const Engagement& engagement);
std::string battle_key(const Json& battle);

// Sorts both sides' losses by the rules. `view` is the finished battle, as `battle show` gives it.
Aftermath roll_aftermath(const Campaign& campaign, const Engagement& engagement, const Json& view);
// Takes the losses off the roster, adds the prisoners, moves morale, and closes the engagement.
// Throws InputError if the roster no longer has the people.
void apply_aftermath(Campaign& campaign, Engagement engagement, const Aftermath& aftermath, const Json& view);

void rename_combatant(Campaign& campaign, const std::string& from, const std::string& to);
// Throws InputError if the party has a battle to settle first.
void check_unengaged(const Campaign& campaign, const std::string& party);

}  // namespace muster::campaign
