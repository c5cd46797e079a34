#include "formats/data_url.h"

#include <fmt/format.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace muster::formats {

std::string data_url(std::string_view media_type, std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const std::string encoded(Base64(bytes.data()), Base64(bytes.data() + bytes.size()));
  return fmt::format("data:{};base64,{}{}", media_type, encoded, std::string((3 - bytes.size() % 3) % 3, '='));
}

}  // namespace muster::formats
