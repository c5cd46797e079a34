#include <fmt/format.h>

#include "app/campaign/action.h"
#include "base/cutting.h"
#include "base/text.h"
#include "cli/front_commands.h"
#include "cli/invocation.h"
#include "store/files.h"

namespace muster::cli {
namespace {

void run_batch_line(std::string_view line, app::Context context) {
  constexpr std::size_t longest_batch_line = 200'000;
  if (line.size() > longest_batch_line)
    throw InputError("the line is over the limit of " + counted(longest_batch_line, "byte"));
  std::vector<std::string> words = split_words(line);
  if (!words.empty() && words.front() == "muster") words.erase(words.begin());
  const Invocation invocation = parse_invocation(std::move(words));
  if (invocation.command == nullptr) throw InputError("this is not a whole command");
  const app::Command& command = *invocation.command;
  if (app::find_command(command.name) == nullptr || command.name == "new" || command.name == "import json" ||
      invocation.output) {
    throw InputError(fmt::format("`{}` cannot be part of a batch, which could not take it back", command.name));
  }
  if (invocation.campaign && invocation.campaign != context.campaign) throw InputError("a batch works on one campaign");
  context.upload = invocation.upload;
  app::call(command, context, invocation.arguments);
}

app::Reply run_batch(const app::Context& context, const Json& /*arguments*/) {
  app::campaign_path(context);
  // All is read first, so that a slow pipe does not keep the page waiting for the campaign.
  const std::string script = store::read_text("/dev/stdin");
  int commands = 0;
  app::with_campaign_file(context, true, [&](store::CampaignFile& file) {
    app::Context within = context;
    within.batch = &file;
    int number = 0;
    for (std::string_view rest = script; !rest.empty();) {
      const std::string_view line = trim(take_line(rest));
      ++number;
      if (line.empty() || line.starts_with('#')) continue;
      try {
        run_batch_line(line, within);
      } catch (const InputError& error) {
        const std::string mend = error.mend() + (error.mend().empty() ? "" : " ") + "Nothing in the batch was done.";
        throw InputError(InputError(error.what(), {}, error.place()).describe(), mend, {"standard input", number});
      }
      ++commands;
    }
  });
  return {{{"commands", commands}}};
}

}  // namespace

std::vector<app::Command> batch_commands() {
  return {{"batch",
           "Run commands from standard input, one a line: all or nothing",
           {},
           run_batch,
           [](const Json& data, const app::Style&) {
             return fmt::format("Done: {}.\n", counted(data["commands"], "command"));
           },
           app::Fronts::terminal}};
}

}  // namespace muster::cli
