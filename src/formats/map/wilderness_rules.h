#pragma once

#include "formats/document.h"
#include "world/map/wilderness.h"

namespace muster::formats {

struct MapRules {
  world::Wilderness travel;
  world::MapWords words;
};

// The wilderness rules outside any campaign, under these house rules. Throws InputError, with the line, for a bad one.
MapRules read_wilderness(const Document& house_rules = {});

}  // namespace muster::formats
