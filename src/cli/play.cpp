#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "app/battle/field_report.h"
#include "app/battle/line.h"
#include "app/battle/report.h"
#include "app/battle/service.h"
#include "app/battle/source.h"
#include "app/dice/rolls.h"
#include "base/cutting.h"
#include "base/text.h"
#include "cli/front_commands.h"
#include "cli/line_editor.h"
#include "cli/terminal.h"
#include "formats/battle/scenario.h"
#include "formats/battle/unit.h"
#include "store/files.h"

namespace muster::cli {
namespace {

using app::Ink;
using app::Takes;

constexpr std::array<app::PlayWord, 8> looking_words = {{
    {"status", "", "Every unit's strength", "Looking"},
    {"map", "", "The field, with the units on it", "Looking"},
    {"odds", "", "The odds from here", "Looking"},
    {"advice", "[on|off]", "Weigh each choice, now or every time", "Looking"},
    {"log", "", "The whole battle so far", "Looking"},
    {"report", "[FILE]", "The same as Markdown", "Looking"},
    {"help", "[TOPIC]", "Playing, orders, dice, rulings, heroes, looking, or all", "Looking"},
    {"quit", "", "Leave; every step is saved already", "Looking"},
}};

std::vector<app::PlayWord> all_play_words() {
  std::vector<app::PlayWord> words = app::play_words();
  words.insert(words.end(), looking_words.begin(), looking_words.end());
  return words;
}

std::string play_help(const std::string& asked, const app::Style& style) {
  constexpr int usage_width = 28;
  std::string text;
  std::string_view topic;
  for (const app::PlayWord& word : all_play_words()) {
    const bool basic = word.topic == "Playing" || word.topic == "Looking";
    if (!(asked.empty() ? basic : asked == "all" || asked == fold(word.topic) || asked == word.word)) continue;
    if (std::exchange(topic, word.topic) != word.topic) text += style(Ink::bold, topic) + "\n";
    text += fmt::format("  {} {}\n", pad_right(fmt::format("{} {}", word.word, word.usage), usage_width), word.help);
  }
  if (text.empty())
    throw unknown_word("topic", asked, {"playing", "orders", "dice", "rulings", "heroes", "looking", "all"});
  return text +
         "A number takes that choice. Names may be cut short, and Tab completes them. End a ruling with: because "
         "REASON\n";
}

class Table {
 public:
  Table(app::Context context, std::int64_t battle, bool quiet) : context_(std::move(context)), quiet_(quiet) {
    sit_down_at(battle);
  }

  const Json& view() const { return view_; }

  // Returns false to quit. Throws InputError, having changed nothing.
  bool obey(std::string_view line) {
    const std::size_t word_ends = first_word(line).size();
    const std::string word = fold(line.substr(0, word_ends));
    const std::string rest(trim(line.substr(word_ends)));
    if (word == "quit" || word == "exit" || word == "q") return false;
    if (!look(word == "?" ? "help" : word, rest)) act(word, line);
    return true;
  }

  void ask() {
    if (view_["finished"] == true)
      return say(view_.contains("parent") ? "Type back to take this result into the battle.\n" : "");
    const bool advised = always_advise_ && view_["prompt"].value("question", "round") != "round";
    say("\n" + app::show_prompt(view_, style_) + (advised ? shown("battle advice") : ""));
  }

  std::vector<std::string> names() const {
    std::vector<std::string> names = app::control_words();
    for (const Json* list :
         {&view_["units"], &view_["sides"], &view_["commanders"], &view_["heroes"], &view_["field"]["zones"]}) {
      if (list == &view_["field"]["zones"] && view_["field"]["kind"] == "open") continue;
      for (const Json& item : *list) names.push_back(item["name"]);
    }
    for (const formats::UnitKey& key : formats::unit_keys()) names.emplace_back(key.key);
    names.insert(names.end(), {"strength", "state", "charging", "flank", "because", "mine", "auto"});
    return names;
  }

  void say(const std::string& text) const {
    if (!quiet_) print(text);
  }

 private:
  Json call(const char* name, Json arguments = Json::object()) const {
    arguments["battle"] = battle_;
    return app::call(*app::find_command(name), context_, arguments).data;
  }
  std::string shown(const char* name) const { return app::find_command(name)->show(call(name), style_); }

