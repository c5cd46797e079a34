// The only source that includes Beast, which is slow to compile.
#include "server/connection.h"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <limits>
#include <thread>

namespace muster::server {
namespace {

namespace http = boost::beast::http;
using Clock = std::chrono::steady_clock;
using ErrorCode = boost::beast::error_code;
using Parser = http::request_parser<http::buffer_body>;

constexpr std::size_t block_bytes = std::size_t{64} * 1024;

// A blocking stream for Beast that gives up at a deadline. Asio's own blocking calls cannot.
class TimedStream {
 public:
  TimedStream(int socket, int closing) : socket_(socket), closing_(closing) {}

  void allow(std::chrono::milliseconds time) { deadline_ = Clock::now() + time; }

  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, ErrorCode& error) {
    const boost::asio::mutable_buffer room = *boost::asio::buffer_sequence_begin(buffers);
    return outcome(ready_for(POLLIN) ? recv(socket_, room.data(), room.size(), MSG_DONTWAIT) : -1, error);
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    std::vector<iovec> pieces;
    for (const boost::asio::const_buffer piece : boost::beast::buffers_range_ref(buffers)) {
      pieces.push_back({const_cast<void*>(piece.data()), piece.size()});
    }
    const msghdr message{.msg_iov = pieces.data(), .msg_iovlen = pieces.size()};
    return outcome(ready_for(POLLOUT) ? sendmsg(socket_, &message, MSG_DONTWAIT | MSG_NOSIGNAL) : -1, error);
  }

  // Beast's stream concept asks for the throwing forms, but only the forms above are called.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);

 private:
  bool ready_for(short event) const {
    std::array<pollfd, 2> watched{{{socket_, event}, {closing_, POLLIN}}};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now()).count();
    return left > 0 && TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), static_cast<int>(left))) > 0 &&
           watched[1].revents == 0;
  }

  static std::size_t outcome(ssize_t bytes, ErrorCode& error) {
    error = bytes > 0 ? ErrorCode() : ErrorCode(boost::asio::error::connection_aborted);
    return bytes > 0 ? static_cast<std::size_t>(bytes) : 0;
  }

  int socket_;
  int closing_;
  Clock::time_point deadline_;
};

class Conversation {
 public:
  Conversation(int socket, int closing, const Limits& limits)
      : socket_(socket), closing_(closing), limits_(limits), stream_(socket, closing) {
    unread_.reserve(block_bytes);
  }

  // Returns whether the client may send another request.
  bool answer_next(const Handler& handler) {
    Parser parser;
    parser.header_limit(limits_.header_bytes);
    // Each route has its own limit, which read_body applies.
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    ErrorCode error;
    stream_.allow(limits_.idle);
    const std::size_t header_bytes = http::read_header(stream_, unread_, parser, error);
    if (error == boost::asio::error::connection_aborted) return false;
    if (error == http::error::header_limit || header_bytes > limits_.header_bytes) {
      return send({431, "text/plain", "The request's header is too large.\n"}, false);
    }
    if (error) return send({400, "text/plain", "That is not an HTTP request.\n"}, false);

    const auto& header = parser.get();
    Response response = handler({
        .method = std::string(header.method_string()),
        .target = std::string(header.target()),
        .host = header.count(http::field::host) == 1 ? std::string(header[http::field::host]) : "",
        .origin = std::string(header[http::field::origin]),
        .token = std::string(header["Muster-Token"]),
        .read_body = [&](std::uint64_t most_bytes, const auto& take) { read_body(parser, most_bytes, take); },
        .while_wanted = [&](const auto& work) { while_wanted(work); },
    });
    return send(std::move(response), parser.is_done() && header.keep_alive() && header.method() != http::verb::head);
  }

 private:
  void read_body(Parser& parser, std::uint64_t most_bytes, const std::function<void(std::string_view)>& take) {
    const auto too_large = [&] {
      return Refusal(413, fmt::format("that is over the limit of {} MB", most_bytes >> 20));
    };
    if (parser.content_length().value_or(0) > most_bytes) throw too_large();
    if (parser.get()[http::field::expect] == "100-continue") send({100}, true);
    // Beast keeps a chunk's header whole, however long the client makes it.
    unread_.max_size(4 * block_bytes);
    std::string block(block_bytes, '\0');
    for (std::uint64_t total = 0; !parser.is_done();) {
      parser.get().body() = {.data = block.data(), .size = block.size()};
      ErrorCode error;
      stream_.allow(limits_.idle);
      http::read_some(stream_, unread_, parser, error);
      if (error && error != http::error::need_buffer) throw Refusal(400, "the request broke off");
      const std::size_t bytes = block.size() - parser.get().body().size;
      total += bytes;
      if (total > most_bytes) throw too_large();
      take(std::string_view(block).substr(0, bytes));
    }
  }

  void while_wanted(const std::function<void(std::stop_token)>& work) const {
    std::stop_source unwanted;
    std::stop_source finished;
    const StopBell done(finished.get_token());
    const std::jthread lookout([&](const std::stop_token& joining) {
      const std::stop_callback relay(joining, [&] { finished.request_stop(); });
      std::array<pollfd, 3> watched{{{socket_, POLLRDHUP}, {closing_, POLLIN}, {done.number(), POLLIN}}};
      TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), -1));
      unwanted.request_stop();
    });
    work(unwanted.get_token());
  }

  bool send(Response response, bool keep_alive) {
    http::response<http::string_body> message(static_cast<http::status>(response.status), 11, std::move(response.body));
    if (!response.media_type.empty()) message.set(http::field::content_type, response.media_type);
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(keep_alive);
    if (response.status >= 200) message.prepare_payload();
    http::response_serializer<http::string_body> serializer(message);
    ErrorCode error;
    while (!error && !serializer.is_done()) {
      stream_.allow(limits_.idle);
      http::write_some(stream_, serializer, error);
    }
    if (!keep_alive) linger();
    return keep_alive && !error;
  }

  // Closing a socket with bytes unread resets it, and the client might never see why it was refused.
  void linger() {
    shutdown(socket_, SHUT_WR);
    stream_.allow(std::chrono::seconds(2));
    std::string block(block_bytes, '\0');
    for (ErrorCode error; !error;) stream_.read_some(boost::asio::buffer(block), error);
  }

  int socket_;
  int closing_;
  Limits limits_;
  TimedStream stream_;
  boost::beast::flat_buffer unread_;
};

}  // namespace

void converse(const Descriptor& socket, const Handler& handler, const Limits& limits, const StopBell& closing) {
  Conversation conversation(socket.number(), closing.number(), limits);
  while (conversation.answer_next(handler)) {
  }
}

}  // namespace muster::server
