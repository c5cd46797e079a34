#pragma once

#include <string>
#include <string_view>
#include <thread>

#include "server/listener.h"
#include "server/site.h"
#include "support/program.h"

namespace muster::testing {

// A raw connection to a port on loopback, which can say things that no browser would.
class Client {
 public:
  explicit Client(int port);

  void say(std::string_view bytes) const;
  // All that the server sends until it closes the connection.
  std::string hear() const;

 private:
  server::Descriptor socket_;
};

struct Answer {
  int status = 0;
  std::string header;
  std::string body;

  Json json() const { return Json::parse(body); }
};

// A server in this process, on a free port and a scratch home, whose token is "secret".
class TestServer {
 public:
  explicit TestServer(server::SiteSettings settings = {});

  int port() const { return listener_.port(); }
  std::string host() const { return "127.0.0.1:" + std::to_string(port()); }
  const Sandbox& home() const { return home_; }

  // A whole request with the right host and token. `more` is further header lines.
  std::string request(std::string_view line, std::string_view body = "", std::string_view more = "") const;
  Answer exchange(std::string_view bytes) const;
  Answer post(const std::string& target, std::string_view body = "") const {
    return exchange(request("POST " + target, body));
  }

 private:
  server::SiteSettings completed(server::SiteSettings settings) const;

  Sandbox home_;
  server::Listener listener_{0, false};
  server::Site site_;
  std::jthread serving_;
};

}  // namespace muster::testing
