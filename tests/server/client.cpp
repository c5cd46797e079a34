#include "server/client.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <array>

namespace muster::testing {

Client::Client(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket") {
  const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::system_error(errno, std::generic_category(), "connect");
  }
}

void Client::say(std::string_view bytes) const { send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL); }

std::string Client::hear() const {
  std::string heard;
  std::array<char, 4096> block{};
  while (true) {
    const ssize_t bytes = recv(socket_.number(), block.data(), block.size(), 0);
    if (bytes <= 0) return heard;
    heard.append(block.data(), static_cast<std::size_t>(bytes));
  }
}

TestServer::TestServer(server::SiteSettings settings)
    : site_(completed(settings)), serving_([this, limits = settings.limits](const std::stop_token& stop) {
        listener_.run([&](const server::Request& request) { return site_.answer(request); }, limits, stop);
      }) {}

server::SiteSettings TestServer::completed(server::SiteSettings settings) const {
  settings.home = home_.path();
  settings.token = "secret";
  settings.ticket = "once";
  settings.hosts = {host()};
  return settings;
}

std::string TestServer::request(std::string_view line, std::string_view body, std::string_view more) const {
  return fmt::format(
      "{} HTTP/1.1\r\nHost: {}\r\nMuster-Token: secret\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", line,
      host(), body.size(), more, body);
}

Answer TestServer::exchange(std::string_view bytes) const {
  const Client client(port());
  client.say(bytes);
  const std::string heard = client.hear();
  const std::size_t gap = heard.find("\r\n\r\n");
  return {std::stoi(heard.substr(9, 3)), heard.substr(0, gap), heard.substr(gap + 4)};
}

}  // namespace muster::testing
