#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace muster::testing {

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(MUSTER_SOURCE_DIR) / relative;
}

std::filesystem::path program_path() { return MUSTER_PROGRAM; }

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "muster-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Sandbox::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Sandbox::read(std::string_view name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
  return bytes.str();
}

ProgramRun Sandbox::run(const std::vector<std::string>& words, std::string_view input) const {
  write(".in", input);
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder_.c_str());
  posix_spawn_file_actions_addopen(&actions, 0, ".in", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, ".out", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, ".err", O_WRONLY | O_CREAT | O_TRUNC, 0600);

  std::vector<std::string> line = {"env", "MUSTER_HOME=" + path("home").string(), MUSTER_PROGRAM};
  line.insert(line.end(), words.begin(), words.end());
  std::vector<char*> pointers;
  pointers.reserve(line.size() + 1);
  for (std::string& word : line) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  pid_t child = 0;
  const int failure = posix_spawnp(&child, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (failure != 0 || waitpid(child, &status, 0) < 0) throw std::runtime_error("cannot run " MUSTER_PROGRAM);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
}

Json Sandbox::json(std::vector<std::string> words, std::string_view input) const {
  words.emplace_back("--json");
  const ProgramRun result = run(words, input);
  if (result.status != 0) throw std::runtime_error("exit " + std::to_string(result.status) + ": " + result.err);
  return Json::parse(result.out);
}

}  // namespace muster::testing
