#include "store/campaign/backups.h"

#include <SQLiteCpp/Backup.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "base/text.h"
#include "store/campaign/check.h"
#include "store/campaign/database.h"

namespace muster::store {
namespace {

namespace fs = std::filesystem;

constexpr const char* backup_time_format = "%Y%m%dT%H%M%SZ";
constexpr std::time_t seconds_a_day = 86'400;

fs::path backup_folder(const fs::path& campaign) { return campaign.string() + ".backups"; }

// Keeps the newest five, and the last of each of the seven latest days of play.
void rotate_backups(const fs::path& campaign) {
  constexpr std::size_t newest = 5;
  constexpr std::size_t days = 7;
  std::set<std::time_t> days_kept;
  std::size_t seen = 0;
  std::error_code ignored;
  for (const Backup& backup : list_backups(campaign)) {
    const bool last_of_its_day = days_kept.size() < days && days_kept.insert(backup.time / seconds_a_day).second;
    if (++seen > newest && !last_of_its_day) fs::remove(backup.path, ignored);
  }
  // A draft that has lain for an hour was left by a program that was killed.
  for (const fs::directory_entry& entry : fs::directory_iterator(backup_folder(campaign))) {
    const bool stale = entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::hours(1);
    if (stale && entry.path().filename().string().starts_with(".draft-")) fs::remove(entry.path(), ignored);
  }
}

// SQLite's own copy takes the proper locks, and is all or nothing.
void copy_database(SQLite::Database& from, SQLite::Database& to) {
  SQLite::Backup copy(to, from);
  if (const int result = copy.executeStep(); result != SQLITE_DONE)
    throw SQLite::Exception(sqlite3_errstr(result), result);
}

Backup copy_to_backups(CampaignFile& file, std::time_t now) {
  Database& database = file.database();
  const fs::path folder = backup_folder(database.path());
  fs::create_directories(folder);
  const fs::path draft = folder / fmt::format(".draft-{}", gettid());
  Backup backup{.time = now};
  std::error_code ignored;
  try {
    file.transaction(CampaignFile::Access::read, [&] {
      database.check_structure(false);
      backup.action = file.head().number;
      fs::remove(draft, ignored);
      SQLite::Database copy(fs::absolute(draft).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
      fs::permissions(draft, fs::status(database.path()).permissions() | fs::perms::owner_write, ignored);
      copy_database(database.connection(), copy);
    });
    const std::vector<Backup> earlier = list_backups(database.path());
    backup.number = earlier.empty() ? 1 : earlier.front().number + 1;
    backup.path =
        folder / fmt::format("{}-{:%Y%m%dT%H%M%SZ}-{}.muster", backup.number, fmt::gmtime(now), backup.action);
    fs::rename(draft, backup.path);
  } catch (...) {
    fs::remove(draft, ignored);
    throw;
  }
  return backup;
}

// Moves a file that cannot be opened out of the way, with its journal.
fs::path set_aside(const fs::path& campaign) {
  fs::path aside = campaign.string() + ".damaged";
  for (int number = 2; fs::exists(aside); ++number) aside = fmt::format("{}.damaged-{}", campaign.string(), number);
  fs::rename(campaign, aside);
  std::error_code no_journal;
  fs::rename(campaign.string() + "-journal", aside.string() + "-journal", no_journal);
  return aside;
}

}  // namespace

std::vector<Backup> list_backups(const fs::path& campaign) {
  std::vector<Backup> backups;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(backup_folder(campaign), no_folder)) {
    const std::string stem = entry.path().stem();
    const std::vector<std::string_view> parts = split(stem, '-');
    std::tm time{};
    if (entry.path().extension() != ".muster" || parts.size() != 3 || !parse_integer(parts[0]) ||
        !parse_integer(parts[2]) || strptime(std::string(parts[1]).c_str(), backup_time_format, &time) == nullptr) {
      continue;
    }
    backups.push_back({entry.path(), *parse_integer(parts[0]), timegm(&time), *parse_integer(parts[2])});
  }
  std::ranges::sort(backups, std::greater(), &Backup::number);
  return backups;
}

Backup back_up(CampaignFile& file, std::time_t now) {
  Backup backup = copy_to_backups(file, now);
  rotate_backups(file.database().path());
  return backup;
}

void back_up_if_due(CampaignFile& file, std::time_t now) {
  const fs::path& path = file.database().path();
  const std::vector<Backup> backups = list_backups(path);
  if (!backups.empty()) {
    std::int64_t action = 0;
    file.transaction(CampaignFile::Access::read, [&] { action = file.head().number; });
    // Actions and minutes both count toward the next copy, which waits longer the more it costs.
    const std::int64_t waited = std::abs(action - backups[0].action) + (std::abs(now - backups[0].time) / 60);
    const auto megabytes = static_cast<std::int64_t>(fs::file_size(path) / 1'000'000);
    if (waited < std::min(10 + (5 * megabytes), seconds_a_day / 60)) return;
  }
  back_up(file, now);
}

fs::path restore_backup(const fs::path& campaign, const Backup& backup, std::time_t now) {
  CampaignFile source(backup.path);
  source.transaction(CampaignFile::Access::write, [&] { check_history(source); });
  const auto overwrite = [&](CampaignFile& file) {
    try {
      copy_database(source.database().connection(), file.database().connection());
    } catch (const SQLite::Exception& error) {
      file.database().explain(error);
    }
  };
  fs::path kept;
  if (fs::exists(campaign)) {
    try {
      CampaignFile file(campaign);
      file.transaction(CampaignFile::Access::write, [&] { check_history(file); });
      kept = copy_to_backups(file, now).path;
      overwrite(file);
      return kept;
    } catch (const InputError&) {
      if (!fs::is_regular_file(campaign)) throw;
      kept = set_aside(campaign);
    }
  }
  CampaignFile::create(campaign, overwrite);
  return kept;
}

}  // namespace muster::store
