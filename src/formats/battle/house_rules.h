#pragma once

#include "formats/document.h"

// The rules as a form that a player can fill in.
namespace muster::formats {

// Each switch and number of `complete` as {key, section, help, value, choices}, explained by its comment in the
// defaults.
Json describe_house_rules(const Document& complete);

}  // namespace muster::formats
