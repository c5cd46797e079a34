#pragma once

#include <stdexcept>
#include <string>

namespace muster {

// Where bad input stands. An empty source or a line of 0 is unknown.
struct Place {
  std::string source;
  int line = 0;
  int column = 0;
};

// A fault in what the player gave us: exit status 2, or HTTP 400. Anything else thrown is our failure.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, std::string mend = {}, Place place = {});

  const std::string& mend() const { return mend_; }
  const Place& place() const { return place_; }

  // The same error, filled in with whatever it did not know of its place.
  InputError at(const Place& place) const;
  // "file:line: cause", then the mend on a line of its own.
  std::string describe() const;

 private:
  std::string mend_;
  Place place_;
};

// The request was made from a view that is out of date, as in a second tab: HTTP 409, on which the page refreshes.
class StaleError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace muster
