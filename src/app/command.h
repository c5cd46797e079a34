#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "app/style.h"
#include "base/json.h"

namespace muster::store {
class CampaignFile;
}

// The facade. Everything a player can do is a Command; the terminal and the server only carry its arguments and reply.
namespace muster::app {

// What a parameter holds, and so its form among a command's JSON arguments.
enum class Takes {
  text,     // a string
  texts,    // an array of strings: several positional words, or a repeated option
  integer,  // a number; so is `number`
  number,
  flag,    // true, or absent
  json,    // any value; the terminal takes it as JSON text
  file,    // {"name", "text"}: the terminal reads the path, the page sends the text
  upload,  // not an argument: a large or binary file, at Context::upload
  output,  // not an argument: the terminal writes the reply's one file here, or else to standard output
};

enum class Given { option, required_option, position, optional_position };

struct Parameter {
  std::string_view name;  // its key among the arguments; "no_events" is typed --no-events
  Takes takes = Takes::text;
  std::string_view help;
  Given given = Given::option;
  std::size_t most_bytes = 0;  // a file's own limit, so that the terminal need not read a larger one

  bool required() const { return given == Given::position || given == Given::required_option; }
  bool positional() const { return given == Given::position || given == Given::optional_position; }
};

// Marks a command that rolls. Its value arrives as Context::seed.
inline constexpr Parameter seed_parameter{"seed", Takes::integer, "Roll the same dice every time"};

// What a front knows about one call, besides its arguments.
struct Context {
  std::filesystem::path home;  // where Muster keeps battles and campaigns that have no path of their own
  std::optional<std::filesystem::path> campaign;
  std::optional<std::filesystem::path> upload;
  std::uint64_t seed = 0;                           // the player's, or else fresh for this call
  std::stop_token stop;                             // Ctrl-C, or the request was dropped
  std::function<void(double share_done)> progress;  // set only when somebody is watching
  bool reads_paths = false;              // text among the arguments may name a file, as it never may from the page
  bool wants_json = false;               // so a command that talks as it goes should keep quiet
  store::CampaignFile* batch = nullptr;  // the campaign, if a batch already holds it open
};

struct ReplyFile {
  std::string name;  // relative, and safe to write
  std::string media_type;
  std::string bytes;
};

struct Reply {
  Json data;  // an object; a front shows its "warnings", an array of strings, by itself
  std::vector<ReplyFile> files;
};

enum class Fronts { both, terminal, page };

struct Command {
  std::string_view name;  // one word or more: "odds", "stores add"
  std::string_view summary;
  std::vector<Parameter> parameters;
  // Throws InputError for bad input. May be called from several threads at once.
  std::function<Reply(const Context& context, const Json& arguments)> run;
  // The reply's data as a player reads it in the terminal.
  std::string (*show)(const Json& data, const Style& style) = nullptr;
  Fronts fronts = Fronts::both;
  // Catches Ctrl-C through Context::stop instead of dying of it.
  bool stops_itself = false;
};

// Checks the arguments against the command's parameters, then runs it.
Reply call(const Command& command, Context context, const Json& arguments);

}  // namespace muster::app
