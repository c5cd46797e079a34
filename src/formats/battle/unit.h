#pragma once

#include <span>
#include <string_view>

#include "battle/setup.h"
#include "formats/document.h"

namespace muster::formats {

// A key of a scenario's [[unit]].
struct UnitKey {
  std::string_view key;
  std::string_view kinds;  // the kinds of battle in which it matters
  std::string_view help;
};
std::span<const UnitKey> unit_keys();

// All of a unit but its side and where it starts. The setup's kind, rules, scale and field are read already.
battle::Unit read_unit(const Node& node, const battle::Setup& setup);

int read_leadership(const Node& node, const battle::Ruleset& rules);
battle::Stance read_lean(const Node& node);
battle::ZoneId read_zone(const Node& node, const battle::Setup& setup);
// The same, where the name of a patch of hexes stands for any of them.
battle::Destination read_destination(const Node& node, const battle::Setup& setup);

}  // namespace muster::formats
