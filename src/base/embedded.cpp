#include "base/embedded.h"

#include <algorithm>

namespace muster {

std::span<const EmbeddedFile> embedded_files(std::string_view prefix) {
  const auto start_of_name = [&](const EmbeddedFile& file) { return file.name.substr(0, prefix.size()); };
  return std::ranges::equal_range(all_embedded_files(), prefix, {}, start_of_name);
}

std::optional<std::string_view> embedded_file(std::string_view name) {
  const auto files = embedded_files(name);
  if (files.empty() || files.front().name != name) return std::nullopt;
  return files.front().bytes;
}

}  // namespace muster
