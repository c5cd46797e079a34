#include "store/campaign/check.h"

#include <fmt/format.h>

#include <unordered_map>

#include "store/campaign/database.h"

namespace muster::store {
namespace {

// For each record, by a checksum of its key, the event that holds its value.
using Fold = std::unordered_map<std::uint64_t, std::int64_t>;

std::uint64_t fold_key(std::string_view kind, std::string_view id) { return event_checksum(kind, "\n", id); }

void compare_records(Database& database, const Fold& fold) {
  std::size_t records = 0;
  for (Rows row = database.query("SELECT kind, id, event FROM records"); row.next(); ++records) {
    const auto folded = fold.find(fold_key(row.text(0), row.text(1)));
    if (folded == fold.end() || folded->second != row.number(2)) {
      throw database.damaged(fmt::format("its {} \"{}\" disagrees with its history", row.text(0), row.text(1)));
    }
  }
  if (records != fold.size()) throw database.damaged("its state lacks records that its history made");
}

}  // namespace

void check_history(CampaignFile& file) {
  Database& database = file.database();
  database.check_structure(true);
  const std::int64_t head = file.head().number;
  if (head == 0) throw database.damaged("its last action is missing");

  Fold fold;
  Action last;
  Rows event = database.query("SELECT number, kind, id, value, previous, checksum FROM events ORDER BY number");
  for (Action action = file.action(1); action.number != 0; action = file.action(action.number + 1)) {
    const auto fault = [&] {
      return database.damaged(fmt::format("action {} does not match its checksum", action.number));
    };
    std::uint64_t state = chain_state(last.state, action.seed);
    for (std::int64_t number = last.last_event + 1; number <= action.last_event; ++number) {
      if (!event.next() || event.number(0) != number) throw fault();
      const std::string value = event.text(3);
      const std::uint64_t checksum = event_checksum(event.text(1), event.text(2), value);
      const auto record = fold.try_emplace(fold_key(event.text(1), event.text(2)), 0).first;
      if (checksum != static_cast<std::uint64_t>(event.number(5)) || record->second != event.number(4)) throw fault();
      state = chain_state(state, checksum);
      record->second = number;
      if (value == "null") fold.erase(record);
    }
    if (state != action.state) throw fault();
    if (action.number == head) compare_records(database, fold);
    last = action;
  }
  if (last.number < head || event.next()) throw database.damaged("an action is missing from its history");
  for (Rows blob = database.query("SELECT name FROM blobs"); blob.next();) file.read_blob(blob.text(0));
  // FTS5 checks its index through an INSERT, which changes nothing but needs the right to write.
  if (!file.is_read_only()) database.run("INSERT INTO search (search) VALUES ('integrity-check')");
}

}  // namespace muster::store
