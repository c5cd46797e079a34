#include "store/campaign/campaign_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "store/campaign/database.h"
#include "store/campaign/search_index.h"

namespace muster::store {
namespace {

using campaign::Change;
using campaign::Record;

// Up to this size the whole file is checked on opening, which takes under a millisecond. A larger one is checked as
// it is read, and whole before each backup.
constexpr std::uintmax_t small_campaign_bytes = std::uintmax_t{256} * 1024;

// The value of a row whose columns begin id, value, checksum.
Json checked_value(const Database& database, std::string_view kind, const Rows& row) {
  const std::string value = row.text(1);
  if (event_checksum(kind, row.text(0), value) != static_cast<std::uint64_t>(row.number(2))) {
    throw database.damaged(fmt::format("a record of the kind \"{}\" does not match its checksum", kind));
  }
  return Json::parse(value);
}

std::vector<Record> checked_records(const Database& database, std::string_view kind, Rows&& rows) {
  std::vector<Record> records;
  while (rows.next()) records.push_back({rows.text(0), checked_value(database, kind, rows)});
  return records;
}

Json event_value(Database& database, std::string_view kind, std::int64_t event) {
  if (event == 0) return {};
  Rows row = database.query("SELECT id, value, checksum FROM events WHERE number = ?", event);
  if (!row.next()) throw database.damaged("an event is missing from its history");
  return checked_value(database, kind, row);
}

InputError already_there(const std::filesystem::path& path) {
  return InputError("there is already a file of this name", "Choose another name; Muster never overwrites a campaign.",
                    {path.string()});
}

}  // namespace

std::uint64_t event_checksum(std::string_view kind, std::string_view id, std::string_view value) {
  return campaign::checksum(value, campaign::checksum(id, campaign::checksum(kind)));
}

std::uint64_t chain_state(std::uint64_t state, std::uint64_t number) {
  return campaign::checksum(fmt::format("{:016x}{:016x}", state, number));
}

CampaignFile::CampaignFile(std::unique_ptr<Database> database)
    : database_(std::move(database)), index_(std::make_unique<SearchIndex>(*database_)) {}

CampaignFile::CampaignFile(const std::filesystem::path& path)
    : CampaignFile(std::make_unique<Database>(path, Database::Opening::existing)) {
  if (std::filesystem::file_size(path) <= small_campaign_bytes) {
    transaction(Access::read, [&] { database_->check_structure(false); });
  }
}

CampaignFile::~CampaignFile() = default;

void CampaignFile::create(const std::filesystem::path& path, const std::function<void(CampaignFile&)>& fill) {
  if (std::filesystem::exists(std::filesystem::symlink_status(path))) throw already_there(path);
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  const std::filesystem::path draft = folder / fmt::format(".muster-{}.draft", gettid());
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  std::filesystem::remove(draft, ignored);
  try {
    {
      CampaignFile file(std::make_unique<Database>(draft, Database::Opening::blank));
      fill(file);
    }
    // A journal left by an earlier campaign of this name would be played back into the new one.
    if (!std::filesystem::exists(path)) std::filesystem::remove(path.string() + "-journal", ignored);
    if (renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) != 0 &&
        (errno != EINVAL || ::link(draft.c_str(), path.c_str()) != 0)) {
      if (errno == EEXIST) throw already_there(path);
      throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    }
  } catch (...) {
    std::filesystem::remove(draft, ignored);
    throw;
  }
  std::filesystem::remove(draft, ignored);
}

