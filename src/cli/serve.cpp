#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <thread>

#include "base/error.h"
#include "cli/front_commands.h"
#include "cli/terminal.h"
#include "server/guards.h"
#include "server/listener.h"
#include "server/qr_code.h"
#include "server/site.h"

namespace muster::cli {
namespace {

// The address is printed as well, so a machine without a browser loses nothing.
void open_in_browser(std::string address) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  }
  // In a session of its own, the browser outlives the Ctrl-C that ends Muster.
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  posix_spawnattr_setsigmask(&apart, &no_signals);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), &quiet, &apart, words.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  }
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&quiet);
}

std::optional<int> asked_port(const Json& arguments) {
  if (!arguments.contains("port")) return std::nullopt;
  const auto port = arguments["port"].get<std::int64_t>();
  if (port < 0 || port > 65535) throw InputError("--port must be from 0 to 65535");
  return static_cast<int>(port);
}

app::Reply serve(const app::Context& context, const Json& arguments) {
  if (context.campaign && !std::filesystem::exists(*context.campaign)) {
    throw InputError("there is no such campaign", "Start one with: muster new FILE --company NAME",
                     {context.campaign->string()});
  }
  const bool lan = arguments.value("lan", false);
  const server::Listener listener(asked_port(arguments), lan);
  const auto host = [&](std::string_view name) {
    return listener.port() == 80 ? std::string(name) : fmt::format("{}:{}", name, listener.port());
  };
  server::SiteSettings settings{.home = context.home,
                                .campaign = context.campaign,
                                .token = server::fresh_token(),
                                .ticket = server::fresh_token(),
                                .hosts = {host("127.0.0.1"), host("localhost")}};
  const std::string_view route = context.campaign ? "#/campaign/_" : "";
  const auto address = [&](std::string_view name) {
    return fmt::format("http://{}/?token={}{}", host(name), settings.token, route);
  };

  fmt::print("{}\n", address("127.0.0.1"));
  std::fflush(stdout);
  for (const std::string& name : lan ? server::lan_addresses() : std::vector<std::string>()) {
    settings.hosts.push_back(host(name));
    fmt::print("{}\n{}", address(name), isatty(STDOUT_FILENO) != 0 ? server::qr_code(address(name)) : "");
  }
  std::fflush(stdout);
  if (lan) print_problem("Anyone on this network who has the address can play. It is not encrypted.");
  print_problem("Muster is ready at the address above. Every step is saved as you play; Ctrl-C stops it.");
  if (!arguments.value("no_open", false)) {
    open_in_browser(fmt::format("http://{}/?ticket={}{}", host("127.0.0.1"), settings.ticket, route));
  }

  server::Site site(settings);
  listener.run([&](const server::Request& request) { return site.answer(request); }, settings.limits, context.stop);
  return {Json::object()};
}

}  // namespace

std::vector<app::Command> serve_commands() {
  using app::Takes;
  return {{.name = "serve",
           .summary = "Open the page in your browser (the same as no command at all)",
           .parameters = {{"port", Takes::integer, "Listen on this port, and fail if it is taken; 0 is any"},
                          {"no_open", Takes::flag, "Only print the address"},
                          {"lan", Takes::flag, "Also serve your home network, with a QR code for a tablet"}},
           .run = serve,
           .fronts = app::Fronts::terminal,
           .stops_itself = true}};
}

}  // namespace muster::cli