  void sit_down_at(std::int64_t battle) {
    battle_ = battle;
    view_ = call("battle show");
    if (view_.contains("aside") && view_["aside"]["exists"] == true) return sit_down_at(view_["aside"]["battle"]);
    const bool fresh = view_["step"] == 0;
    say(fmt::format("{}\n{}\n{}", app::show_heading(view_, style_),
                    (fresh ? app::show_forces : app::show_units)(view_, style_),
                    fresh ? app::show_events(view_["events"], style_) : "") +
        hexes());
  }

  // Hexes are known only by their numbers, which mean little without the map.
  std::string hexes() const { return view_["field"]["kind"] == "grid" ? "\n" + app::show_field(view_, style_) : ""; }

  bool look(const std::string& word, const std::string& rest) {
    if (word == "status") {
      say(app::show_units(view_, style_));
    } else if (word == "map") {
      const std::string field = app::show_field(view_, style_);
      say(field.empty() ? "This battle is fought on open ground.\n" : field);
    } else if (word == "help") {
      say(play_help(fold(rest), style_));
    } else if (word == "odds") {
      say(shown("odds"));
    } else if (word == "log") {
      say(app::show_report(call("battle show"), style_));
    } else if (word == "advice") {
      if (!rest.empty()) always_advise_ = formats::index_of_name({"off", "on"}, rest, "word") == 1;
      if (rest != "off") say(shown("battle advice"));
    } else if (word == "report") {
      const std::string markdown = call("battle report")["markdown"];
      if (!rest.empty() && std::filesystem::exists(rest))
        throw InputError(rest + " exists already", "Choose another name.");
      if (!rest.empty()) store::write_whole(rest, markdown);
      say(rest.empty() ? markdown : fmt::format("Written to {}.\n", rest));
    } else {
      return false;
    }
    return true;
  }

  void act(const std::string& word, std::string_view line) {
    if (word == "back" && view_.contains("parent")) {
      battle_ = view_["parent"];
      view_ = call("battle show");
    }
    const Json before = std::exchange(view_, acted(line));
    if (view_["since"] < before["step"]) {
      // What came before the overruled roll has been told already.
      Json& events = view_["events"];
      events.erase(events.begin(), std::find_if(events.begin(), events.end(), [&](const Json& event) {
                     return word != "overrule" && event["step"] == view_["step"];
                   }));
      say("Back to before that roll.\n" + app::show_events(events, style_) + "\n" + app::show_units(view_, style_));
    } else if (view_["step"] < before["step"]) {
      say("Undone.\n" + app::show_units(view_, style_));
    } else {
      say(app::show_events(view_["events"], style_));
      const bool between_rounds = view_["prompt"].value("question", "") == "round" && before["units"] != view_["units"];
      const bool round_ended = before["prompt"] != view_["prompt"];
      if (between_rounds || view_["finished"] == true)
        say((between_rounds ? (round_ended ? hexes() : "") + "\n" : "") + app::show_units(view_, style_));
    }
    if (view_.contains("aside") && view_["step"] > before["step"]) {
      say("\n");
      sit_down_at(view_["aside"]["battle"]);
    }
    ask();
  }

  Json acted(std::string_view line) {
    try {
      return call(
          "battle act",
          {{"action", {{"type", "line"}, {"text", line}}}, {"revision", view_["revision"]}, {"since", view_["step"]}});
    } catch (const StaleError&) {
      sit_down_at(battle_);
      ask();
      throw;
    }
  }

