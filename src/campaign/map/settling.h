#pragma once

#include <string>
#include <vector>

#include "campaign/company/detachments.h"
#include "campaign/map/gazetteer.h"

namespace muster::campaign {

// Gives a place to a holder, or to nobody. If that is the company, it becomes a holding, where civilians work.
void hand_place_to(Campaign& campaign, MapPlace place, const std::string& holder);
// The same for the company, by a party that stands there.
void claim_place(Campaign& campaign, const Party& party, const MapPlace& place);

// Gives up a holding, on the map or not, and ends the deals with it. Its civilians leave the roster if they stay.
void cede_holding(Campaign& campaign, const std::string& name, const std::string& holder, bool civilians_stay);

struct Garrison {
  std::vector<Draft::People> people;  // who are left as a party of their own; with none, the whole party stays
  int tithe = 0;                      // in rations
  int every = 0;
  std::string paid_to;  // a party's id, if not the garrison
};

// Agrees a tithe in return for soldiers. Returns the id of the party that stands guard.
std::string garrison_place(Campaign& campaign, const Party& party, const MapPlace& place, const Garrison& garrison);

// In rations, by the settlement's size; 0 for any other place.
int usual_tithe(const Campaign& campaign, const world::Wilderness& rules, const MapPlace& place);
// A sentence on each running deal with the place.
std::vector<std::string> tithes_text(const Campaign& campaign, const MapPlace& place);

}  // namespace muster::campaign
