#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace muster {

// A file built into the program, named like "data/rules.toml", "examples/duel.toml" or "page/index.html".
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

// Sorted by name. The build generates this function.
std::span<const EmbeddedFile> all_embedded_files();

std::span<const EmbeddedFile> embedded_files(std::string_view prefix);
std::optional<std::string_view> embedded_file(std::string_view name);

}  // namespace muster
