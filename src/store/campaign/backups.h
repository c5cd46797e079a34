#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <vector>

#include "store/campaign/campaign_file.h"

// Whole copies of a campaign, in the folder FILE.backups beside it.
namespace muster::store {

struct Backup {
  std::filesystem::path path;
  std::int64_t number = 0;  // counts up, whatever the clock does
  std::time_t time = 0;
  std::int64_t action = 0;
};

// The newest first.
std::vector<Backup> list_backups(const std::filesystem::path& campaign);

// Neither may be called within a transaction. A damaged campaign is not copied, so that it pushes out no good backup.
Backup back_up(CampaignFile& file, std::time_t now);
void back_up_if_due(CampaignFile& file, std::time_t now);

// Puts the backup, once checked, in the campaign's place. Returns where what stood there was kept, if anything did.
std::filesystem::path restore_backup(const std::filesystem::path& campaign, const Backup& backup, std::time_t now);

}  // namespace muster::store
