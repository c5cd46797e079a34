#include "store/library/library.h"

#include "base/base64.h"
#include "store/statement.h"

namespace muster::store {
namespace {

const char* shelf_name(Library::Shelf shelf) { return shelf == Library::Shelf::drafts ? "drafts" : "tabletops"; }

Leaf leaf_in(const SQLite::Statement& row) {
  return {row.getColumn(0).getString(), row.getColumn(1).getInt64(), row.getColumn(2).getString(),
          Json::parse(row.getColumn(3).getString())};
}

}  // namespace

bool Library::is_made() const { return database_->tableExists("library_leaves"); }

void Library::make() {
  database_->exec(R"(
    CREATE TABLE IF NOT EXISTS library_leaves (
      shelf TEXT NOT NULL, id TEXT NOT NULL, revision INTEGER NOT NULL, updated TEXT NOT NULL, content TEXT NOT NULL,
      PRIMARY KEY (shelf, id));
    CREATE TABLE IF NOT EXISTS library_pictures (
      name TEXT NOT NULL, battle TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (name, battle));)");
}

Leaf Library::read(Shelf shelf, const std::string& id) const {
  if (!is_made()) return {id};
  auto row = bound(*database_, "SELECT id, revision, updated, content FROM library_leaves WHERE shelf = ? AND id = ?",
                   shelf_name(shelf), id);
  return row.executeStep() ? leaf_in(row) : Leaf{id};
}

std::vector<Leaf> Library::list(Shelf shelf) const {
  if (!is_made()) return {};
  auto rows =
      bound(*database_, "SELECT id, revision, updated, content FROM library_leaves WHERE shelf = ? ORDER BY 3 DESC",
            shelf_name(shelf));
  std::vector<Leaf> leaves;
  while (rows.executeStep()) leaves.push_back(leaf_in(rows));
  return leaves;
}

void Library::write(Shelf shelf, Leaf& leaf) {
  make();
  bound(*database_, "REPLACE INTO library_leaves VALUES (?, ?, ?, strftime('%Y-%m-%dT%H:%M:%fZ'), ?)",
        shelf_name(shelf), leaf.id, ++leaf.revision, leaf.content.dump())
      .exec();
}

void Library::erase(Shelf shelf, const std::string& id) {
  if (is_made())
    bound(*database_, "DELETE FROM library_leaves WHERE shelf = ? AND id = ?", shelf_name(shelf), id).exec();
}

std::optional<std::string> Library::picture(const std::string& name) const {
  if (!is_made()) return std::nullopt;
  auto row = bound(*database_, "SELECT bytes FROM library_pictures WHERE name = ?", name);
  return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
}

void Library::keep_picture(const std::string& battle, const std::string& name, const std::string& bytes) {
  make();
  bound(*database_, "REPLACE INTO library_pictures VALUES (?, ?, CAST(? AS BLOB))", name, battle, bytes).exec();
}

void Library::drop_picture(const std::string& battle, const std::string& name) {
  bound(*database_, "DELETE FROM library_pictures WHERE name = ? AND battle = ?", name, battle).exec();
}

void Library::forget(const std::string& battle) {
  erase(Shelf::tabletops, battle);
  if (is_made()) bound(*database_, "DELETE FROM library_pictures WHERE battle = ?", battle).exec();
}

Json Library::dump() const {
  Json dumped = {{"leaves", Json::array()}, {"pictures", Json::array()}};
  if (!is_made()) return dumped;
  auto leaves =
      bound(*database_, "SELECT id, revision, updated, content, shelf FROM library_leaves ORDER BY shelf, id");
  while (leaves.executeStep()) {
    const Leaf leaf = leaf_in(leaves);
    dumped["leaves"].push_back({{"shelf", leaves.getColumn(4).getString()},
                                {"id", leaf.id},
                                {"revision", leaf.revision},
                                {"updated", leaf.updated},
                                {"content", leaf.content}});
  }
  auto pictures = bound(*database_, "SELECT name, battle, bytes FROM library_pictures ORDER BY name, battle");
  while (pictures.executeStep()) {
    dumped["pictures"].push_back({{"name", pictures.getColumn(0).getString()},
                                  {"battle", pictures.getColumn(1).getString()},
                                  {"base64", to_base64(pictures.getColumn(2).getString())}});
  }
  return dumped;
}

void Library::restore(const Json& dumped) {
  for (const Json& leaf : dumped.at("leaves")) {
    make();
    bound(*database_, "REPLACE INTO library_leaves VALUES (?, ?, ?, ?, ?)", leaf.at("shelf").get<std::string>(),
          leaf.at("id").get<std::string>(), leaf.at("revision").get<std::int64_t>(),
          leaf.at("updated").get<std::string>(), leaf.at("content").dump())
        .exec();
  }
  for (const Json& picture : dumped.at("pictures")) {
    keep_picture(picture.at("battle"), picture.at("name"), from_base64(picture.at("base64").get<std::string>()));
  }
}

}  // namespace muster::store
