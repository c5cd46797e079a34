#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace muster::store {

struct VaultReport {
  int written = 0;
  int removed = 0;
  // Each file of the player's that stood in the way, and the name that ours took instead.
  std::map<std::string, std::string> set_beside;
};

// Brings the folder up to date with `files`, which are bytes by relative name. A file is replaced or removed only if it
// is, byte for byte, what an earlier export left there. Throws InputError if the folder cannot hold a vault.
VaultReport write_vault(const std::filesystem::path& folder, const std::map<std::string, std::string>& files);

}  // namespace muster::store
