#include "cli/line_editor.h"

#include <editline/readline.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "app/style.h"
#include "base/text.h"

namespace muster::cli {
namespace {

// libedit's callbacks take no context.
struct Completions {
  const std::vector<std::string>* commands = nullptr;
  const std::vector<std::string>* names = nullptr;
  std::vector<std::string> matches;
};
Completions* completions = nullptr;

// Only one word is replaced, so a name is offered from whichever of its words the player has begun.
void find_matches(const std::string& begun, const std::vector<std::string>& candidates) {
  completions->matches.clear();
  for (const std::string& candidate : candidates) {
    for (std::size_t start = 0; start < candidate.size();
         start = std::min(candidate.find(' ', start), candidate.size()) + 1) {
      if (!fold(candidate.substr(start)).starts_with(begun)) continue;
      completions->matches.push_back(app::printable(candidate.substr(start), {}));
      break;
    }
  }
}

char** complete(const char* begun, int start, int /*end*/) {
  rl_attempted_completion_over = 1;
  try {
    find_matches(fold(begun), start == 0 ? *completions->commands : *completions->names);
  } catch (const InputError&) {
    return nullptr;
  }
  return rl_completion_matches(begun, [](const char* /*begun*/, int index) {
    static std::size_t next = 0;
    if (index == 0) next = 0;
    return next < completions->matches.size() ? strdup(completions->matches[next++].c_str()) : nullptr;
  });
}

}  // namespace

std::optional<std::string> edit_line(const char* prompt, const std::vector<std::string>& commands,
                                     const std::vector<std::string>& names) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  Completions offered{&commands, &names};
  completions = &offered;
  rl_attempted_completion_function = complete;
  const std::unique_ptr<char, decltype(&std::free)> line(readline(prompt), std::free);
  completions = nullptr;
  if (!line) return std::nullopt;
  if (*line != '\0') add_history(line.get());
  return line.get();
}

}  // namespace muster::cli
