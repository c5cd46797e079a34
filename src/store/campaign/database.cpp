#include "store/campaign/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <array>
#include <stdexcept>

#include "store/campaign/campaign_file.h"

namespace muster::store {
namespace {

constexpr std::uint32_t application_id = 0x4d757374;  // "Must"
constexpr int patience_ms = 60'000;                   // for another program's action or batch to end

constexpr const char* schema = R"(
CREATE TABLE head (action INTEGER NOT NULL);
INSERT INTO head VALUES (0);
CREATE TABLE actions (number INTEGER PRIMARY KEY, command TEXT NOT NULL, summary TEXT NOT NULL, seed INTEGER NOT NULL,
  last_event INTEGER NOT NULL, state INTEGER NOT NULL);
CREATE TABLE events (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, id TEXT NOT NULL, value TEXT NOT NULL,
  previous INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE records (kind TEXT, id TEXT, event INTEGER NOT NULL, PRIMARY KEY (kind, id)) WITHOUT ROWID;
CREATE TABLE blobs (name TEXT PRIMARY KEY, action INTEGER NOT NULL, media_type TEXT NOT NULL,
  checksum INTEGER NOT NULL, bytes BLOB NOT NULL);
CREATE VIRTUAL TABLE search USING fts5 (words, content='', columnsize=0, detail=none, tokenize='ascii');
CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID;
)";

SQLite::Database connect_to(const std::filesystem::path& path, Database::Opening opening) {
  const bool blank = opening == Database::Opening::blank;
  if (!blank && !std::filesystem::is_regular_file(path)) {
    throw InputError("there is no such campaign", "Check the name, or start one: muster new FILE --company NAME",
                     {path.string()});
  }
  try {
    // An absolute path cannot be taken for a URI or for ":memory:".
    return {std::filesystem::absolute(path).string(),
            SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | (blank ? SQLite::OPEN_CREATE : 0), patience_ms};
  } catch (const SQLite::Exception&) {
    throw InputError(blank ? "cannot make a file in this folder" : "cannot open it",
                     "Check the folder and its permissions.", {(blank ? path.parent_path() : path).string()});
  }
}

}  // namespace

Database::Database(const std::filesystem::path& path, Opening opening)
    : path_(path), connection_(connect_to(path, opening)) {
  if (opening == Opening::existing) check_header();
  try {
    connection_.exec("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
    if (opening == Opening::existing) return;
    connection_.exec(fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                                 application_id, campaign_version, schema));
  } catch (const SQLite::Exception& error) {
    explain(error);
  }
}

// Reads the bytes itself, since a query could make SQLite recover, and so alter, another program's database.
// It borrows SQLite's handle: closing one of our own would drop the locks of every thread.
void Database::check_header() {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection_.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  std::array<char, 100> header{};
  const bool whole = file->pMethods->xRead(file, header.data(), header.size(), 0) == SQLITE_OK;
  const auto word_at = [&](std::size_t offset) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < 4; ++i) word = (word << 8U) | static_cast<unsigned char>(header.at(offset + i));
    return word;
  };
  const Place place{path_.string()};
  if (!whole || !std::string_view(header.data(), header.size()).starts_with("SQLite format 3")) {
    throw InputError("it is not a Muster campaign, or its beginning is damaged",
                     "If it was one, `muster -c FILE restore` brings back its last backup.", place);
  }
  if (word_at(68) != application_id)
    throw InputError("it is another program's database, not a Muster campaign", {}, place);
  if (word_at(60) > campaign_version) {
    throw InputError(fmt::format("it is from a newer version of Muster (format {}; this one reads {})", word_at(60),
                                 campaign_version),
                     "Update Muster to open it.", place);
  }
}

SQLite::Statement& Database::prepared(const char* sql) {
  return statements_.try_emplace(sql, connection_, sql).first->second;
}

void Database::check_structure(bool thoroughly) {
  Rows verdict = query(thoroughly ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)");
  verdict.next();
  const std::string text = verdict.text(0);
  if (text != "ok") throw damaged(text.substr(text.rfind('\n') + 1));
  if (std::filesystem::file_size(path_) % number("PRAGMA page_size") != 0) throw damaged("it has been cut short");
}

InputError Database::damaged(std::string_view cause) const {
  return InputError(fmt::format("the campaign is damaged: {}", cause),
                    "It has been left as it is. `muster -c FILE restore` brings back its last backup.",
                    {path_.string()});
}

void Database::explain(const SQLite::Exception& error) const {
  const auto failure = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("{}: {}. Nothing was changed.", path_.string(), cause));
  };
  switch (error.getErrorCode() & 0xff) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: throw damaged(error.what());
    case SQLITE_FULL: throw failure("the disk is full");
    case SQLITE_IOERR: throw failure("the disk refused to read or write; it may be full");
    case SQLITE_BUSY: throw failure("another program has been holding the campaign for a minute");
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY: throw failure("the campaign or its folder cannot be written to");
    default: throw failure(error.what());
  }
}

}  // namespace muster::store
