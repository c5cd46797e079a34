#include "store/map/vips.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "base/text.h"
#include "store/files.h"

namespace muster::store {
namespace {

pid_t spawn_tool(std::vector<std::string>& words, int output) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  pid_t child = 0;
  const int fault = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return fault == 0 ? child : -1;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "muster-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

ToolRun run_image_tool(std::vector<std::string> words, const std::function<void(std::string_view)>& watch,
                       const std::stop_token& stop) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  const pid_t child = spawn_tool(words, ends[1]);
  close(ends[1]);
  if (child < 0) {
    close(ends[0]);
    throw std::runtime_error(fmt::format("cannot run {}. Install the packages libvips-tools and webp.", words.front()));
  }
  ToolRun run;
  {
    const std::stop_callback on_stop(stop, [child] { kill(child, SIGKILL); });
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = read(ends[0], block.data(), block.size())) != 0;) {
      if (count < 0 && errno != EINTR) break;
      run.output.append(block.data(), std::max<ssize_t>(count, 0));
      if (watch) watch(run.output);
    }
  }
  close(ends[0]);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (stop.stop_requested()) throw std::runtime_error("stopped, and nothing was changed");
  if (WIFSIGNALED(status)) throw std::runtime_error(words.front() + " was killed, perhaps for want of memory");
  run.succeeded = WEXITSTATUS(status) == 0;
  return run;
}

std::string read_bytes(const std::filesystem::path& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw std::runtime_error("cannot read " + path.string());
  }
  return bytes;
}

std::string png_of_svg(std::string_view svg, double scale) {
  const ScratchFolder scratch;
  write_whole(scratch / "map.svg", svg);
  const ToolRun run = run_image_tool({"vips", "svgload", scratch / "map.svg", scratch / "map.png", "--unlimited",
                                      "--scale", fmt::format("{}", scale)});
  if (!run.succeeded) throw std::runtime_error(fmt::format("cannot draw the PNG: {}", trim(run.output)));
  return read_bytes(scratch / "map.png");
}

}  // namespace muster::store
