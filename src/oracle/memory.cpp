#include "oracle/memory.h"

#include <map>

#include "base/text.h"

namespace muster::oracle {
namespace {

constexpr std::int64_t rows_remembered = 1000;

// Enough of a row to tell it from the others.
std::string opening_of(const Row& row) { return row.text().substr(0, 60); }

}  // namespace

Memory::Memory(std::string_view saved) {
  for (const std::string_view line : split(saved, '\n')) {
    if (!line.empty()) last_seen_[std::string(line)] = ++now_;
  }
}

std::int64_t Memory::staleness(const std::vector<const Row*>& rows) const {
  std::int64_t staleness = 0;
  for (const Row* row : rows) {
    const auto seen = last_seen_.find(opening_of(*row));
    if (seen != last_seen_.end()) staleness += std::ssize(seen->first) * std::ssize(seen->first) * seen->second;
  }
  return staleness;
}

void Memory::remember(const std::vector<const Row*>& rows) {
  for (const Row* row : rows) last_seen_[opening_of(*row)] = ++now_;
}

std::string Memory::text() const {
  std::map<std::int64_t, std::string_view> in_order;
  for (const auto& [opening, seen] : last_seen_) {
    if (seen > now_ - rows_remembered) in_order[seen] = opening;
  }
  std::string lines;
  for (const auto& [seen, opening] : in_order) (lines += opening) += '\n';
  return lines;
}

}  // namespace muster::oracle
