#include "app/commands.h"

#include <fmt/format.h>

#include <climits>

#include "app/battle/odds_commands.h"
#include "app/battle/playing.h"
#include "app/battle/report.h"
#include "app/battle/service.h"
#include "app/battle/source.h"
#include "app/battle/view.h"
#include "app/campaign/action.h"
#include "app/dice/rolls.h"
#include "base/text.h"
#include "formats/battle/combat_table.h"
#include "formats/battle/house_rules.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "formats/battle/unit.h"
#include "store/library/library.h"

namespace muster::app {
namespace {

constexpr Parameter saved_battle{"battle", Takes::integer, "A saved battle's number", Given::position};
constexpr Parameter since_parameter{"since", Takes::integer, "Give only the events after this step"};

Reply fight(const Context& context, const Json& arguments) {
  std::vector<std::string> warnings;
  Game game = new_game(scenario_from(context, arguments),
                       {.seed = context.seed,
                        .asks_for_dice = false,
                        .commanders = commanders_from(arguments),
                        .typed_faces = dice::parse_faces(arguments.value("dice", ""))},
                       &warnings);
  std::ranges::replace(game.controls, Control::player, Control::orders);
  game.search_budget =
      1000LL * bounded(arguments, "search", static_cast<int>(commander::usual_budget / 1000), 1, 1'000'000);
  play_through(game, bounded(arguments, "rounds", INT_MAX, 0, INT_MAX));
  Reply reply{view_of(game)};
  reply.data["events"] = std::move(game.events);
  if (!warnings.empty()) reply.data["warnings"] = warnings;
  warn_of_unused_faces(dice::Cup(dice::Generator(0), game.typed_faces), reply.data);
  if (arguments.value("markdown", false))
    reply.files.push_back({"battle.md", "text/markdown", markdown_report(reply.data)});
  return reply;
}

Reply print_rules(const Context& /*context*/, const Json& arguments) {
  formats::Document scenario;
  formats::add_house_rules(scenario, rules_from(arguments));
  const formats::Document rules = formats::complete_rules(scenario.part("rules"));
  formats::read_ruleset(rules);
  const std::string text =
      arguments.contains("rules") ? formats::write_toml(rules.root) : std::string(formats::default_rules_text());
  return {rules.root, {{"rules.toml", "application/toml", text}}};
}

Reply give_examples(const Context& /*context*/, const Json& arguments) {
  if (!arguments.contains("example")) return {{{"examples", list_examples()}}};
  const ReplyFile file = example_file(arguments["example"]);
  return {{{"text", file.bytes}}, {file}};
}

std::string show_examples(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& example : data["examples"])
    rows.push_back({style(Ink::bold, example["name"].get<std::string>()), example["kind"], example["title"]});
  return columns(rows) +
         "\nTry: muster fight NAME, muster play NAME, muster odds NAME, or muster examples NAME > mine.toml\n";
}

Reply builder_options(const Context& /*context*/, const Json& arguments) {
  const Json given = arguments.value("rules", Json::object());
  const formats::Document complete = formats::complete_rules(formats::document_of(given));
  const battle::Ruleset rules = formats::read_ruleset(complete);
  Json options = {{"weapons", formats::names_of(rules.weapons)},
                  {"armor", formats::names_of(rules.armors)},
                  {"training", formats::names_of(rules.training)},
                  {"leadership", formats::names_of(rules.leadership)},
                  {"quality", formats::names_of(rules.quality)},
                  {"traits", formats::names_of(rules.traits)},
                  {"defaults", rules.defaults},
                  {"difficulties", difficulty_words()},
                  {"house_rules", formats::describe_house_rules(complete)},
                  {"combat_table", formats::combat_table_rows(rules.mass.table)}};
  for (const battle::TroopType& type : rules.types) {
    std::vector<std::string> armor = formats::names_of(rules.armors);
    std::erase_if(armor, [&](const std::string& name) { return std::ranges::count(type.forbidden_armor, name) > 0; });
    const bool missile = std::ranges::find(rules.weapons, type.weapons.front(), &battle::Weapon::name)->missile;
    options["types"].push_back({{"name", type.name},
                                {"weapons", type.weapons},
                                {"armor", armor},
                                {"mounted", type.mounted},
                                {"missile", missile}});
  }
  for (const formats::UnitKey& key : formats::unit_keys()) {
    options["unit_keys"].push_back({{"key", key.key}, {"kinds", split_words(key.kinds)}, {"help", key.help}});
  }
  constexpr std::array helps = {"You give the orders",
                                "Standing orders, as the odds assume",
                                "Spares the troops and waits for you",
                                "Does the sensible thing, mostly",
                                "Attacks, whatever the cost",
                                "Looks for flanks and weak points",
                                "Searches for the best order"};
  for (std::size_t index = 0; index < helps.size(); ++index) {
    options["commanders"].push_back({{"name", control_words()[index]}, {"help", helps.at(index)}});
  }
  return {options};
}

Reply check_scenario(const Context& context, const Json& arguments) {
  const formats::Document scenario = scenario_from(context, arguments);
  std::vector<std::string> warnings;
  const Game game = new_game(scenario, {}, &warnings);
  Json view = view_of(game);
  view.erase("prompt");
  view.update({{"scenario", scenario.root},
               {"toml", formats::write_toml(scenario.root)},
               {"warnings", warnings},
               {"events", game.events}});
  return {view};
}

Reply viewed(const Context& context, const Json& arguments, std::int64_t id) {
  Reply reply;
  with_battle_book(context, false, [&](store::BattleBook& book) {
    reply.data = battle_view(book, id, arguments.value("since", std::int64_t{-1}));
  });
  return reply;
}

Reply begin_battle(const Context& context, const Json& arguments) {
  const formats::Document scenario = scenario_from(context, arguments);
  formats::read_scenario(scenario);
  const BattleOptions options{
      .seed = context.seed,
      .asks_for_dice = formats::index_of_name({"auto", "ask"}, arguments.value("dice", "ask"), "way to roll") == 1,
      .free_play = arguments.value("free", false),
      .commanders = commanders_from(arguments)};
  std::int64_t id = 0;
  with_battle_book(context, true, [&](store::BattleBook& book) { id = start_battle(book, scenario.root, options); });
  return viewed(context, arguments, id);
}

Reply act_in_battle(const Context& context, const Json& arguments) {
  const auto revision =
      arguments.contains("revision") ? std::optional<std::int64_t>(arguments["revision"]) : std::nullopt;
  const std::int64_t untouched = act_on_battle(context, arguments["battle"], arguments["action"], revision);
  const std::int64_t since = std::min(arguments.value("since", std::int64_t{-1}), untouched);
  Reply reply = viewed(context, {{"since", since}}, arguments["battle"]);
  reply.data["since"] = since;
  return reply;
}

Reply opening_scenario(const Context& context, const Json& arguments) {
  Json scenario;
  with_battle_book(context, false,
                   [&](store::BattleBook& book) { scenario = book.step(arguments["battle"], 0).scenario; });
  for (const auto& [key, usual] : formats::default_rules().root.items()) {
    if (scenario["rules"].value(key, Json()) == usual) scenario["rules"].erase(key);
  }
  if (scenario["rules"].empty()) scenario.erase("rules");
  return {{{"scenario", scenario}}, {{"scenario.toml", "application/toml", formats::write_toml(scenario)}}};
}

Reply list_battles(const Context& context, const Json& /*arguments*/) {
  Reply reply;
  with_battle_book(context, false, [&](store::BattleBook& book) { reply.data["battles"] = book.list(); });
  return reply;
}

std::string show_battles(const Json& data, const Style& /*style*/) {
  if (data["battles"].empty()) return "No battle is saved. Start one with: muster play\n";
  std::vector<std::vector<std::string>> rows;
  for (const Json& battle : data["battles"]) {
    const std::string result = battle["winner"].is_null() ? "a draw" : battle["winner"].get<std::string>() + " won";
    rows.push_back({battle["id"].dump(), battle["title"], battle["kind"],
                    battle["finished"] == true ? result : "in round " + battle["round"].dump()});
  }
  return columns(rows) + "\nGo on with one: muster play --battle N\n";
}

Reply delete_battle(const Context& context, const Json& arguments) {
  if (context.campaign)
    throw InputError("a campaign keeps its battles", "Undo the action that began this one instead.");
  with_battle_book(context, true, [&](store::BattleBook& book) {
    book.remove(arguments["battle"]);
    store::Library(book.database()).forget(arguments["battle"].dump());
  });
  return {{{"deleted", arguments["battle"]}}};
}

Reply report_battle(const Context& context, const Json& arguments) {
  const std::string markdown = markdown_report(viewed(context, arguments, arguments["battle"]).data);
  return {{{"markdown", markdown}}, {{"battle.md", "text/markdown", markdown}}};
}

std::string show_position(const Json& view, const Style& style) {
  return fmt::format("{}\nBattle {}. {}", show_report(view, style), view["id"].dump(), show_prompt(view, style));
}

}  // namespace

