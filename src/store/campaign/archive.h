#pragma once

#include <istream>
#include <string>

#include "store/campaign/campaign_file.h"

// A whole campaign as JSON: its history, undone actions included, its images and its battles.
namespace muster::store {

std::string write_archive(CampaignFile& file);

// Fills a blank campaign, an action at a time. Throws InputError unless it holds exactly what was exported.
void read_archive(CampaignFile& file, std::istream& stream);

}  // namespace muster::store
