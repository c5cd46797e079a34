#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/company/party.h"
#include "campaign/map/atlas.h"

namespace muster::campaign {

// Where somebody has been: the hex, and the day on which it was entered.
struct Footstep {
  Hex hex;
  int day = 0;
};

// A party or an enemy force, as it stands on the map.
struct Token {
  Hex hex = starting_hex;
  int points = 0;               // travel points carried over
  std::vector<Hex> stops;       // the waypoints still ahead, and then the destination
  int foragers = 0;             // sent out on each day of the march
  std::vector<Footstep> trail;  // oldest first, and only the latest; it ends at `hex`

  void step_to(Hex next, int day);
  // Where it was at the end of that day.
  Hex hex_on(int day) const;
};

void to_json(Json& json, const Footstep& step);
void from_json(const Json& json, Footstep& step);
void to_json(Json& json, const Token& token);
void from_json(const Json& json, Token& token);

// A party that has never been on the map stands at its place, or else with the main party.
Token token_of(const Campaign& campaign, std::string_view party_id);
// Also gives the party the name of the place where it now stands, if it has moved.
void put_token(Campaign& campaign, std::string_view party_id, const Token& token);
// Sets a party down in a hex by a ruling: no time passes, and nothing is rolled.
void set_party_down(Campaign& campaign, std::string_view party_id, Hex hex);
// Brings every party's place into line with the places of its hex.
void refresh_party_places(Campaign& campaign, Hex hex);

void detach_token(Campaign& campaign, const std::string& party, const std::string& from);
void rejoin_token(Campaign& campaign, const std::string& party, const std::string& into);
void follow_party_place(Campaign& campaign, const std::string& party);

}  // namespace muster::campaign
