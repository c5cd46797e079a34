#pragma once

#include "formats/document.h"
#include "world/map/wilderness.h"

namespace muster::formats {

// data/wilderness.toml with these house rules laid over it. Throws InputError for an unknown key or a bad value.
world::Wilderness read_wilderness(const Document& house_rules = {});

}  // namespace muster::formats
