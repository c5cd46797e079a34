#pragma once

#include <string>

#include "app/style.h"
#include "base/json.h"

namespace muster::app {

// The field of a battle's view, drawn for the terminal; as much of a grid as fits round the units. Empty on open
// ground.
std::string show_field(const Json& view, const Style& style);

}  // namespace muster::app
