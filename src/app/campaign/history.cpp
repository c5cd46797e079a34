

#include "app/campaign/areas.h"
#include "base/text.h"
#include "store/campaign/campaign_file.h"

namespace muster::app::company {
namespace {

using store::CampaignFile;

Json action_json(const store::Action& action) {
  return {{"number", action.number}, {"command", action.command}, {"summary", action.summary}};
}

Reply step_history(const Context& context, const Json& arguments, store::Action (CampaignFile::*step)()) {
  Json reply;
  with_campaign_file(context, true, [&](CampaignFile& file) {
    check_state(file, arguments);
    reply = action_json((file.*step)());
    reply["state"] = state_id(file);
  });
  return {reply};
}

Reply run_history(const Context& context, const Json& arguments) {
  constexpr int most = 10'000;
  const int limit = bounded(arguments, "limit", 20, 1, most);
  Json reply = {{"actions", Json::array()}};
  with_campaign_file(context, false, [&](CampaignFile& file) {
    const std::int64_t head = file.head().number;
    for (std::int64_t number = head + limit; number > std::max<std::int64_t>(0, head - limit); --number) {
      const store::Action action = file.action(number);
      if (action.number == 0) continue;
      reply["actions"].push_back(action_json(action));
      reply["actions"].back()["undone"] = number > head;
    }
    reply["state"] = state_id(file);
  });
  return {reply};
}

std::string show_history(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& action : data["actions"]) {
    const Ink ink = action["undone"] ? Ink::faint : Ink::plain;
    rows.insert(rows.begin(), {with_commas(action["number"]), style(Ink::blue, action.value("command", "")),
                               style(ink, action.value("summary", "") + (action["undone"] ? " (undone)" : ""))});
  }
  return columns(rows);
}

}  // namespace

std::vector<Command> history_commands() {
  return {
      {"undo",
       "Take back the last action",
       {state_parameter},
       [](const Context& context, const Json& arguments) {
         return step_history(context, arguments, &CampaignFile::undo);
       },
       [](const Json& data, const Style& style) {
         return style(Ink::yellow, "Undone: ") + data.value("summary", "") + "\n";
       }},
      {"redo",
       "Do an undone action again, with the same dice",
       {state_parameter},
       [](const Context& context, const Json& arguments) {
         return step_history(context, arguments, &CampaignFile::redo);
       },
       [](const Json& data, const Style& style) {
         return style(Ink::green, "Redone: ") + data.value("summary", "") + "\n";
       }},
      {"history",
       "List the latest actions",
       {{"limit", Takes::integer, "How many (default: 20)"}},
       run_history,
       show_history},
  };
}

}  // namespace muster::app::company
