#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "campaign/frame/records.h"

namespace muster::store {

class Database;
class SearchIndex;

inline constexpr std::uint32_t campaign_version = 1;

// One thing that the player did.
struct Action {
  std::int64_t number = 0;  // from 1, which founds the company; 0 if there is no such action
  std::string command;
  std::string summary;
  std::uint64_t seed = 0;
  std::int64_t last_event = 0;
  std::uint64_t state = 0;  // a checksum of all history up to here, which names the state that the action left
};

// A campaign on disk: its history of actions and events, and the records that they fold into.
// Everything after `transaction` must be called within one.
class CampaignFile : public campaign::SavedRecords {
 public:
  enum class Access { read, write };

  // Throws InputError, and leaves the file untouched, if it is missing, foreign or from a newer version.
  explicit CampaignFile(const std::filesystem::path& path);
  ~CampaignFile() override;

  // Makes a campaign whole or not at all, with the history that `fill` gives it in a transaction of its own. Never
  // overwrites.
  static void create(const std::filesystem::path& path, const std::function<void(CampaignFile&)>& fill);

  // All or nothing, and on the disk when it returns. Within another transaction it is simply part of that one.
  void transaction(Access access, const std::function<void()>& work);

  // Runs `work`, and then takes back whatever it wrote.
  void rehearse(const std::function<void()>& work);

  Json read(std::string_view kind, std::string_view id) override;
  std::vector<campaign::Record> scan(std::string_view kind, const campaign::Range& range) override;
  std::vector<campaign::Record> search(std::string_view kind, std::string_view query, std::size_t limit,
                                       std::size_t skip) override;
  std::optional<campaign::Blob> read_blob(std::string_view name) override;
  void write_blob(std::string_view name, std::string_view media_type, std::string_view bytes) override;

  // The last action that is not undone.
  Action head();
  Action action(std::int64_t number);
  // Saves the next action, in place of any that were undone. Only its command, summary and seed are read. If the
  // changes alter nothing, there is no action, and this returns false.
  bool append(Action action, const std::vector<campaign::Change>& changes);
  // Each returns the action concerned, or throws InputError if there is none.
  Action undo();
  Action redo();

  bool is_read_only() const;
  // With all that was appended so far written to it.
  Database& database();

 private:
  explicit CampaignFile(std::unique_ptr<Database> database);
  void point_record(const campaign::Change& change, std::int64_t from_event, std::int64_t to_event);
  void replay(const Action& action, bool backwards);

  std::unique_ptr<Database> database_;
  std::unique_ptr<SearchIndex> index_;
  bool in_transaction_ = false;
  std::vector<std::string> new_blobs_;  // written for the action that is being made
};

// What an event's `checksum` column holds.
std::uint64_t event_checksum(std::string_view kind, std::string_view id, std::string_view value);
// A state id after one more number: an action's seed, or an event's checksum.
std::uint64_t chain_state(std::uint64_t state, std::uint64_t number);

}  // namespace muster::store
