#include "store/battle/book.h"

#include <fmt/format.h>

#include "base/error.h"
#include "store/statement.h"

namespace muster::store {
namespace {

Json json_at(SQLite::Statement& row, int column) { return Json::parse(row.getColumn(column).getString()); }

}  // namespace

bool BattleBook::has_tables() const { return database_->tableExists("battles"); }

void BattleBook::make_tables() {
  database_->exec(R"(
    CREATE TABLE IF NOT EXISTS battles (
      id INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, revision INTEGER NOT NULL, origin TEXT NOT NULL,
      summary TEXT NOT NULL, updated TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')));
    CREATE TABLE IF NOT EXISTS battle_steps (
      battle INTEGER NOT NULL, step INTEGER NOT NULL, has_scenario INTEGER NOT NULL, odds TEXT NOT NULL DEFAULT 'null',
      events TEXT NOT NULL, position TEXT NOT NULL, scenario TEXT NOT NULL, PRIMARY KEY (battle, step));
    CREATE INDEX IF NOT EXISTS battle_scenarios ON battle_steps (battle, step) WHERE has_scenario;)");
}

Json BattleBook::list() const {
  Json battles = Json::array();
  if (!has_tables()) return battles;
  for (auto rows = bound(*database_, "SELECT summary, id, updated FROM battles ORDER BY updated DESC, id DESC");
       rows.executeStep();) {
    battles.push_back(json_at(rows, 0));
    battles.back().update({{"id", rows.getColumn(1).getInt64()}, {"updated", rows.getColumn(2).getString()}});
  }
  return battles;
}

BattleRecord BattleBook::record(std::int64_t id) const {
  if (has_tables()) {
    auto row = bound(*database_, "SELECT step, revision, origin, summary FROM battles WHERE id = ?", id);
    if (row.executeStep()) {
      return {id, row.getColumn(0).getInt64(), row.getColumn(1).getInt64(), row.getColumn(2).getString(),
              json_at(row, 3)};
    }
  }
  throw InputError(fmt::format("there is no battle {}", id), "See which there are: muster battle list");
}

std::optional<std::int64_t> BattleBook::latest_from(const std::string& origin) const {
  if (!has_tables()) return std::nullopt;
  auto row =
      bound(*database_, "SELECT id FROM battles WHERE origin = ? ORDER BY updated DESC, id DESC LIMIT 1", origin);
  return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
}

std::int64_t BattleBook::last_step(std::int64_t id) const {
  auto row = bound(*database_, "SELECT max(step) FROM battle_steps WHERE battle = ?", id);
  row.executeStep();
  return row.getColumn(0).getInt64();
}

BattleStep BattleBook::step(std::int64_t id, std::int64_t number) const {
  auto row = bound(*database_,
                   "SELECT (SELECT scenario FROM battle_steps WHERE battle = ?1 AND step <= ?2 AND has_scenario "
                   "ORDER BY step DESC LIMIT 1), position FROM battle_steps WHERE battle = ?1 AND step = ?2",
                   id, number);
  if (!row.executeStep()) throw InputError(fmt::format("battle {} has no step {}", id, number));
  return {json_at(row, 0), json_at(row, 1)};
}

Json BattleBook::events(std::int64_t id, std::int64_t since, std::int64_t through) const {
  Json events = Json::array();
  auto rows = bound(*database_,
                    "SELECT events, step FROM battle_steps WHERE battle = ? AND step > ? AND step <= ? ORDER BY step",
                    id, since, through);
  while (rows.executeStep()) {
    for (Json& event : json_at(rows, 0)) {
      event["step"] = rows.getColumn(1).getInt64();
      events.push_back(std::move(event));
    }
  }
  return events;
}

void BattleBook::insert_step(std::int64_t id, std::int64_t number, const BattleStep& step) {
  bound(*database_,
        "INSERT INTO battle_steps (battle, step, has_scenario, events, position, scenario) VALUES (?, ?, ?, ?, ?, ?)",
        id, number, step.scenario.is_null() ? 0 : 1, step.events.dump(), step.position.dump(), step.scenario.dump())
      .exec();
}

std::int64_t BattleBook::add(const std::string& origin, const Json& summary, const BattleStep& opening) {
  make_tables();
  bound(*database_, "INSERT INTO battles (step, revision, origin, summary) VALUES (0, 0, ?, ?)", origin, summary.dump())
      .exec();
  const std::int64_t id = database_->getLastInsertRowid();
  insert_step(id, 0, opening);
  return id;
}

void BattleBook::append(BattleRecord record, const BattleStep& step) {
  bound(*database_, "DELETE FROM battle_steps WHERE battle = ? AND step > ?", record.id, record.step).exec();
  insert_step(record.id, ++record.step, step);
  stand_at(record);
}

void BattleBook::stand_at(const BattleRecord& record) {
  bound(*database_,
        "UPDATE battles SET step = ?, summary = ?, revision = revision + 1, updated = strftime('%Y-%m-%dT%H:%M:%fZ') "
        "WHERE id = ?",
        record.step, record.summary.dump(), record.id)
      .exec();
}

void BattleBook::remove(std::int64_t id) {
  record(id);
  bound(*database_, "DELETE FROM battles WHERE id = ?", id).exec();
  bound(*database_, "DELETE FROM battle_steps WHERE battle = ?", id).exec();
}

Json BattleBook::odds(std::int64_t id, std::int64_t number) const {
  auto row = bound(*database_, "SELECT odds FROM battle_steps WHERE battle = ? AND step = ?", id, number);
  return row.executeStep() ? json_at(row, 0) : Json();
}

void BattleBook::keep_odds(const BattleRecord& as_read, std::int64_t number, const Json& odds) {
  bound(*database_,
        "UPDATE battle_steps SET odds = ?1 WHERE battle = ?2 AND step = ?3 AND ?4 = (SELECT revision FROM battles "
        "WHERE id = ?2)",
        odds.dump(), as_read.id, number, as_read.revision)
      .exec();
}

Json BattleBook::dump() const {
  Json battles = Json::array();
  if (!has_tables()) return battles;
  for (auto rows = bound(*database_, "SELECT id, step, revision, origin, summary, updated FROM battles ORDER BY id");
       rows.executeStep();) {
    Json steps = Json::array();
    auto step = bound(*database_, "SELECT scenario, position, events FROM battle_steps WHERE battle = ? ORDER BY step",
                      rows.getColumn(0).getInt64());
    while (step.executeStep()) {
      steps.push_back({{"scenario", json_at(step, 0)}, {"position", json_at(step, 1)}, {"events", json_at(step, 2)}});
    }
    battles.push_back({{"id", rows.getColumn(0).getInt64()},
                       {"step", rows.getColumn(1).getInt64()},
                       {"revision", rows.getColumn(2).getInt64()},
                       {"origin", rows.getColumn(3).getString()},
                       {"summary", json_at(rows, 4)},
                       {"updated", rows.getColumn(5).getString()},
                       {"steps", std::move(steps)}});
  }
  return battles;
}

void BattleBook::restore(const Json& dumped) {
  for (const Json& battle : dumped) {
    make_tables();
    const auto id = battle.at("id").get<std::int64_t>();
    bound(*database_, "INSERT INTO battles VALUES (?, ?, ?, ?, ?, ?)", id, battle.at("step").get<std::int64_t>(),
          battle.at("revision").get<std::int64_t>(), battle.at("origin").get<std::string>(),
          battle.at("summary").dump(), battle.at("updated").get<std::string>())
        .exec();
    std::int64_t number = 0;
    for (const Json& step : battle.at("steps"))
      insert_step(id, number++, {step.at("scenario"), step.at("position"), step.at("events")});
  }
}

void with_home_battles(const std::filesystem::path& home, bool writes, const std::function<void(BattleBook&)>& work) {
  constexpr int application_id = 0x4D757342;  // "MusB"
  constexpr int version = 1;
  constexpr int patience_ms = 20'000;
  const std::filesystem::path path = home / "battles.sqlite";
  if (writes) std::filesystem::create_directories(home);
  const bool nothing_to_read = !writes && !std::filesystem::exists(path);
  try {
    SQLite::Database database(nothing_to_read ? ":memory:" : path.string(),
                              SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patience_ms);
    SQLite::Transaction transaction(
        database, writes ? SQLite::TransactionBehavior::IMMEDIATE : SQLite::TransactionBehavior::DEFERRED);
    if (database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0) {
      if (writes)
        database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version));
    } else if (database.execAndGet("PRAGMA application_id").getInt() != application_id ||
               database.execAndGet("PRAGMA user_version").getInt() > version) {
      throw InputError("this is not a book of battles that this Muster can read",
                       "Upgrade Muster, or move the file away.", {path.string()});
    }
    BattleBook book(database);
    work(book);
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

}  // namespace muster::store
