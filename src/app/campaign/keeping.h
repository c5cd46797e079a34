#pragma once

#include <filesystem>

#include "base/json.h"

namespace muster::app {

// Makes a new campaign file from what `export json` wrote, and returns {"company", "actions"}.
// A source of "-" is standard input. Throws InputError, and then makes nothing.
Json import_campaign(const std::filesystem::path& path, const std::filesystem::path& source);

}  // namespace muster::app
