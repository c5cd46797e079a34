#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "app/battle/odds_commands.h"
#include "app/battle/odds_report.h"
#include "app/battle/service.h"
#include "app/battle/source.h"
#include "app/battle/throwing.h"
#include "app/campaign/action.h"
#include "app/dice/odds.h"
#include "base/embedded.h"
#include "base/text.h"
#include "dice/expression.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "odds/simulator.h"
#include "odds/solver.h"

namespace muster::app {
namespace {

constexpr std::int64_t most_trials = 100'000'000'000;
constexpr std::size_t most_variants = 10'000;

odds::Odds odds_as_asked(const battle::Battle& battle, const Context& context, const Json& arguments,
                         const odds::Watcher& watcher) {
  const int threads = bounded(arguments, "threads", 0, 1, 256);
  if (arguments.contains("sample"))
    return odds::simulate(battle, {arguments["sample"]}, context.seed, threads, watcher);
  if (!arguments.value("exact", false)) {
    return odds::best_odds(battle, arguments.value("quick", false) ? odds::Effort::glance : odds::Effort::usual,
                           context.seed, threads, watcher);
  }
  odds::Limits limits = odds::utmost_limits;
  if (arguments.contains("memory")) {
    limits.bytes = 1'000'000LL * bounded(arguments, "memory", 0, 1, 1'000'000);
    limits.looks_ahead = false;
  }
  auto exact = odds::solve(battle, limits, watcher);
  if (watcher.progress) watcher.progress(1);
  if (exact) return *std::move(exact);
  if (watcher.stop.stop_requested()) throw std::runtime_error("stopped before the exact odds were known");
  throw InputError("this battle has too many positions for exact odds to fit in memory",
                   "Leave out --exact to sample it, or let it fill more megabytes with --memory 2000.");
}

Json odds_of(const battle::Battle& battle, const Context& context, const Json& arguments) {
  const odds::Odds odds = odds_as_asked(battle, context, arguments, {context.stop, context.progress});
  if (context.progress) context.progress(1);
  Json shown = odds_json(battle, odds);
  if (odds.method == odds::Method::sampled) shown["seed"] = context.seed;
  return shown;
}

struct Axis {
  std::string name;
  Json::json_pointer key = Json::json_pointer();
  Json values = Json::array();
  int side = -1;
};

// "10..40", "10..40:5" or "light,medium,heavy".
Json values_of(std::string_view typed) {
  Json values = Json::array();
  const std::size_t dots = typed.find("..");
  if (dots == std::string_view::npos) {
    for (const std::string_view value : split(typed, ',')) {
      values.push_back(Json::accept(value) ? Json::parse(value) : Json(trim(value)));
    }
    return values;
  }
  const auto end_and_step = split(typed.substr(dots + 2), ':');
  const auto first = parse_integer(typed.substr(0, dots));
  const auto last = parse_integer(end_and_step[0]);
  const auto step = end_and_step.size() == 1 ? 1 : parse_integer(end_and_step[1]);
  constexpr std::int64_t farthest = 1'000'000'000;
  if (!first || !last || !step || *step < 1 || *last < *first || end_and_step.size() > 2 || *first < -farthest ||
      *last > farthest) {
    throw InputError(fmt::format("\"{}\" is not a range", typed), "Write 10..40, or 10..40:5 to go by fives.");
  }
  for (std::int64_t value = *first; value <= *last && values.size() <= most_variants;
       value += std::min(*step, 2 * farthest + 1))
    values.push_back(value);
  return values;
}

Axis read_axis(const std::string& typed, const formats::Document& scenario, const battle::Setup& setup) {
  const std::size_t equals = typed.rfind('=');
  if (equals == std::string::npos)
    throw InputError("--vary needs a key and its values", R"(For example: --vary "Pikes.count=10..40")");
  Axis axis{.name = std::string(trim(typed.substr(0, equals))),
            .values = values_of(std::string_view(typed).substr(equals + 1))};
  const std::size_t dot = axis.name.rfind('.');
  if (dot == std::string::npos || fold(axis.name).starts_with("rules.")) {
    for (const std::string_view step : split(axis.name, '.')) axis.key /= formats::key_form(step);
    return axis;
  }
  const std::vector<formats::Node> units = formats::Node(scenario)["unit"].items();
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const formats::Node& unit : units) names.push_back(unit["name"].name());
  const int index = formats::index_of_name(names, axis.name.substr(0, dot), "unit");
  axis.key =
      Json::json_pointer("/unit") / static_cast<std::size_t>(index) / formats::key_form(axis.name.substr(dot + 1));
  axis.side = formats::index_of_name(formats::names_of(setup.sides), units[index]["side"].text(names[index]), "side");
  return axis;
}

Json vary(formats::Document scenario, const battle::Setup& setup, const Context& context, const Json& arguments) {
  if (arguments["vary"].size() > 2) throw InputError("at most two things can be varied", "Leave one --vary out.");
  formats::hold_scale(scenario.root, setup);
  std::vector<Axis> axes;
  std::size_t variants = 1;
  Json varied = {{"sides", formats::names_of(setup.sides)}, {"rows", Json::array()}};
  for (const std::string typed : arguments["vary"]) {
    const Axis& axis = axes.emplace_back(read_axis(typed, scenario, setup));
    scenario.places[axis.key.to_string()] = {"--vary " + axis.name};
    varied["vary"].push_back({{"name", axis.name}, {"values", axis.values}});
    variants *= axis.values.size();
  }
  if (variants > most_variants) throw InputError("that is over 10,000 battles", "Take larger steps, as in 10..400:10");
  varied["side"] = setup.sides[std::max(0, axes.front().side)].name;

  for (std::size_t variant = 0; variant < variants && !context.stop.stop_requested(); ++variant) {
    Json values = Json::array();
    for (const Axis& axis : axes) {
      values.push_back(
          axis.values[&axis == &axes.back() ? variant % axis.values.size() : variant / axes.back().values.size()]);
      try {
        scenario.root[axis.key] = values.back();
      } catch (const Json::exception&) {
        throw InputError(axis.name + " is not a setting", "See the rules' keys with: muster rules");
      }
    }
    const battle::Setup changed = formats::read_scenario(scenario);
    varied["rows"].push_back(
        chances_json(changed, odds_as_asked(battle::Battle(changed), context, arguments, {context.stop})));
    varied["rows"].back()["values"] = std::move(values);
    if (context.progress && variant > 0) context.progress(static_cast<double>(variant) / static_cast<double>(variants));
  }
  if (context.progress) context.progress(1);
  const auto sampled = std::ranges::count(varied["rows"], "sampled", [](const Json& row) { return row["method"]; });
  varied["method"] = sampled == 0 ? "exact" : sampled == std::ssize(varied["rows"]) ? "sampled" : "mixed";
  return varied;
}

// Words are dice unless they name a file or an example, or describe troops.
bool asks_about_dice(const Context& context, const Json& arguments) {
  const std::vector<std::string> words = arguments.value("file", Json::array());
  if (words.empty()) return false;
  std::error_code unreadable;
  if (words.size() == 1 &&
      (words[0] == "-" || words[0].ends_with(".toml") || embedded_file("examples/" + words[0] + ".toml") ||
       (context.reads_paths && std::filesystem::exists(words[0], unreadable)))) {
    return false;
  }
  // No notation has a run of letters as long as a troop's name.
  const std::string text = fold(join(words, " "));
  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  return dice::is_notation(text) || std::ranges::search_n(text, 4, true, {}, is_letter).empty();
}

Json odds_data(const Context& context, const Json& arguments) {
  if (arguments.value("exact", false) && arguments.contains("sample"))
    throw InputError("odds are exact or sampled", "Leave out --exact or --sample.");
  if (arguments.contains("memory") && !arguments.value("exact", false))
    throw InputError("--memory is for exact odds", "Add --exact.");
  if (arguments.contains("sample") && (arguments["sample"] < 1 || arguments["sample"] > most_trials)) {
    throw InputError("--sample must be from 1 to 100,000,000,000", "Try 100000.");
  }
  if (asks_about_dice(context, arguments)) {
    if (arguments.contains("vary")) throw InputError("--vary is for battles", "Leave it out.");
    DiceOddsRequest request{.exact = arguments.value("exact", false)};
    if (arguments.contains("sample")) request.samples = arguments["sample"];
    return dice_odds(context, join(arguments["file"], " "), request);
  }
  if (arguments.contains("battle")) {
    if (arguments.contains("vary") || has_source(arguments))
      throw InputError("--battle takes neither a scenario nor --vary");
    std::optional<Game> game;
    const auto step = arguments.contains("step") ? std::optional<std::int64_t>(arguments["step"]) : std::nullopt;
    with_battle_book(context, false,
                     [&](store::BattleBook& book) { game.emplace(load_battle(book, arguments["battle"], step)); });
    return odds_of(battle_in_hand(*game), context, arguments);
  }
  const formats::Document scenario = scenario_from(context, arguments);
  std::vector<std::string> warnings;
  const battle::Setup setup = formats::read_scenario(scenario, &warnings);
  Json data = arguments.value("vary", Json::array()).empty() ? odds_of(battle::Battle(setup), context, arguments)
                                                             : vary(scenario, setup, context, arguments);
  if (!warnings.empty()) data["warnings"] = warnings;
  return data;
}

Reply reckon_odds(const Context& context, const Json& arguments) {
  Reply reply{odds_data(context, arguments)};
  if (!arguments.value("csv", false)) return reply;
  const auto csv = reply.data.contains("distribution") ? dice_odds_csv
                   : reply.data.contains("vary")       ? varied_odds_csv
                                                       : battle_odds_csv;
  reply.files.push_back({"odds.csv", "text/csv", csv(reply.data)});
  return reply;
}

std::string show_odds(const Json& data, const Style& style) {
  return (data.contains("distribution") ? show_dice_odds
          : data.contains("vary")       ? show_varied_odds
                                        : show_battle_odds)(data, style);
}

}  // namespace

Command odds_command() {
  return {.name = "odds",
          .summary = "The odds of a battle, or of any dice",
          .parameters = source_parameters(
              {{"exact", Takes::flag, "Work them out exactly, or refuse"},
               {"memory", Takes::integer, "With --exact, go on until so many megabytes are full"},
               {"sample", Takes::integer, "Sample so many battles"},
               {"quick", Takes::flag, "A rougher answer, at once"},
               {"threads", Takes::integer, "Sample on so many cores (all, unless told)"},
               {"vary", Takes::texts, "A table over a key, as in \"Pikes.count=10..40\"; twice for a grid"},
               {"csv", Takes::flag, "Print the result as CSV"},
               battle_parameter,
               {"step", Takes::integer, "At this step of the saved battle"},
               seed_parameter},
              true),
          .run = reckon_odds,
          .show = show_odds,
          .stops_itself = true};
}

}  // namespace muster::app
