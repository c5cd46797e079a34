#include "formats/data_url.h"

#include <fmt/format.h>

#include "base/base64.h"

namespace muster::formats {

std::string data_url(std::string_view media_type, std::string_view bytes) {
  return fmt::format("data:{};base64,{}", media_type, to_base64(bytes));
}

}  // namespace muster::formats
