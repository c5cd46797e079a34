#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// HTTP as the rest of the server sees it, free of the library that speaks it.
namespace muster::server {

struct Limits {
  std::uint32_t header_bytes = 32 * 1024;
  std::uint64_t body_bytes = std::uint64_t{64} << 20;
  std::uint64_t upload_bytes = std::uint64_t{300} << 20;
  std::size_t connections = 128;
  // The longest silence, and also the longest that a request's header may take to arrive.
  std::chrono::milliseconds idle = std::chrono::seconds(30);
};

struct Request {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  std::string token;  // from the Muster-Token header
  // Hands the body over block by block. Throws Refusal if it is longer than `most_bytes`.
  std::function<void(std::uint64_t most_bytes, const std::function<void(std::string_view)>& take)> read_body;
  // Runs `work` with a token that stops when the client leaves or the server closes.
  std::function<void(const std::function<void(std::stop_token)>& work)> while_wanted;
};

struct Response {
  int status = 200;
  std::string media_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

// A request turned away for its form or its sender, before any command ran.
class Refusal : public std::runtime_error {
 public:
  Refusal(int status, const std::string& cause) : std::runtime_error(cause), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

// Answers every request, refusals included.
using Handler = std::function<Response(const Request&)>;

struct Target {
  std::string path;
  std::map<std::string, std::string, std::less<>> query;
};

// Undoes percent encoding.
Target parse_target(std::string_view target);
std::string percent_encoded(std::string_view text);

}  // namespace muster::server
