#pragma once

#include <string>
#include <string_view>

namespace muster::formats {

std::string data_url(std::string_view media_type, std::string_view bytes);

}  // namespace muster::formats
