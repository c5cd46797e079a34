#include "cli/spelling.h"

#include <algorithm>
#include <cctype>

namespace muster::cli {

using app::Takes;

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
  std::ranges::transform(form, form.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return parameter.takes == Takes::texts ? form + "..." : form;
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
