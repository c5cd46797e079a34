#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "oracle/table.h"

namespace muster::oracle {

// The rows that have come up lately, so that a generator can prefer a result that the player has not just read.
class Memory {
 public:
  Memory() = default;
  // From what text() gave.
  explicit Memory(std::string_view saved);

  // 0 if none of the rows is remembered. Long and recent ones count most.
  std::int64_t staleness(const std::vector<const Row*>& rows) const;
  void remember(const std::vector<const Row*>& rows);
  // The latest rows, one a line, oldest first.
  std::string text() const;

 private:
  std::unordered_map<std::string, std::int64_t> last_seen_;
  std::int64_t now_ = 0;
};

}  // namespace muster::oracle
