#pragma once

#include <sys/eventfd.h>
#include <unistd.h>

#include <cerrno>
#include <stop_token>
#include <system_error>
#include <utility>

namespace muster::server {

// Owns an open socket or file.
class Descriptor {
 public:
  // Takes what the system call returned, and throws if that was a failure.
  Descriptor(int number, const char* doing) : number_(number) {
    if (number < 0) throw std::system_error(errno, std::generic_category(), doing);
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int number() const { return number_; }

 private:
  int number_;
};

// A descriptor that becomes readable once a token is stopped, so that poll() can wait on both it and a socket.
class StopBell {
 public:
  explicit StopBell(const std::stop_token& stop) : callback_(stop, Ring{bell_.number()}) {}
  int number() const { return bell_.number(); }

 private:
  struct Ring {
    int bell;
    void operator()() const { eventfd_write(bell, 1); }
  };
  Descriptor bell_{eventfd(0, EFD_CLOEXEC), "cannot make an event"};
  std::stop_callback<Ring> callback_;
};

}  // namespace muster::server
