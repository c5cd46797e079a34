#pragma once

#include "server/descriptor.h"
#include "server/http.h"

namespace muster::server {

// Answers one client's requests until it leaves, falls silent or errs, or `closing` rings.
void converse(const Descriptor& socket, const Handler& handler, const Limits& limits, const StopBell& closing);

}  // namespace muster::server
