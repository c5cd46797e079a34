#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/command.h"

namespace muster::cli {

// A command line, understood.
struct Invocation {
  const app::Command* command = nullptr;  // null if the line only asked for `help`
  std::string help;
  Json arguments = Json::object();
  bool json = false;
  std::optional<std::filesystem::path> campaign;
  std::optional<std::filesystem::path> upload;
  std::optional<std::filesystem::path> output;
};

// `words` are those after "muster". Reads the files that they name. Throws InputError.
Invocation parse_invocation(std::vector<std::string> words);

}  // namespace muster::cli