std::vector<Command> battle_commands() {
  constexpr Parameter commander{"commander", Takes::texts,
                                "SIDE=WHO: player, orders, cautious, steady, reckless, cunning or general"};
  return {
      {"fight", "Fight a whole battle and print its report",
       source_parameters({dice_parameter,
                          {"rounds", Takes::integer, "Stop after so many rounds"},
                          commander,
                          {"search", Takes::integer, "Thousands of positions that a general weighs for each order"},
                          {"markdown", Takes::flag, "Print the report as Markdown"},
                          seed_parameter}),
       fight, show_report},
      odds_command(),
      balance_command(),
      {"examples",
       "List the battles that come with Muster, or print one as a file that you can change",
       {{"example", Takes::text, "The one to print", Given::optional_position}},
       give_examples,
       show_examples},
      {"rules", "Print the battle rules, as a file that you can change", {rules_parameter}, print_rules},
      {"battle list", "List the saved battles", {}, list_battles, show_battles},
      {"battle new", "Start a saved battle, for a program to play",
       source_parameters({{"dice", Takes::text, "ask, to stop before each roll, or auto"},
                          {"free", Takes::flag, "In free play"},
                          commander,
                          {"commanders", Takes::json, "The same, as an object"},
                          seed_parameter}),
       begin_battle, show_position},
      {"battle show",
       "Show a saved battle",
       {saved_battle, since_parameter},
       [](const Context& context, const Json& arguments) { return viewed(context, arguments, arguments["battle"]); },
       show_position},
      {"battle act",
       "Take one action in a saved battle",
       {saved_battle,
        {"action", Takes::json, "The action, as JSON", Given::position},
        {"revision", Takes::integer, "Refuse unless the battle is still at this revision"},
        since_parameter},
       act_in_battle,
       show_position},
      advice_command(),
      chart_command(),
      {"battle report", "Print a saved battle as Markdown", {saved_battle}, report_battle},
      {"battle scenario", "Print the scenario that a saved battle began with", {saved_battle}, opening_scenario},
      {"battle delete",
       "Forget a saved battle",
       {saved_battle},
       delete_battle,
       [](const Json& data, const Style&) { return fmt::format("Battle {} is forgotten.\n", data["deleted"].dump()); }},
      {"battle check", "Read a scenario and show its forces", source_parameters({}), check_scenario,
       [](const Json& view, const Style& style) {
         return show_forces(view, style) + show_events(view["events"], style);
       }},
      {"battle options",
       "What a scenario may hold",
       {{"rules", Takes::json, "House rules"}},
       builder_options,
       nullptr,
       Fronts::page}};
}

}  // namespace muster::app
