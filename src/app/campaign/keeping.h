#pragma once

#include <filesystem>
#include <string_view>

#include "base/json.h"

namespace muster::app {

// Makes a new campaign file from what `export json` wrote, and returns {"company", "actions", "warnings"}.
// Throws InputError, and then makes nothing.
Json import_campaign(const std::filesystem::path& path, std::string_view text);

}  // namespace muster::app
