#include "server/listener.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <array>
#include <cstring>
#include <future>
#include <list>
#include <memory>
#include <thread>

#include "base/error.h"
#include "server/connection.h"

namespace muster::server {
namespace {

constexpr int ports_to_try = 20;

void switch_on(int socket, int level, int option) {
  const int on = 1;
  setsockopt(socket, level, option, &on, sizeof on);
}

bool bind_port(int socket, int port, bool lan) {
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(port)),
                            .sin_addr = {htonl(lan ? INADDR_ANY : INADDR_LOOPBACK)}};
  return bind(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

Listener::Listener(std::optional<int> port, bool lan)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "cannot open a socket") {
  // This lets a restart take its port back at once. Unlike SO_REUSEPORT, it never shares one that is listened on.
  switch_on(socket_.number(), SOL_SOCKET, SO_REUSEADDR);
  bool bound = port && bind_port(socket_.number(), *port, lan);
  for (int step = 0; !port && !bound && step <= ports_to_try; ++step) {
    bound = bind_port(socket_.number(), step < ports_to_try ? usual_port + step : 0, lan);
  }
  if (!bound || listen(socket_.number(), SOMAXCONN) != 0) {
    const std::string cause = errno == EADDRINUSE ? "it is taken" : std::strerror(errno);
    throw InputError(fmt::format("cannot listen on port {}: {}", port.value_or(usual_port), cause),
                     "Give another --port, or none and Muster will find a free one.");
  }
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(socket_.number(), reinterpret_cast<sockaddr*>(&address), &size);
  port_ = ntohs(address.sin_port);
}

void Listener::run(const Handler& handler, const Limits& limits, const std::stop_token& stop) const {
  const StopBell closing(stop);
  // A future waits for its thread when dropped, and keeps one connection's failure from ending the rest.
  std::list<std::future<void>> conversations;
  while (!stop.stop_requested()) {
    conversations.remove_if(
        [](const auto& talk) { return talk.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    std::array<pollfd, 2> watched{{{closing.number(), POLLIN}, {socket_.number(), POLLIN}}};
    // When full, newcomers wait in the system's queue.
    const bool full = conversations.size() >= limits.connections;
    poll(watched.data(), full ? 1 : 2, full ? 20 : -1);
    const int client = full ? -1 : accept4(socket_.number(), nullptr, nullptr, SOCK_CLOEXEC);
    if (client < 0) continue;
    switch_on(client, IPPROTO_TCP, TCP_NODELAY);
    conversations.push_back(std::async(
        std::launch::async, [&, client] { converse(Descriptor(client, "cannot accept"), handler, limits, closing); }));
  }
}

std::vector<std::string> lan_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) throw std::system_error(errno, std::generic_category(), "cannot list the networks");
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  std::vector<std::string> addresses;
  for (const ifaddrs* link = first; link != nullptr; link = link->ifa_next) {
    if (link->ifa_addr == nullptr || link->ifa_addr->sa_family != AF_INET) continue;
    if ((link->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
    addresses.emplace_back(inet_ntoa(reinterpret_cast<const sockaddr_in*>(link->ifa_addr)->sin_addr));
  }
  return addresses;
}

}  // namespace muster::server
