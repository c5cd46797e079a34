#pragma once

#include <filesystem>
#include <string_view>

#include "server/http.h"

namespace muster::server {

// A request's body in a temporary file that only this user can read, and that lasts as long as this object.
class Upload {
 public:
  // Of the client's `name` only a plain extension is kept, for readers that go by it.
  Upload(const Request& request, std::string_view name, std::uint64_t most_bytes);
  ~Upload();
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace muster::server
