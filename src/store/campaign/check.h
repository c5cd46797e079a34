#pragma once

#include "store/campaign/campaign_file.h"

namespace muster::store {

// Reads the whole file, folds its history afresh and compares the records with the result.
// Throws InputError at the first fault.
void check_history(CampaignFile& file);

}  // namespace muster::store
