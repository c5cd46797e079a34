// Json::parse has no limits, and with a callback it takes quadratic time over a list of objects.
#include "formats/json_reader.h"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "base/text.h"

namespace muster::formats {
namespace {

// Copying or printing JSON recurses, so its depth is a claim on the stack.
constexpr std::size_t deepest_nesting = 64;

// The line of the last letter read; 0 in a pipe, which cannot be read again.
int line_reached(std::streambuf& source) {
  int line = 0;
  const std::streamoff end = source.pubseekoff(0, std::ios::cur, std::ios::in);
  if (end <= 0 || source.pubseekpos(0, std::ios::in) != 0) return line;
  for (std::streamoff at = 1; at < end; ++at) line += source.sbumpc() == '\n' ? 1 : 0;
  return line + 1;
}

class JsonBuilder : public Json::json_sax_t {
 public:
  JsonBuilder(Json& root, const JsonReading& reading) : root_(root), reading_(reading) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double value, const std::string& /*text*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    open_.back().key = name;
    return true;
  }
  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

 private:
  struct Open {
    Json value;
    std::size_t values_before;
    std::string key;
  };

  void count() {
    if (++values_ > reading_.most_values)
      throw InputError("this JSON is over the limit of " + counted(reading_.most_values, "value"));
  }

  bool add(Json value) {
    count();
    return keep(std::move(value), values_ - 1);
  }

  bool open(Json value) {
    if (open_.size() == deepest_nesting)
      throw InputError("this JSON is nested too deeply: the limit is " + counted(deepest_nesting, "level"));
    open_.push_back({std::move(value), values_});
    count();
    return true;
  }

  bool close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    return keep(std::move(closed.value), closed.values_before);
  }

  bool keep(Json value, std::size_t values_before) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (open_.back().value.is_object()) {
      open_.back().value[open_.back().key] = std::move(value);
    } else if (open_.size() == 2 && reading_.take_item && reading_.take_item(open_[0].key, value)) {
      values_ = values_before;
    } else {
      open_.back().value.push_back(std::move(value));
    }
    return true;
  }

  Json& root_;
  const JsonReading& reading_;
  std::vector<Open> open_;
  std::size_t values_ = 0;
};

}  // namespace

Json read_json(std::istream& stream, const JsonReading& reading) {
  Json root;
  JsonBuilder builder(root, reading);
  if (Json::sax_parse(stream, &builder, Json::input_format_t::json, !reading.more_may_follow)) return root;
  throw InputError("this JSON is broken or cut short", "Export it again, and keep it in UTF-8.",
                   {.line = line_reached(*stream.rdbuf())});
}

Json read_json(std::string text) {
  std::istringstream stream(std::move(text));
  return read_json(stream);
}

}  // namespace muster::formats
