#include "store/annals/vault_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <system_error>

#include "base/error.h"
#include "base/json.h"
#include "store/files.h"

namespace muster::store {
namespace {

namespace fs = std::filesystem;

// Names each file that the last export wrote, with its fingerprint. Obsidian hides names that begin with a dot.
constexpr const char* manifest_name = ".muster-export.json";

std::string fingerprint(std::string_view bytes) {
  return fmt::format("{}-{:x}", bytes.size(), std::hash<std::string_view>()(bytes));
}

// Empty for anything but a plain file, which therefore is never taken for ours.
std::string fingerprint_on_disk(const fs::path& path) {
  constexpr std::uintmax_t largest_of_ours = 500'000'000;
  if (!fs::is_regular_file(fs::symlink_status(path)) || fs::file_size(path) > largest_of_ours) return {};
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return fingerprint(bytes.view());
}

Json read_manifest(const fs::path& folder) {
  const Json manifest = Json::parse(std::ifstream(folder / manifest_name), nullptr, false);
  return manifest.is_object() ? manifest : Json::object();
}

// Whether the way from the vault to the file leads only through real folders within it.
bool stays_inside(const fs::path& folder, const fs::path& name) {
  fs::path walked = folder;
  return name.is_relative() && std::ranges::all_of(name.parent_path(), [&](const fs::path& step) {
           const auto status = fs::symlink_status(walked /= step);
           return step != ".." && (fs::is_directory(status) || !fs::exists(status));
         });
}

// Not synchronised with the disk: a vault is thousands of files, and can be exported again.
void write_plainly(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  fs::remove(path);
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) {
    const int cause = errno;
    fs::remove(path);
    throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
  }
}

std::string name_beside(const fs::path& name, int attempt) {
  const std::string number = attempt > 1 ? fmt::format(" {}", attempt) : "";
  return name.parent_path() /
         fmt::format("{} (from Muster{}){}", name.stem().string(), number, name.extension().string());
}

void check_vault_folder(const fs::path& folder, const std::map<std::string, std::string>& files) {
  if (folder.empty() || (fs::exists(folder) && !fs::is_directory(folder))) {
    throw InputError("this is not a folder", "Name a folder, new or old, for the vault.", {folder.string()});
  }
  for (const auto& [name, bytes] : files) {
    if (stays_inside(folder, name)) continue;
    throw InputError("the vault needs a folder of this name, and this is a file or a link",
                     "Move it away, or export to another folder.", {(folder / name).parent_path().string()});
  }
}

}  // namespace

VaultReport write_vault(const fs::path& folder, const std::map<std::string, std::string>& files) {
  check_vault_folder(folder, files);
  const Json earlier = read_manifest(folder);
  Json manifest = Json::object();
  VaultReport report;
  for (const auto& [wanted, bytes] : files) {
    const std::string ours = fingerprint(bytes);
    for (int attempt = 0;; ++attempt) {
      const std::string name = attempt == 0 ? wanted : name_beside(wanted, attempt);
      if (attempt > 0 && files.contains(name)) continue;
      const bool taken = fs::exists(fs::symlink_status(folder / name));
      const std::string found = taken ? fingerprint_on_disk(folder / name) : "";
      if (taken && found != ours && earlier.value(name, Json()) != found) continue;
      if (found != ours) write_plainly(folder / name, bytes);
      if (attempt > 0) report.set_beside[wanted] = name;
      manifest[name] = ours;
      ++report.written;
      break;
    }
  }
  for (const auto& [name, was] : earlier.items()) {
    if (manifest.contains(name) || !stays_inside(folder, name)) continue;
    const std::string found = fingerprint_on_disk(folder / name);
    if (!found.empty() && was == found && fs::remove(folder / name)) ++report.removed;
  }
  write_whole(folder / manifest_name, manifest.dump(1));
  return report;
}

}  // namespace muster::store
