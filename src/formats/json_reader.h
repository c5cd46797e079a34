#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <string>

#include "base/json.h"

namespace muster::formats {

struct JsonReading {
  // A value takes up to 100 bytes of memory, however short its text.
  std::size_t most_values = 2'000'000;
  bool more_may_follow = false;
  // Is offered each item of each list under the top object. An item that it takes is not kept, or counted.
  std::function<bool(const std::string& key, Json& item)> take_item;
};

// One value from the stream. Throws InputError if it is broken, too deep or too large.
Json read_json(std::istream& stream, const JsonReading& reading = {});
Json read_json(std::string text);

}  // namespace muster::formats
