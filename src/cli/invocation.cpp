#include "cli/invocation.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/text.h"
#include "cli/catalogue.h"
#include "cli/spelling.h"
#include "formats/json_reader.h"
#include "store/files.h"

namespace muster::cli {
namespace {

using app::Takes;

CLI::Option* declare(CLI::App& parser, const app::Parameter& parameter) {
  const std::string help(parameter.help);
  if (parameter.takes == Takes::flag) return parser.add_flag(typed_name(parameter), help)->disable_flag_override();
  CLI::Option* option = parser.add_option(typed_name(parameter), CLI::callback_t{}, help);
  option->type_name(value_label(parameter.takes))->required(parameter.required());
  if (parameter.takes == Takes::texts) option->take_all();
  return option;
}

Json argument(const app::Parameter& parameter, const std::vector<std::string>& words) {
  for (const std::string& typed : words) utf8_text(typed);
  const std::string& word = words.front();
  const auto checked = [&](const auto& number, std::string_view wanted) {
    if (!number) throw InputError(fmt::format("{} must be {}, not \"{}\"", typed_name(parameter), wanted, word));
    return *number;
  };
  switch (parameter.takes) {
    case Takes::texts: return words;
    case Takes::flag: return true;
    case Takes::integer: return checked(parse_integer(word), "a whole number");
    case Takes::number: return checked(parse_number(word), "a number");
    case Takes::file: {
      const std::size_t most_bytes = parameter.most_bytes > 0 ? parameter.most_bytes : store::largest_text_file;
      return {{"name", word}, {"text", store::read_text(word == "-" ? "/dev/stdin" : word, most_bytes)}};
    }
    case Takes::json:
      if (!Json::accept(word)) throw InputError(typed_name(parameter) + " must be JSON");
      return formats::read_json(word);
    default: return word;
  }
}

// Options that may stand before the command are moved behind it, where its parser sees them.
// A line that asks for help and names no command is left empty.
void put_command_first(std::vector<std::string>& words) {
  auto command = words.begin();
  while (command != words.end() && command->starts_with('-')) {
    command += names_campaign(*command) && command + 1 != words.end() ? 2 : 1;
  }
  std::vector<std::string> leading(words.begin(), command);
  words.erase(words.begin(), command);
  const auto asks_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
  if (words.empty() && std::ranges::any_of(leading, asks_help)) return;
  if (words.empty()) words.emplace_back("serve");
  words.insert(std::ranges::find(words, "--"), leading.begin(), leading.end());
}

// CLI11 would take "-d6" or "-5 coins" for short options. A leading NUL, which no typed word has, hides the dash.
void hide_dashes(std::vector<std::string>& words) {
  for (std::string& word : words) {
    const bool dashed = word.size() > 1 && word[0] == '-' && word[1] != '-';
    if (dashed && word != "-c" && word != "-h" && (word.size() > 2 || word[1] < 'a')) word.insert(0, 1, '\0');
  }
}

std::vector<std::string> with_dashes(std::vector<std::string> words) {
  for (std::string& word : words) {
    if (word.starts_with('\0')) word.erase(0, 1);
  }
  return words;
}

std::string see_help(const app::Command& command) { return fmt::format("See: muster {} --help", command.name); }

// Words that no parameter took. A positional list is filled from these, because CLI11 would split "[a,b]" in it.
std::vector<std::string> spare_words(const CLI::App& parser, const app::Command& command) {
  std::vector<std::string> spare = with_dashes(parser.remaining());
  const auto marker = std::ranges::find(spare, "--");
  const auto stray =
      std::find_if(spare.begin(), marker, [](const std::string& word) { return word.starts_with("--"); });
  if (stray != marker) {
    std::vector<std::string> known = {"--json", "--help"};
    for (const app::Parameter& parameter : command.parameters) {
      if (!parameter.positional()) known.push_back(typed_name(parameter));
    }
    throw unknown_word("option", *stray, known);
  }
  if (marker != spare.end()) spare.erase(marker);
  return spare;
}

}  // namespace

Invocation parse_invocation(std::vector<std::string> words) {
  if (words == std::vector<std::string>{"--version"}) return {.help = "muster " MUSTER_VERSION "\n"};
  if (!words.empty() && words[0] == "help") words[0] = "--help";
  put_command_first(words);
  if (words.empty()) return {.help = list_commands("")};
  const std::string first_word = words.front();
  const app::Command* command = take_command(words);
  if (command == nullptr) return {.help = list_commands(first_word)};

  Invocation invocation{.command = command};
  CLI::App parser(std::string(command->summary), fmt::format("muster {}", command->name));
  parser.allow_extras();
  std::vector<CLI::Option*> options;
  options.reserve(command->parameters.size());
  for (const app::Parameter& parameter : command->parameters) options.push_back(declare(parser, parameter));
  const CLI::Option* json = declare(parser, {"json", Takes::flag, "Print the result as JSON"});
  const CLI::Option* campaign = declare(parser, {"campaign,-c", Takes::output, "The campaign to work on"});
  try {
    hide_dashes(words);
    std::ranges::reverse(words);
    parser.parse(words);
  } catch (const CLI::CallForHelp&) {
    const std::string kin = list_commands(first_word);
    return {.help = parser.help() + (std::ranges::count(kin, '\n') > 3 ? kin : "")};
  } catch (const CLI::ParseError& error) {
    spare_words(parser, *command);
    throw InputError(error.what(), see_help(*command));
  }
  std::vector<std::string> spare = spare_words(parser, *command);

  invocation.json = json->count() > 0;
  if (campaign->count() > 0) invocation.campaign = with_dashes(campaign->results()).front();
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i]->count() == 0) continue;
    const app::Parameter& parameter = command->parameters[i];
    std::vector<std::string> results = with_dashes(options[i]->results());
    if (parameter.takes == Takes::texts && parameter.positional()) {
      std::ranges::move(std::exchange(spare, {}), std::back_inserter(results));
    }
    switch (parameter.takes) {
      case Takes::upload: invocation.upload = results.front(); break;
      case Takes::output: invocation.output = results.front(); break;
      default: invocation.arguments[std::string(parameter.name)] = argument(parameter, results);
    }
  }
  if (!spare.empty()) {
    throw InputError(fmt::format("\"{}\" was not expected", spare.front()),
                     "Put quotes round a name with spaces. " + see_help(*command));
  }
  return invocation;
}

}  // namespace muster::cli
