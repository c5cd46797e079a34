#pragma once

#include "campaign/company/party.h"

namespace muster::campaign {

struct ChartQuery {
  std::string party;  // its id; the whole company if empty, with the main party's morale
  int from = 0;
  int to = 0;
  int points = 0;  // at most; days are sampled evenly
};

// {"days", "rations", "coin", "headcount", "soldiers", "morale"}: arrays of one length. A party that has not reached
// a day counts as it last stood.
Json chart(const Campaign& campaign, const ChartQuery& query);

}  // namespace muster::campaign
