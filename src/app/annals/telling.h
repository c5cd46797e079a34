#pragma once

#include "app/command.h"
#include "formats/annals/chronicle.h"

namespace muster::app::annals {

// The whole of the context's campaign, as it stands at one moment.
formats::Chronicle tell_campaign(const Context& context);

}  // namespace muster::app::annals
