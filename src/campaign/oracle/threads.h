#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/frame/campaign.h"

namespace muster::campaign {

// Unfinished business. One with segments is a progress clock.
struct Thread {
  std::int64_t number = 0;
  std::string name;
  int segments = 0;
  int filled = 0;
};

void to_json(Json& json, const Thread& thread);
void from_json(const Json& json, Thread& thread);

inline constexpr int most_segments = 24;

// Oldest first.
std::vector<Thread> open_threads(const Campaign& campaign);
// By its number, its name, or words that only its name holds. Throws InputError.
Thread find_thread(const Campaign& campaign, std::string_view typed);

// Each writes a line in the annals.
Thread open_thread(Campaign& campaign, std::string_view name, int segments);
// `ticks` may be negative. The clock stops at empty and at full.
Thread tick_clock(Campaign& campaign, Thread clock, int ticks);
void close_thread(Campaign& campaign, const Thread& thread, std::string_view outcome);

}  // namespace muster::campaign
