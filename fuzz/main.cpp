// libFuzzer's way in. MUSTER_FUZZ_TARGET names the target; scripts/fuzz sets it.
#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <set>
#include <string>

#include "targets.h"

// An exception leaves the process sound, so the first input to raise each kind is kept and the search goes on.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT(*-identifier-naming)
  constexpr std::size_t telling_length = 64;
  static const char* const target = std::getenv("MUSTER_FUZZ_TARGET");
  static std::set<std::string> kinds;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  try {
    muster::fuzz::run_target(target == nullptr ? "" : target, bytes);
  } catch (const std::exception& error) {
    const std::string kind = std::string(error.what()).substr(0, telling_length);
    if (!kinds.insert(kind).second) return 0;
    const std::string name = fmt::format("fault-{:x}", std::hash<std::string>()(kind));
    std::ofstream(name, std::ios::binary) << bytes;
    fmt::print(stderr, "{}: {}\n", name, error.what());
  }
  return 0;
}
