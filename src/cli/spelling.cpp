#include "cli/spelling.h"

#include <algorithm>
#include <cctype>

namespace muster::cli {

using app::Takes;

bool names_campaign(std::string_view word) { return word == "-c" || word == "--campaign"; }

std::string in_capitals(std::string_view words) {
  std::string capitals(words);
  std::ranges::transform(capitals, capitals.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return capitals;
}

std::string typed_name(const app::Parameter& parameter) {
  std::string name(parameter.name);
  if (parameter.positional()) return name;
  std::ranges::replace(name, '_', '-');
  return "--" + name;
}

std::string value_label(Takes takes) {
  switch (takes) {
    case Takes::integer:
    case Takes::number: return "N";
    case Takes::json: return "JSON";
    case Takes::file:
    case Takes::upload:
    case Takes::output: return "FILE";
    default: return "TEXT";
  }
}

std::string typed_form(const app::Parameter& parameter) {
  std::string form = typed_name(parameter);
  if (!parameter.positional()) return parameter.takes == Takes::flag ? form : form + " " + value_label(parameter.takes);
  return in_capitals(form) + (parameter.takes == Takes::texts ? "..." : "");
}

std::string usage_of(const app::Command& command) {
  std::string usage(command.name);
  for (const app::Parameter& parameter : command.parameters) {
    if (parameter.required()) {
      usage += " " + typed_form(parameter);
    } else if (parameter.positional()) {
      usage += " [" + typed_form(parameter) + "]";
    }
  }
  return usage;
}

}  // namespace muster::cli
