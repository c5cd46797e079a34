#include "campaign/oracle/threads.h"

#include <fmt/format.h>

#include "app/campaign/action.h"
#include "app/oracle/consulting.h"
#include "campaign/annals/links.h"

namespace muster::app::referee {
namespace {

using campaign::Campaign;
using campaign::Thread;

Json list_threads(const Campaign& campaign, const Json& /*arguments*/) { return {{"threads", open_threads(campaign)}}; }

Json add_thread(Campaign& campaign, const Json& arguments) {
  return {{"thread", open_thread(campaign, words_of(arguments, "name"), 0)}};
}

Json add_clock(Campaign& campaign, const Json& arguments) {
  const int segments = bounded(arguments, "segments", 6, 2, campaign::most_segments);
  return {{"thread", open_thread(campaign, words_of(arguments, "name"), segments)}};
}

Json tick(Campaign& campaign, const Json& arguments) {
  const int ticks = bounded(arguments, "by", 1, -campaign::most_segments, campaign::most_segments);
  return {{"thread", tick_clock(campaign, find_thread(campaign, words_of(arguments, "name")), ticks)}};
}

Json finish_thread(Campaign& campaign, const Json& arguments) {
  close_thread(campaign, find_thread(campaign, words_of(arguments, "name")), arguments.value("outcome", ""));
  return {};
}

std::string show_threads(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Thread& thread : data["threads"].get<std::vector<Thread>>()) {
    std::string clock;
    for (int i = 0; i < thread.segments; ++i) clock += i < thread.filled ? "●" : "○";
    if (thread.segments > 0) clock += fmt::format(" {} of {}", thread.filled, thread.segments);
    rows.push_back({std::to_string(thread.number), campaign::without_links(thread.name),
                    style(thread.filled == thread.segments ? Ink::red : Ink::yellow, clock)});
  }
  return rows.empty() ? "Nothing is open. Start something with `thread open` or `clock start`.\n" : columns(rows);
}

}  // namespace

std::vector<Command> thread_commands() {
  const Parameter fresh{"name", Takes::texts, "What it is about", Given::position};
  const Parameter known{"name", Takes::texts, "Its number, or some of its name", Given::position};
  const Parameter outcome{"outcome", Takes::text, "How it ended"};
  return {campaign_view("threads", "List the open threads and clocks", {}, list_threads, show_threads),
          campaign_action("thread open", "Note some unfinished business", {fresh}, add_thread),
          campaign_action("thread close", "Close a thread", {known, outcome}, finish_thread),
          campaign_action("clock start", "Start a progress clock",
                          {fresh, {"segments", Takes::integer, "How many ticks fill it; 6 if not given"}}, add_clock),
          campaign_action("clock tick", "Move a clock on",
                          {known, {"by", Takes::integer, "How many segments; negative to wind it back"}}, tick),
          campaign_action("clock stop", "Put a clock away", {known, outcome}, finish_thread)};
}

}  // namespace muster::app::referee
