#include "cli/catalogue.h"

#include <algorithm>

#include "base/text.h"
#include "cli/front_commands.h"

namespace muster::cli {
namespace {

std::string_view first_word_of(const app::Command& command) { return command.name.substr(0, command.name.find(' ')); }

}  // namespace

std::vector<Listing> listings() {
  static const std::vector<app::Area> of_this_front = {{"The page", serve_commands()},
                                                       {"Battles", play_commands()},
                                                       {"Company", batch_commands()},
                                                       {"Help", {manual_command(), complete_command()}}};
  std::vector<Listing> all;
  for (const auto* areas : {&app::areas(), &of_this_front}) {
    for (const app::Area& area : *areas) {
      const auto last = std::find_if(all.rbegin(), all.rend(), [&](auto& one) { return one.heading == area.heading; });
      auto place = last == all.rend() ? all.end() : last.base();
      for (const app::Command& command : area.commands) {
        if (command.fronts != app::Fronts::page) place = all.insert(place, {area.heading, &command}) + 1;
      }
    }
  }
  return all;
}

const app::Command* take_command(std::vector<std::string>& words) {
  const app::Command* found = nullptr;
  std::size_t length = 0;
  std::vector<std::string> first_words;
  std::vector<std::string> kin;
  for (const Listing& listing : listings()) {
    const auto name = split(listing.command->name, ' ');
    first_words.emplace_back(name.front());
    if (name.front() == words.front()) kin.emplace_back(listing.command->name);
    if (name.size() > length && name.size() <= words.size() && std::equal(name.begin(), name.end(), words.begin())) {
      found = listing.command;
      length = name.size();
    }
  }
  if (kin.empty()) throw unknown_word("command", words.front(), first_words);
  if (found == nullptr && words.size() > 1 && !words[1].starts_with('-')) {
    throw unknown_word("command", words[0] + " " + words[1], kin);
  }
  words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(length));
  return found;
}

std::string list_commands(const std::string& first_word) {
  std::string text;
  if (first_word.empty()) {
    text =
        "Muster: battles and a campaign book for a company of soldiers.\n\n"
        "Usage: muster [-c CAMPAIGN] COMMAND [--help] [--json]\n"
        "With no command, Muster opens its page in your browser.\n";
  }
  constexpr int name_width = 22;
  std::string_view heading;
  for (const auto& [area, command] : listings()) {
    if (!first_word.empty() && first_word_of(*command) != first_word) continue;
    if (std::exchange(heading, area) != area) text += "\n" + std::string(area) + "\n";
    text += "  " + pad_right(command->name, name_width) + " " + std::string(command->summary) + "\n";
  }
  return text;
}

}  // namespace muster::cli
