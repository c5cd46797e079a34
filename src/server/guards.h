#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "server/http.h"

// What a request must pass before a command sees it. Each check throws Refusal.
namespace muster::server {

// 128 bits from the system's source of randomness, in hexadecimal.
std::string fresh_token();

// The Host must be one of `hosts`, which foils DNS rebinding, and the Origin, if there is one, that same host.
void check_sender(const Request& request, const std::vector<std::string>& hosts);
void check_token(std::string_view given, std::string_view token);

// The campaign of that id in the home folder, whether or not it exists yet.
std::filesystem::path campaign_in_home(const std::filesystem::path& home, std::string_view id);

// Empty text is an empty object.
Json parse_arguments(std::string_view text);

}  // namespace muster::server
