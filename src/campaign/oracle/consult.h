#pragma once

#include "campaign/frame/campaign.h"
#include "oracle/roller.h"

namespace muster::campaign {

// Rolls on the tables with the campaign's own dice:
//   const oracle::Site site = consult(campaign, [](oracle::Roller& roller) { return invent_settlement(roller); });
template <class Rolling>
auto consult(Campaign& campaign, Rolling rolling) {
  dice::Cup cup(campaign.dice());
  oracle::Roller roller(campaign.tables(), cup);
  auto result = rolling(roller);
  campaign.dice() = cup.generator();
  return result;
}

}  // namespace muster::campaign
