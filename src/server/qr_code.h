#pragma once

#include <string>

namespace muster::server {

// Lines of block characters that a camera can read off a terminal, black on white whatever its colours.
std::string qr_code(const std::string& text);

}  // namespace muster::server
