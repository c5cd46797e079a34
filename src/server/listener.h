#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "server/descriptor.h"
#include "server/http.h"

namespace muster::server {

inline constexpr int usual_port = 6878;

class Listener {
 public:
  // Throws InputError if `port` is taken. Without one, takes the first that is free from usual_port up; 0 is any.
  Listener(std::optional<int> port, bool lan);

  int port() const { return port_; }
  // Serves each connection on a thread of its own, until `stop`.
  void run(const Handler& handler, const Limits& limits, const std::stop_token& stop) const;

 private:
  Descriptor socket_;
  int port_ = 0;
};

// This machine's IPv4 addresses on the networks that it has joined.
std::vector<std::string> lan_addresses();

}  // namespace muster::server
