#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace muster::testing {

// A path in the checkout.
std::filesystem::path source_path(std::string_view relative);
std::filesystem::path program_path();

struct ProgramRun {
  int status = 0;
  std::string out;
  std::string err;
};

// A scratch folder that is the working folder and the home of the programs run in it.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  std::filesystem::path path(std::string_view name = "") const { return folder_ / name; }
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;

  // Runs the built program with these words and this standard input.
  ProgramRun run(const std::vector<std::string>& words, std::string_view input = "") const;
  // Adds --json, and throws unless the program succeeds.
  Json json(std::vector<std::string> words, std::string_view input = "") const;

 private:
  std::filesystem::path folder_;
};

}  // namespace muster::testing
