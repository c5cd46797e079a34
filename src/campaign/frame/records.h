#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

// A campaign's state is JSON records, keyed by kind and id. Ids sort as bytes, so a well-chosen id is an index.
namespace muster::campaign {

struct Record {
  std::string id;
  Json value;
};

// A stretch of one kind's ids.
struct Range {
  std::string prefix;
  std::string after;   // only ids above this one, if given
  std::string before;  // only ids below this one, if given
  bool descending = false;
  std::size_t limit = std::numeric_limits<int>::max();

  // The ids in range are those from `least` up to, but without, `end`.
  std::string least() const;
  std::string end() const;
};

// What an action did to one record. A null value erases it.
struct Change {
  std::string kind;
  std::string id;
  Json value;
};

struct Blob {
  std::string media_type;
  std::string bytes;
};

// The state as it was saved. This base holds nothing, which suits a campaign that lives only in memory.
class SavedRecords {
 public:
  virtual ~SavedRecords() = default;

  virtual Json read(std::string_view /*kind*/, std::string_view /*id*/) { return {}; }
  virtual std::vector<Record> scan(std::string_view /*kind*/, const Range& /*range*/) { return {}; }

  // Records that hold every word of the query, or words that begin so, whatever their case and accents; the last
  // written first. A record can be found if it has a string "text"; its "name" and "reading" are searched too.
  virtual std::vector<Record> search(std::string_view /*kind*/, std::string_view /*query*/, std::size_t /*limit*/,
                                     std::size_t /*skip*/) {
    return {};
  }

  // A blob never changes, so its name should come from its content. Records refer to it by that name.
  virtual std::optional<Blob> read_blob(std::string_view /*name*/) { return {}; }
  virtual void write_blob(std::string_view /*name*/, std::string_view /*media_type*/, std::string_view /*bytes*/) {}
};

// Text that sorts as the number does, for use in an id. Negative numbers are allowed.
std::string order_key(std::int64_t number);

// 64-bit FNV-1a, which can be chained through `so_far`. It tells accidents apart, not forgeries.
std::uint64_t checksum(std::string_view bytes, std::uint64_t so_far = 0xcbf29ce484222325);

}  // namespace muster::campaign

// Defines a struct's to_json and from_json, which its header declares. A missing key keeps its default.
#define MUSTER_RECORD(Type, ...)                                                            \
  void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {                        \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))                \
  }                                                                                         \
  void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) {                      \
    const Type nlohmann_json_default_obj{};                                                 \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM_WITH_DEFAULT, __VA_ARGS__)) \
  }
