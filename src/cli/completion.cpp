// What Tab offers in a shell. The scripts in packaging/ only pass the line on, and offer files where this has nothing.
#include <algorithm>
#include <set>

#include "app/battle/source.h"
#include "base/text.h"
#include "cli/catalogue.h"
#include "cli/front_commands.h"
#include "cli/spelling.h"

namespace muster::cli {
namespace {

// What a command takes after the word `previous`.
std::vector<std::string> arguments_after(const app::Command& command, const std::string& previous, bool option) {
  std::vector<std::string> offered;
  for (const app::Parameter& parameter : command.parameters) {
    if (!parameter.positional() && typed_name(parameter) == previous && parameter.takes != app::Takes::flag) return {};
    if (option && !parameter.positional()) offered.push_back(typed_name(parameter));
    if (!option && parameter.name == "example") offered = app::example_names();
  }
  return offered;
}

// The last of `words` is the one being typed.
std::set<std::string> next_words(std::vector<std::string> words) {
  const std::string begun = words.back();
  words.pop_back();
  const std::string previous = words.empty() ? "" : words.back();
  if (names_campaign(previous)) return {};
  const auto campaign = std::ranges::find_if(words, names_campaign);
  if (campaign != words.end()) words.erase(campaign, campaign + 2);

  std::set<std::string> offered;
  const app::Command* named = nullptr;
  for (const auto& [area, command] : listings()) {
    const auto name = split(command->name, ' ');
    const auto [in_name, in_words] = std::ranges::mismatch(name, words);
    if (in_name == name.end()) {
      if (named == nullptr || named->name.size() < command->name.size()) named = command;
    } else if (in_words == words.end()) {
      offered.emplace(*in_name);
    }
  }
  const bool option = begun.starts_with('-');
  if (option) offered.insert({"--campaign", "--help", named == nullptr ? "--version" : "--json"});
  if (named != nullptr)
    std::ranges::move(arguments_after(*named, previous, option), std::inserter(offered, offered.end()));
  std::erase_if(offered, [&](const std::string& word) { return !word.starts_with(begun); });
  return offered;
}

std::string show_completions(const Json& data, const app::Style& /*style*/) {
  std::string text;
  for (const std::string word : data["words"]) text += word + "\n";
  return text;
}

}  // namespace

app::Command complete_command() {
  return {.name = "complete",
          .summary = "List what can come next on a command line, for a shell's Tab key",
          .parameters = {{"words", app::Takes::texts, "After --, the words so far; the last is the one being typed",
                          app::Given::position}},
          .run = [](const app::Context&,
                    const Json& arguments) { return app::Reply{{{"words", next_words(arguments["words"])}}}; },
          .show = show_completions,
          .fronts = app::Fronts::terminal};
}

}  // namespace muster::cli
