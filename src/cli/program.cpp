#include "cli/program.h"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "base/error.h"
#include "cli/invocation.h"
#include "cli/terminal.h"
#include "store/files.h"

namespace muster::cli {
namespace {

// Returns whether a file went to standard output, which then has no room for anything else.
bool deliver_files(const Invocation& invocation, const app::Reply& reply) {
  for (const app::ReplyFile& file : reply.files) {
    if (invocation.output) {
      store::write_whole(*invocation.output, file.bytes);
    } else if (!invocation.json) {
      // Text for a terminal must not drive it; a file for a pipe must arrive whole.
      const bool shown = file.media_type == "text/markdown" || isatty(STDOUT_FILENO) != 0;
      fmt::print("{}", shown ? app::printable(file.bytes, {}) : file.bytes);
      return true;
    }
  }
  return false;
}

void check_output(const Invocation& invocation) {
  if (!invocation.output || !std::filesystem::exists(*invocation.output)) return;
  std::error_code no_campaign;
  if (invocation.output->extension() == ".muster" ||
      std::filesystem::equivalent(*invocation.output, invocation.campaign.value_or(""), no_campaign)) {
    throw InputError("this is a campaign, and would be overwritten", "Name another file to write.",
                     {invocation.output->string()});
  }
}

void run_invocation(const Invocation& invocation) {
  if (invocation.command == nullptr) return print(invocation.help);
  check_output(invocation);
  const app::Command& command = *invocation.command;
  const app::Context context{.home = store::default_home(),
                             .campaign = invocation.campaign,
                             .upload = invocation.upload,
                             .stop = command.stops_itself ? catch_interrupt() : std::stop_token(),
                             .progress = show_progress,
                             .reads_paths = true,
                             .wants_json = invocation.json};
  const app::Reply reply = app::call(command, context, invocation.arguments);
  if (reply.data.contains("warnings")) {
    for (const Json& warning : reply.data["warnings"]) print_problem("warning: " + warning.get<std::string>());
  }
  if (deliver_files(invocation, reply)) return;
  if (invocation.json) {
    fmt::print("{}\n", reply.data.dump());
  } else if (command.show != nullptr) {
    print(command.show(reply.data, terminal_style()));
  }
}

}  // namespace

int run_program(std::vector<std::string> words) {
  // A file that outgrows the user's limit is then a failed write, which is reported and taken back.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    run_invocation(parse_invocation(std::move(words)));
    print("");
    return 0;
  } catch (const InputError& error) {
    print_problem("muster: " + error.describe());
    return 2;
  } catch (const std::exception& error) {
    print_problem(fmt::format("muster: {}", error.what()));
    return 1;
  }
}

}  // namespace muster::cli
