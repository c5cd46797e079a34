#include "store/files.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <system_error>

#include "base/text.h"

namespace muster::store {
namespace {

using OpenFile = std::unique_ptr<std::FILE, decltype(&std::fclose)>;

}  // namespace

std::string read_text(const std::filesystem::path& path, std::size_t most_bytes) {
  const Place place{path.string()};
  const auto unreadable = [&] {
    return InputError(fmt::format("cannot read it: {}", std::strerror(errno)), "Check the name and folder.", place);
  };
  const auto too_large = [&] {
    return InputError(fmt::format("it is over the limit of {} bytes", with_commas(most_bytes)), {}, place);
  };
  // Standard input cannot be opened by name when it is a socket, as Node's child processes have it.
  const OpenFile file(path == "/dev/stdin" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"),
                      std::fclose);
  if (!file) throw unreadable();
  const std::size_t size = std::filesystem::is_regular_file(path) ? std::filesystem::file_size(path) : 0;
  if (size > most_bytes) throw too_large();

  std::string bytes;
  bytes.reserve(size);
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw unreadable();
    if (bytes.size() > most_bytes) throw too_large();
  }
  try {
    bytes.erase(0, bytes.size() - utf8_text(bytes).size());
    return bytes;
  } catch (const InputError& error) {
    throw error.at(place);
  }
}

void write_whole(const std::filesystem::path& path, std::string_view bytes) {
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
  const std::filesystem::path draft = path.parent_path() / fmt::format(".muster-{}.draft", gettid());
  const OpenFile file(std::fopen(draft.c_str(), "wb"), std::fclose);
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0 ||
      fsync(fileno(file.get())) != 0 || std::rename(draft.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    std::remove(draft.c_str());
    throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
  }
}

std::filesystem::path default_home() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value == nullptr ? "" : value);
  };
  if (auto home = variable("MUSTER_HOME"); !home.empty()) return home;
  if (const auto data = variable("XDG_DATA_HOME"); !data.empty()) return data / "muster";
  return variable("HOME") / ".local/share/muster";
}

}  // namespace muster::store
