#include "server/http.h"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

#include "base/text.h"

namespace muster::server {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      plain += text[at] == '+' ? ' ' : text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() != 2) {
      throw Refusal(400, "the address has a broken % code");
    }
    plain += static_cast<char>(byte);
    at += 2;
  }
  return plain;
}

}  // namespace

Target parse_target(std::string_view target) {
  const std::size_t mark = target.find('?');
  Target parsed{.path = percent_decoded(target.substr(0, mark))};
  if (mark == std::string_view::npos) return parsed;
  for (const std::string_view pair : split(target.substr(mark + 1), '&')) {
    const std::size_t equals = pair.find('=');
    parsed.query[percent_decoded(pair.substr(0, equals))] =
        equals == std::string_view::npos ? "" : percent_decoded(pair.substr(equals + 1));
  }
  return parsed;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool plain = std::isalnum(byte) != 0 || byte == '.' || byte == '-' || byte == '_';
    encoded += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace muster::server
