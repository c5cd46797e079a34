#include "campaign/oracle/threads.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

constexpr std::string_view thread_kind = "thread";
constexpr std::size_t longest_thread_name = 300;

void write_of_thread(Campaign& campaign, std::string text) {
  if (text.find_last_of(".!?") != text.size() - 1) text += '.';
  record_line(campaign, {.topic = "thread", .text = std::move(text)});
}

}  // namespace

MUSTER_RECORD(Thread, number, name, segments, filled)

std::vector<Thread> open_threads(const Campaign& campaign) {
  std::vector<Thread> threads;
  for (const Record& record : campaign.scan(thread_kind)) threads.push_back(record.value.get<Thread>());
  return threads;
}

Thread find_thread(const Campaign& campaign, std::string_view typed) {
  const std::string wanted = fold(trim(typed));
  std::vector<Thread> holding;
  std::vector<std::string> names;
  for (const Thread& thread : open_threads(campaign)) {
    if (parse_integer(wanted) == thread.number || fold(thread.name) == wanted) return thread;
    if (!parse_integer(wanted) && fold(thread.name).find(wanted) != std::string::npos) holding.push_back(thread);
    names.push_back(thread.name);
  }
  if (holding.empty() || wanted.empty()) throw unknown_word("thread or clock", typed, names);
  if (holding.size() == 1) return holding[0];
  throw InputError(fmt::format("\"{}\" could be \"{}\" or \"{}\"", typed, holding[0].name, holding[1].name),
                   "Give more of its name, or its number.");
}

Thread open_thread(Campaign& campaign, std::string_view name, int segments) {
  if (name.empty() || name.size() > longest_thread_name) {
    throw InputError(fmt::format("a thread or clock needs a name of at most {} bytes", longest_thread_name));
  }
  for (const Thread& thread : open_threads(campaign)) {
    if (fold(thread.name) == fold(name)) throw InputError(fmt::format("\"{}\" is already open", thread.name));
  }
  Thread thread{campaign.next_number(thread_kind), std::string(name), segments};
  campaign.put(thread_kind, order_key(thread.number), thread);
  write_of_thread(campaign, segments == 0 ? fmt::format("A thread opens: {}", name)
                                          : fmt::format("A clock of {} starts: {}", segments, name));
  return thread;
}

Thread tick_clock(Campaign& campaign, Thread clock, int ticks) {
  if (clock.segments == 0) throw InputError(fmt::format("\"{}\" is a thread, not a clock", clock.name));
  const int filled = std::clamp(clock.filled + ticks, 0, clock.segments);
  if (filled == clock.filled) {
    throw InputError(fmt::format("\"{}\" already stands at {} of {}", clock.name, filled, clock.segments));
  }
  clock.filled = filled;
  campaign.put(thread_kind, order_key(clock.number), clock);
  write_of_thread(campaign, filled == clock.segments
                                ? fmt::format("A clock is full: {}", clock.name)
                                : fmt::format("A clock stands at {} of {}: {}", filled, clock.segments, clock.name));
  return clock;
}

void close_thread(Campaign& campaign, const Thread& thread, std::string_view outcome) {
  campaign.erase(thread_kind, order_key(thread.number));
  write_of_thread(campaign, fmt::format("{}: {}{}{}", thread.segments == 0 ? "A thread closes" : "A clock stops",
                                        thread.name, outcome.empty() ? "" : " — ", outcome));
}

}  // namespace muster::campaign
