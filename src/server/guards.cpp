#include "server/guards.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <nlohmann/json.hpp>
#include <system_error>
#include "base/error.h"
#include "formats/json_reader.h"

namespace muster::server {
namespace {

constexpr std::size_t longest_campaign_id = 80;

}  // namespace

std::string fresh_token() {
  std::array<std::uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0) throw std::system_error(errno, std::generic_category(), "no token");
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

void check_sender(const Request& request, const std::vector<std::string>& hosts) {
  if (std::ranges::find(hosts, request.host) == hosts.end()) throw Refusal(403, "Muster does not answer to that host");
  if (!request.origin.empty() && request.origin != "http://" + request.host) {
    throw Refusal(403, "Muster does not answer other sites");
  }
}

void check_token(std::string_view given, std::string_view token) {
  // Every character is compared, so that the time taken tells nothing.
  std::size_t difference = given.size() ^ token.size();
  for (std::size_t i = 0; i < std::min(given.size(), token.size()); ++i) difference |= given[i] != token[i] ? 1 : 0;
  if (difference != 0 || token.empty()) throw Refusal(401, "open the address that Muster printed when it last started");
}

std::filesystem::path campaign_in_home(const std::filesystem::path& home, std::string_view id) {
  if (id.empty() || id.size() > longest_campaign_id ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string_view::npos) {
    throw Refusal(400, "a campaign's id is made of small letters, digits and hyphens");
  }
  return home / "campaigns" / fmt::format("{}.muster", id);
}

Json parse_arguments(std::string_view text) {
  if (text.empty()) return Json::object();
  try {
    return formats::read_json(std::string(text));
  } catch (const InputError& error) {
    throw Refusal(400, std::string("the arguments cannot be read: ") + error.what());
  }
}

}  // namespace muster::server
