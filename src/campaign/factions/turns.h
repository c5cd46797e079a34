#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/factions/news.h"
#include "campaign/frame/hooks.h"

// The factions' monthly turn, which the player can follow one faction at a time.
namespace muster::campaign::politics {

inline constexpr std::string_view fortunes_kind = "faction fortunes";

struct Slot {
  int faction = nobody;
  int initiative = 0;
  Proposal proposal;
  std::vector<Action> refused;  // by rerolls
  bool accepted = false;        // it acts as soon as those before it have
  bool hires = false;           // by the player's ruling, its attack becomes an offer

  bool done = false;
  bool overtaken = false;  // it had to think again when its moment came
  std::string plan;        // in words, once it is done
  std::string reason;
  Tidings tidings;
};

struct Turn {
  int number = 0;
  int day = 0;
  std::vector<Slot> slots;
};

std::optional<Turn> find_turn(const Campaign& campaign, int number);
// Throws InputError if none is open.
Turn open_turn_of(const Campaign& campaign);
void put_turn(Campaign& campaign, const Turn& turn);

// Settles by dice any offer that was not taken, and hears the new proposals.
Turn begin_turn(Campaign& campaign, Affairs& affairs);
void reroll(Campaign& campaign, Affairs& affairs, Slot& slot);

struct Playing {
  bool all = false;                 // accept every proposal
  bool offers = true;               // clashes may become offers
  std::vector<std::int64_t> faces;  // the player's own dice
};
// Plays, in order, each faction whose proposal is accepted, up to the first whose is not.
void play_turn(Campaign& campaign, Affairs& affairs, Turn& turn, const Playing& playing);

// The hook for each day of the world.
void follow_factions(Campaign& campaign, Day& day);

}  // namespace muster::campaign::politics
