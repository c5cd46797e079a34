#include "cli/terminal.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "base/text.h"

namespace muster::cli {

app::Style terminal_style() {
  app::Style style;
  if (isatty(STDOUT_FILENO) == 0) return style;
  const char* no_colour = std::getenv("NO_COLOR");
  style.colour = no_colour == nullptr || *no_colour == '\0';
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) style.width = size.ws_col;
  return style;
}

void print(std::string_view text) {
  fmt::print("{}", app::printable(text, terminal_style()));
  if (std::fflush(stdout) != 0) throw fmt::system_error(errno, "cannot write the output");
}

void print_problem(std::string_view text) { fmt::print(stderr, "{}\n", app::printable(text, {})); }

std::stop_token catch_interrupt() {
  // A stop's callbacks may not run in a signal handler, so a thread waits for the signal instead.
  sigset_t interrupt{};
  sigemptyset(&interrupt);
  sigaddset(&interrupt, SIGINT);
  pthread_sigmask(SIG_BLOCK, &interrupt, nullptr);
  std::stop_source source;
  std::thread([source, interrupt]() mutable {
    int caught = 0;
    sigwait(&interrupt, &caught);
    source.request_stop();
    sigwait(&interrupt, &caught);
    std::_Exit(1);
  }).detach();
  return source.get_token();
}

void show_progress(double share_done) {
  constexpr int width = 30;
  if (isatty(STDERR_FILENO) == 0) return;
  fmt::print(stderr, "\r\x1b[K");
  if (share_done < 1)
    fmt::print(stderr, "[{}] {:.0f}%", pad_right(app::bar(share_done, width), width), share_done * 100);
}

}  // namespace muster::cli
