#include "campaign/frame/records.h"

#include <fmt/format.h>

#include <algorithm>

namespace muster::campaign {

std::string Range::least() const { return after.empty() ? prefix : std::max(prefix, after + '\0'); }

// No byte of UTF-8 is 0xff.
std::string Range::end() const { return before.empty() ? prefix + '\xff' : std::min(prefix + '\xff', before); }

std::string order_key(std::int64_t number) {
  // A letter gives the number of digits: "b42" is 42. Negatives take capitals and nines' complements: "Y57" is -42.
  std::string digits = fmt::to_string(number);
  if (number >= 0) return static_cast<char>('a' + digits.size() - 1) + digits;
  for (char& digit : digits) digit = static_cast<char>('9' - digit + '0');
  digits.front() = static_cast<char>('Z' + 2 - digits.size());
  return digits;
}

std::uint64_t checksum(std::string_view bytes, std::uint64_t so_far) {
  for (const char byte : bytes) so_far = (so_far ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return so_far;
}

}  // namespace muster::campaign
