#pragma once

#include <vector>

#include "campaign/company/roster.h"

// What days and dice do to the roster.
namespace muster::campaign {

struct Lot {
  Unit unit;
  int count = 0;
};

// Draws that percentage of these units' fit people, one by one. Units that lose nobody are left out.
std::vector<Lot> draw_by_lot(Campaign& campaign, const std::vector<Unit>& units, double percent);

// The days that a wound takes to heal.
int roll_healing(Campaign& campaign);
// Each has their own days of healing.
void wound_each(Campaign& campaign, Unit& unit, int count);

// The day's healing and desertion.
void tend_roster(Campaign& campaign, Day& day);

}  // namespace muster::campaign
