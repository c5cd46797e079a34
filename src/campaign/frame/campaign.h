#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "campaign/frame/records.h"
#include "dice/generator.h"
#include "oracle/table.h"

namespace muster::campaign {

// The default rules of one section, such as "company".
using DefaultRules = const Json& (*)(std::string_view section);

// The campaign as one action or view sees it: the saved records, read only when asked for, under the changes so far.
class Campaign {
 public:
  Campaign(SavedRecords& saved, DefaultRules defaults, std::uint64_t seed = 0)
      : saved_(&saved), default_rules_(defaults), dice_(seed) {}

  // Null if there is no such record.
  Json get(std::string_view kind, std::string_view id) const;
  std::vector<Record> scan(std::string_view kind, const Range& range = {}) const;
  void put(std::string_view kind, std::string_view id, Json value);
  void erase(std::string_view kind, std::string_view id) { put(kind, id, nullptr); }
  // 1, 2, 3 and so on, for each counter.
  std::int64_t next_number(std::string_view counter);

  // For search and blobs. It does not see this action's changes.
  SavedRecords& saved() const { return *saved_; }
  dice::Generator& dice() { return dice_; }
  // The random tables. Roll on them through campaign/oracle/consult.h.
  void use_tables(oracle::Tables& tables) { tables_ = &tables; }
  bool has_tables() const { return tables_ != nullptr; }
  oracle::Tables& tables() const { return has_tables() ? *tables_ : throw std::logic_error("no tables are in use"); }

  // A section's defaults under the house rules. The reference lasts until those house rules change.
  const Json& rules(std::string_view section) const;
  const Json& default_rules(std::string_view section) const { return default_rules_(section); }

  // Runs `attempt`, and takes back all that it changed and rolled unless it returns true.
  bool tentatively(const std::function<bool()>& attempt);

  // Whether this action has written the record.
  bool has_changed(std::string_view kind, std::string_view id) const;
  // What this action has written, of one kind or of all, in order of kind and id.
  std::vector<Change> changes(std::string_view kind = {}) const;

 private:
  using Key = std::pair<std::string, std::string>;

  SavedRecords* saved_;
  DefaultRules default_rules_;
  dice::Generator dice_;
  oracle::Tables* tables_ = nullptr;
  std::map<Key, Json> changed_;
  int attempts_open_ = 0;
  std::vector<std::pair<Key, std::optional<Json>>> overwritten_;           // by the open attempts, oldest first
  mutable std::map<std::string, std::optional<Json>, std::less<>> rules_;  // no value: the defaults stand
};

// The kind of record that holds a section's house rules, as a JSON merge patch on its defaults.
inline constexpr std::string_view house_rules_kind = "house rules";

}  // namespace muster::campaign
