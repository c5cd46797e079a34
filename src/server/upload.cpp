#include "server/upload.h"

#include <fcntl.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>

#include "server/descriptor.h"

namespace muster::server {
namespace {

std::string plain_extension(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || name.size() - dot > 10) return "";
  const bool plain = std::ranges::all_of(name.substr(dot + 1), [](unsigned char c) { return std::isalnum(c) != 0; });
  return plain ? std::string(name.substr(dot)) : "";
}

void write_block(const Descriptor& file, std::string_view block) {
  while (!block.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(write(file.number(), block.data(), block.size()));
    if (written < 0) throw std::system_error(errno, std::generic_category(), "cannot keep the upload");
    block.remove_prefix(static_cast<std::size_t>(written));
  }
}

}  // namespace

Upload::Upload(const Request& request, std::string_view name, std::uint64_t most_bytes) {
  const std::string extension = plain_extension(name);
  std::string pattern = (std::filesystem::temp_directory_path() / ("muster-upload-XXXXXX" + extension)).string();
  const Descriptor file(mkostemps(pattern.data(), static_cast<int>(extension.size()), O_CLOEXEC),
                        "cannot keep the upload");
  path_ = pattern;
  try {
    request.read_body(most_bytes, [&](std::string_view block) { write_block(file, block); });
  } catch (...) {
    std::remove(path_.c_str());
    throw;
  }
}

Upload::~Upload() { std::remove(path_.c_str()); }

}  // namespace muster::server
