#pragma once

#include <string>
#include <string_view>

#include "store/campaign/campaign_file.h"

// A whole campaign as JSON: its history, undone actions included, its images and its battles.
namespace muster::store {

std::string write_archive(CampaignFile& file);

// Fills a blank campaign. Returns false if the history no longer has the checksum that it was exported with.
// Throws InputError.
bool read_archive(CampaignFile& file, std::string_view text);

}  // namespace muster::store
