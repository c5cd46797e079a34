#pragma once

#include <nlohmann/json_fwd.hpp>

namespace muster {

// Headers include only this. A source that builds or reads a value also includes <nlohmann/json.hpp>.
using Json = nlohmann::json;

}  // namespace muster