void CampaignFile::transaction(Access access, const std::function<void()>& work) {
  if (in_transaction_) return work();
  const auto abandon = [&] {
    in_transaction_ = false;
    new_blobs_.clear();
    index_ = std::make_unique<SearchIndex>(*database_);
    database_->connection().tryExec("ROLLBACK");
  };
  try {
    database_->run(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    in_transaction_ = true;
    work();
    database().run("COMMIT");
    in_transaction_ = false;
  } catch (const SQLite::Exception& error) {
    abandon();
    database_->explain(error);
  } catch (...) {
    abandon();
    throw;
  }
}

void CampaignFile::rehearse(const std::function<void()>& work) {
  database().run("SAVEPOINT rehearsal");
  work();
  database().run("ROLLBACK TO rehearsal");
  database_->run("RELEASE rehearsal");
  new_blobs_.clear();
}

Json CampaignFile::read(std::string_view kind, std::string_view id) {
  Rows row = database_->query(
      "SELECT r.id, value, checksum FROM records r LEFT JOIN events ON number = event WHERE r.kind = ? AND r.id = ?",
      kind, id);
  return row.next() ? checked_value(*database_, kind, row) : Json();
}

std::vector<Record> CampaignFile::scan(std::string_view kind, const campaign::Range& range) {
  const char* sql = range.descending ? "SELECT r.id, value, checksum FROM records r LEFT JOIN events ON number = event "
                                       "WHERE r.kind = ? AND r.id >= ? AND r.id < ? ORDER BY r.id DESC LIMIT ?"
                                     : "SELECT r.id, value, checksum FROM records r LEFT JOIN events ON number = event "
                                       "WHERE r.kind = ? AND r.id >= ? AND r.id < ? ORDER BY r.id LIMIT ?";
  return checked_records(*database_, kind, database_->query(sql, kind, range.least(), range.end(), range.limit));
}

std::vector<Record> CampaignFile::search(std::string_view kind, std::string_view query, std::size_t limit,
                                         std::size_t skip) {
  const std::string expression = index_->expression(kind, query);
  if (expression.empty()) return {};
  return checked_records(
      *database_, kind,
      database_->query("SELECT id, value, checksum FROM search CROSS JOIN events ON number = search.rowid "
                       "WHERE search MATCH ? AND kind = ? ORDER BY search.rowid DESC LIMIT ? OFFSET ?",
                       expression, kind, limit, skip));
}

std::optional<campaign::Blob> CampaignFile::read_blob(std::string_view name) {
  Rows row = database_->query("SELECT media_type, bytes, checksum FROM blobs WHERE name = ?", name);
  if (!row.next()) return {};
  campaign::Blob blob{row.text(0), row.text(1)};
  if (campaign::checksum(blob.bytes) != static_cast<std::uint64_t>(row.number(2))) {
    throw database_->damaged("an image does not match its checksum");
  }
  return blob;
}

void CampaignFile::write_blob(std::string_view name, std::string_view media_type, std::string_view bytes) {
  database_->run("INSERT OR IGNORE INTO blobs VALUES (?, 0, ?, ?, CAST(? AS BLOB))", name, media_type,
                 campaign::checksum(bytes), bytes);
  new_blobs_.emplace_back(name);
}

Database& CampaignFile::database() {
  index_->flush();
  return *database_;
}

bool CampaignFile::is_read_only() const {
  return sqlite3_db_readonly(database_->connection().getHandle(), "main") == 1;
}

Action CampaignFile::head() { return action(database_->number("SELECT action FROM head")); }

Action CampaignFile::action(std::int64_t number) {
  Rows row = database_->query("SELECT command, summary, seed, last_event, state FROM actions WHERE number = ?", number);
  if (!row.next()) return {};
  return {number,        row.text(0),
          row.text(1),   static_cast<std::uint64_t>(row.number(2)),
          row.number(3), static_cast<std::uint64_t>(row.number(4))};
}

// Moves a record from the value of one event to that of another, which is `change`. Event 0 is no record at all.
void CampaignFile::point_record(const Change& change, std::int64_t from_event, std::int64_t to_event) {
  index_->remove(from_event, change.kind);
  index_->add(to_event, change.kind, change.value);
  if (change.value.is_null()) {
    database_->run("DELETE FROM records WHERE kind = ? AND id = ?", change.kind, change.id);
  } else {
    database_->run("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", change.kind, change.id, to_event);
  }
}

bool CampaignFile::append(Action action, const std::vector<Change>& changes) {
  const Action last = head();
  action.number = last.number + 1;
  action.last_event = last.last_event;
  action.state = chain_state(last.state, action.seed);
  const bool replaces_undone = this->action(action.number).number != 0;
  for (const Change& change : changes) {
    const std::string value = change.value.dump();
    std::int64_t previous = 0;
    {
      Rows row = database_->query(
          "SELECT event, value FROM records r JOIN events ON number = event WHERE r.kind = ? AND r.id = ?", change.kind,
          change.id);
      const bool exists = row.next();
      if (exists ? row.text(1) == value : change.value.is_null()) continue;
      if (exists) previous = row.number(0);
    }
    const std::uint64_t checksum = event_checksum(change.kind, change.id, value);
    action.state = chain_state(action.state, checksum);
    database_->run("INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?)", ++action.last_event, change.kind,
                   change.id, value, previous, checksum);
    point_record(change, previous, action.last_event);
  }
  if (action.last_event == last.last_event) return false;

  for (const std::string& name : new_blobs_)
    database_->run("UPDATE blobs SET action = 0 WHERE name = ? AND action > ?", name, last.number);
  if (replaces_undone) {
    database_->run("DELETE FROM events WHERE number > ?", action.last_event);
    database_->run("DELETE FROM actions WHERE number > ?", last.number);
    database_->run("DELETE FROM blobs WHERE action > ?", last.number);
  }
  for (const std::string& name : std::exchange(new_blobs_, {})) {
    database_->run("UPDATE blobs SET action = ? WHERE name = ? AND action = 0", action.number, name);
  }
  database_->run("INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)", action.number, action.command, action.summary,
                 action.seed, action.last_event, action.state);
  database_->run("UPDATE head SET action = ?", action.number);
  return true;
}

void CampaignFile::replay(const Action& action, bool backwards) {
  Rows row = database_->query(
      "SELECT id, value, checksum, kind, number, previous FROM events WHERE number > ? AND number <= ?",
      this->action(action.number - 1).last_event, action.last_event);
  // An action has one event at most for any record, so their order does not matter.
  while (row.next()) {
    const std::string kind = row.text(3);
    const std::int64_t from = row.number(backwards ? 4 : 5);
    const std::int64_t to = row.number(backwards ? 5 : 4);
    point_record({kind, row.text(0), event_value(*database_, kind, to)}, from, to);
  }
  database_->run("UPDATE head SET action = ?", action.number - (backwards ? 1 : 0));
}

Action CampaignFile::undo() {
  Action last = head();
  if (last.number <= 1) throw InputError("there is nothing to undo");
  replay(last, true);
  return last;
}

Action CampaignFile::redo() {
  Action next = action(head().number + 1);
  if (next.number == 0) throw InputError("there is nothing to redo");
  replay(next, false);
  return next;
}

}  // namespace muster::store
