#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/json.h"

namespace SQLite {
class Database;
}

namespace muster::store {

// A JSON document that the page keeps: a draft scenario, or how a battle's table is dressed.
struct Leaf {
  std::string id;
  std::int64_t revision = 0;  // 0 if it was never written
  std::string updated;        // ISO 8601, in UTC
  Json content = Json::object();
};

// What the page keeps beside the battles and no rule reads, in two tables of the battles' own database.
// Use it within a transaction.
class Library {
 public:
  enum class Shelf { drafts, tabletops };

  explicit Library(SQLite::Database& database) : database_(&database) {}

  Leaf read(Shelf shelf, const std::string& id) const;
  std::vector<Leaf> list(Shelf shelf) const;
  // Saves the leaf as its next revision.
  void write(Shelf shelf, Leaf& leaf);
  void erase(Shelf shelf, const std::string& id);

  std::optional<std::string> picture(const std::string& name) const;
  void keep_picture(const std::string& battle, const std::string& name, const std::string& bytes);
  void drop_picture(const std::string& battle, const std::string& name);

  // Removes a battle's dressing and pictures.
  void forget(const std::string& battle);

  // Everything, for a campaign's JSON.
  Json dump() const;
  void restore(const Json& dumped);

 private:
  bool is_made() const;
  void make();

  SQLite::Database* database_;
};

}  // namespace muster::store
