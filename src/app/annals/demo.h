#pragma once

#include "app/command.h"

namespace muster::app::annals {

// Plays data/demo/ into a new campaign, at the path that the context names.
void create_demo(const Context& context);

}  // namespace muster::app::annals
