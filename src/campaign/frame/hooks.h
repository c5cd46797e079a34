#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/frame/campaign.h"

// How one area of the campaign learns of what happens in another.
namespace muster::campaign {

// One day of one party, as it is lived.
struct Day {
  std::string party;               // its id
  int number = 0;                  // the party's date already stands at this day
  bool events = true;              // false: roll nothing
  bool resting = true;             // clear it if the party marches, forages or fights
  std::vector<std::string> stops;  // add a sentence to end the advance after this day
};

struct Hooks {
  // Before the party eats. If it then cannot be fed or paid, the whole day is taken back.
  std::vector<void (*)(Campaign&, Day&)> party_lives_day;
  // Once for each date, when the furthest party reaches it, after party_lives_day.
  std::vector<void (*)(Campaign&, Day&)> world_reaches_day;

  std::vector<void (*)(Campaign&, const std::string& party, const std::string& from)> party_detached;
  // The party's record is about to be erased. It may throw InputError to refuse.
  std::vector<void (*)(Campaign&, const std::string& party, const std::string& into)> party_rejoined;
  // The player has named the party's place, which is already saved.
  std::vector<void (*)(Campaign&, const std::string& party)> party_placed;

  // An entry of the annals is about to be saved under this id.
  std::vector<void (*)(Campaign&, const std::string& id, Json& entry)> entry_written;
  // A "person", "place" or "faction" has come into the story, perhaps not for the first time.
  std::vector<void (*)(Campaign&, std::string_view kind, const std::string& name)> introduced;
  // Whoever renames a person, place or faction calls announce_rename; each area then mends what it still has.
  std::vector<void (*)(Campaign&, const std::string& from, const std::string& to)> renamed;

  // A battle's aftermath has been applied. It has "outcome" ("victory", "defeat" or "draw"), "party", "title", and
  // the "origin" that the battle was started with.
  std::vector<void (*)(Campaign&, const Json& battle)> battle_ended;
  // A contract has been closed. It has "outcome", and the "origin" that it was recorded with.
  std::vector<void (*)(Campaign&, const Json& contract)> contract_closed;

  // A section's house rules have changed. It throws InputError if campaign.rules(section) cannot be played.
  std::vector<void (*)(const Campaign&, std::string_view section)> rules_changed;
  // For `check`: adds a sentence for each way in which the area's records disagree.
  std::vector<void (*)(const Campaign&, std::vector<std::string>& faults)> audit;
};

const Hooks& hooks();

void introduce(Campaign& campaign, std::string_view kind, const std::string& name);
void announce_rename(Campaign& campaign, const std::string& from, const std::string& to);

// Each area defines its own, in its folder.
void add_company_hooks(Hooks& hooks);
void add_map_hooks(Hooks& hooks);
void add_faction_hooks(Hooks& hooks);
void add_annals_hooks(Hooks& hooks);

}  // namespace muster::campaign
