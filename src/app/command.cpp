#include "app/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "base/text.h"

namespace muster::app {
namespace {

bool is_argument(Takes takes) { return takes != Takes::upload && takes != Takes::output; }

// What the value should have been, or nothing if it fits.
std::string_view misfit(Takes takes, const Json& value) {
  const auto has_text = [&](const char* key) { return value.contains(key) && value[key].is_string(); };
  switch (takes) {
    case Takes::text: return value.is_string() ? "" : "text";
    case Takes::texts: return value.is_array() && std::ranges::all_of(value, &Json::is_string) ? "" : "a list of texts";
    case Takes::integer: return value.is_number_integer() ? "" : "a whole number";
    case Takes::number: return value.is_number() ? "" : "a number";
    case Takes::flag: return value.is_boolean() ? "" : "true or false";
    case Takes::file: return has_text("name") && has_text("text") ? "" : "a file's name and text";
    default: return "";
  }
}

void check_arguments(const Command& command, const Json& arguments) {
  if (!arguments.is_object()) throw InputError("the arguments must be a JSON object");
  std::vector<std::string> known;
  for (const Parameter& parameter : command.parameters) {
    if (!is_argument(parameter.takes)) continue;
    known.emplace_back(parameter.name);
    const auto value = arguments.find(known.back());
    if (value == arguments.end()) {
      if (parameter.required()) throw InputError(known.back() + " is missing", fmt::format("{}.", parameter.help));
    } else if (const auto wanted = misfit(parameter.takes, *value); !wanted.empty()) {
      throw InputError(fmt::format("{} must be {}", parameter.name, wanted));
    }
  }
  for (const auto& item : arguments.items()) {
    if (std::ranges::find(known, item.key()) == known.end()) throw unknown_word("argument", item.key(), known);
  }
}

}  // namespace

Reply call(const Command& command, Context context, const Json& arguments) {
  check_arguments(command, arguments);
  context.seed = arguments.contains("seed") ? arguments["seed"].get<std::uint64_t>() : std::random_device()();
  return command.run(context, arguments);
}

}  // namespace muster::app
