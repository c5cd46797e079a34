#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "base/json.h"

namespace SQLite {
class Database;
}

namespace muster::store {

// A battle as it stands.
struct BattleRecord {
  std::int64_t id = 0;
  std::int64_t step = 0;      // the one that it stands at; those after it were undone
  std::int64_t revision = 0;  // rises with every change, undo included
  std::string origin;         // what it was started from, so that starting it again can resume it
  Json summary;               // for lists
};

// What one action of the player's left.
struct BattleStep {
  Json scenario;  // null unless this step set or changed it
  Json position;
  Json events;
};

// Battles and all their steps, in two tables of a database that may hold more. Use it within a transaction.
class BattleBook {
 public:
  explicit BattleBook(SQLite::Database& database) : database_(&database) {}

  SQLite::Database& database() const { return *database_; }

  // Each summary with its "id" and "updated", the latest first.
  Json list() const;
  // Throws InputError if there is no such battle.
  BattleRecord record(std::int64_t id) const;
  std::optional<std::int64_t> latest_from(const std::string& origin) const;
  std::int64_t last_step(std::int64_t id) const;
  // With the scenario that was in force, and without events.
  BattleStep step(std::int64_t id, std::int64_t number) const;
  // Of the steps after `since`, up to `through`; each gains its "step".
  Json events(std::int64_t id, std::int64_t since, std::int64_t through) const;

  // Returns the new battle's id. It stands at step 0.
  std::int64_t add(const std::string& origin, const Json& summary, const BattleStep& opening);
  // Adds the step after the record's, in place of any that were undone.
  void append(BattleRecord record, const BattleStep& step);
  void stand_at(const BattleRecord& record);
  void remove(std::int64_t id);

  // The odds at a step, kept because they are slow to work out. Null if none are.
  Json odds(std::int64_t id, std::int64_t number) const;
  void keep_odds(const BattleRecord& as_read, std::int64_t number, const Json& odds);

  // All battles, for a campaign's JSON.
  Json dump() const;
  void restore(const Json& dumped);

 private:
  bool has_tables() const;
  void make_tables();
  void insert_step(std::int64_t id, std::int64_t number, const BattleStep& step);

  SQLite::Database* database_;
};

// Runs `work` in one transaction on the book of battles that belong to no campaign.
void with_home_battles(const std::filesystem::path& home, bool writes, const std::function<void(BattleBook&)>& work);

}  // namespace muster::store