  app::Context context_;
  app::Style style_ = terminal_style();
  bool quiet_;
  bool always_advise_ = false;
  std::int64_t battle_ = 0;
  Json view_;
};

std::int64_t latest_unfinished(const store::BattleBook& book) {
  for (const Json& battle : book.list()) {
    if (battle["finished"] == false) return battle.value("parent", battle["id"]);
  }
  throw InputError("there is no unfinished battle to go on with", "Start one: muster play blackridge");
}

// The battle that the arguments name, and whether it was under way already.
std::pair<std::int64_t, bool> battle_to_play(const app::Context& context, const Json& arguments,
                                             std::vector<std::string>& warnings) {
  if (arguments.contains("battle")) return {arguments["battle"], true};
  std::pair<std::int64_t, bool> chosen;
  if (!app::has_source(arguments)) {
    app::with_battle_book(context, false, [&](store::BattleBook& book) { chosen = {latest_unfinished(book), true}; });
    return chosen;
  }
  const formats::Document scenario = app::scenario_from(context, arguments);
  formats::read_scenario(scenario, &warnings);
  const app::BattleOptions options{.seed = context.seed,
                                   .asks_for_dice = arguments.value("own_dice", false),
                                   .free_play = arguments.value("free", false),
                                   .commanders = app::commanders_from(arguments),
                                   .typed_faces = dice::parse_faces(arguments.value("dice", "")),
                                   .origin = scenario.root.dump()};
  // Options that say how a battle starts mean a new one.
  const bool afresh = std::ranges::any_of(std::array{"new", "seed", "dice", "own_dice", "free", "commander"},
                                          [&](const char* key) { return arguments.contains(key); });
  app::with_battle_book(context, true, [&](store::BattleBook& book) {
    const auto earlier = afresh ? std::nullopt : book.latest_from(options.origin);
    const bool resumes = earlier && book.record(*earlier).summary["finished"] == false;
    chosen = {resumes ? *earlier : app::start_battle(book, scenario.root, options), resumes};
  });
  return chosen;
}

void converse(Table& table) {
  std::vector<std::string> commands;
  for (const app::PlayWord& word : all_play_words()) commands.emplace_back(word.word);
  while (const auto line = edit_line("> ", commands, table.names())) {
    try {
      if (!table.obey(trim(*line))) return;
    } catch (const InputError& error) {
      print_problem(error.describe());
    }
  }
}

// Read as it comes, since another program may wait for each answer. A line that has no end is cut, to be refused.
std::optional<std::string> next_script_line(bool& after_return) {
  constexpr std::size_t longest_read = 1'000'000;
  std::string line;
  for (char letter = 0; line.size() < longest_read && std::cin.get(letter);) {
    if (std::exchange(after_return, letter == '\r') && letter == '\n') continue;
    if (letter == '\r' || letter == '\n') return line;
    line += letter;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

// A script stops at its first fault, since the lines after it were written for a battle that has not come about.
void follow_script(Table& table) {
  int number = 0;
  for (bool after_return = false; const auto text = next_script_line(after_return);) {
    ++number;
    try {
      const std::string_view line = trim(utf8_text(*text));
      if (line.empty() || line.starts_with('#')) continue;
      table.say(fmt::format("> {}\n", line));
      if (!table.obey(line)) return;
    } catch (const InputError& error) {
      const std::string where = error.place().source.empty() ? "" : error.place().source + ": ";
      throw InputError(where + error.what(), error.mend(), {"standard input", number});
    }
  }
}

app::Reply play(const app::Context& context, const Json& arguments) {
  std::vector<std::string> warnings;
  const auto [battle, resumed] = battle_to_play(context, arguments, warnings);
  for (const std::string& warning : warnings) print_problem("warning: " + warning);
  const bool at_keyboard = isatty(STDIN_FILENO) != 0;
  Table table(context, battle, context.wants_json && !at_keyboard);
  const bool is_untouched = arguments.contains("battle") && table.view()["step"] == 0;
  if (resumed && !is_untouched)
    table.say(fmt::format("Going on with battle {} where it was left. (--new starts afresh.)\n", battle));
  if (at_keyboard) table.say("Enter goes on, help lists the commands, and \"dice mine\" lets you roll your own.\n");
  table.ask();
  at_keyboard ? converse(table) : follow_script(table);
  if (context.campaign && table.view()["finished"] == true && !table.view().contains("parent"))
    table.say("\nIf the roster fought it, `aftermath` counts the cost.\n");
  app::Reply reply;
  app::with_battle_book(context, false,
                        [&](store::BattleBook& book) { reply.data = app::battle_view(book, table.view()["id"]); });
  return reply;
}

std::string show_farewell(const Json& view, const app::Style& /*style*/) {
  return view["finished"] == true ? ""
                                  : fmt::format("\nSaved. Go on with: muster play --battle {}\n", view["id"].dump());
}

}  // namespace

std::vector<app::Command> play_commands() {
  return {{.name = "play",
           .summary = "Play a battle step by step, with your own orders, dice and rulings",
           .parameters = app::source_parameters(
               {{"commander", Takes::texts, "SIDE=WHO: player, orders, cautious, steady, reckless, cunning or general"},
                {"own_dice", Takes::flag, "Stop before each roll, for the faces of your dice"},
                {"free", Takes::flag, "Free play: no rounds, just declare attacks"},
                {"new", Takes::flag, "Start afresh, even if this scenario was left unfinished"},
                app::battle_parameter,
                app::dice_parameter,
                app::seed_parameter}),
           .run = play,
           .show = show_farewell,
           .fronts = app::Fronts::terminal}};
}

}  // namespace muster::cli
