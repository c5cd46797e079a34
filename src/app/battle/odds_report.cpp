#include "app/battle/odds_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/battle/narration.h"
#include "base/text.h"
#include "formats/battle/goals.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "formats/csv.h"

namespace muster::app {
namespace {

using TextRows = std::vector<std::vector<std::string>>;

constexpr int bar_width = 30;

std::string method_text(const Json& odds) {
  if (odds["method"] == "exact")
    return odds["error"] == 0 ? "Exact." : fmt::format("Exact, to within {:.0e}.", odds["error"].get<double>());
  return fmt::format("Sampled{}: {}, good to ±{:.2f} points (95%), seed {}.",
                     odds.value("interrupted", false) ? " until stopped" : "", counted(odds["trials"], "battle"),
                     100 * odds["error"].get<double>(), odds.value("seed", Json(0)).dump());
}

// A sample cannot show that something is certain: what it never saw may still have three chances in its size.
std::string chance_text(const Json& odds, double chance) {
  if (odds["method"] == "exact" || (chance > 0 && chance < 1)) return percent(chance);
  const double doubt = std::clamp(3 / odds["trials"].get<double>(), 0.001, 0.5);
  return chance == 0 ? "<" + percent(doubt) : ">" + percent(1 - doubt);
}

std::map<int, double> survivors_of(const Json& unit) {
  std::map<int, double> survivors;
  for (const auto& [left, chance] : unit["survivors"].items()) survivors[std::stoi(left)] = chance;
  return survivors;
}

int survivors_quantile(const std::map<int, double>& survivors, double share) {
  for (const auto& [left, chance] : survivors) {
    share -= chance;
    if (share <= 0) return left;
  }
  return survivors.rbegin()->first;
}

// The spread of survivors from none to all, as a line of blocks.
std::string sparkline(const std::map<int, double>& survivors, int start) {
  constexpr std::array blocks = {"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::int64_t widest = 24;
  const std::int64_t values = std::max(start, survivors.rbegin()->first) + 1;
  const std::int64_t step = (values + widest - 1) / widest;
  std::vector<double> heights((values + step - 1) / step);
  for (const auto& [left, chance] : survivors) heights[left / step] += chance;
  const double tallest = std::ranges::max(heights);
  std::string line;
  for (const double height : heights)
    line += blocks.at(height < 0.002 ? 0 : 1 + static_cast<std::size_t>(height / tallest * 7));
  return line;
}

std::string varied_value(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

std::string varied_method(const Json& varied) {
  double widest = 0;
  for (const Json& row : varied["rows"])
    widest = std::max(widest, row["method"] == "sampled" ? row["error"].get<double>() : 0);
  if (widest == 0) return "Exact.";
  return fmt::format("{}, good to ±{:.2f} points (95%).", varied["method"] == "sampled" ? "Sampled" : "Partly sampled",
                     100 * widest);
}

}  // namespace

Json chances_json(const battle::Setup& setup, const odds::Odds& odds) {
  Json chances = {{"method", odds.method == odds::Method::exact ? "exact" : "sampled"},
                  {"draw", odds.chances.draw},
                  {"error", odds.error}};
  for (const battle::Side& side : setup.sides) chances["win"][side.name] = std::min(1.0, odds.chances.wins[side.camp]);
  return chances;
}

Json odds_json(const battle::Battle& battle, const odds::Odds& odds) {
  const battle::Setup& setup = battle.setup();
  Json shown = chances_json(setup, odds);
  shown["title"] = setup.title;
  shown["kind"] = formats::kind_name(setup.kind);
  shown["sides"] = formats::names_of(setup.sides);
  shown["rounds"] = odds.chances.rounds;
  if (odds.method == odds::Method::sampled) shown.update({{"trials", odds.trials}, {"interrupted", odds.interrupted}});
  for (const battle::UnitId id : battle.unit_ids()) {
    Json survivors = Json::object();
    double mean = 0;
    for (const auto& [left, chance] : odds.chances.units[id].survivors) {
      survivors[std::to_string(left)] = chance;
      mean += left * chance;
    }
    shown["units"].push_back({{"name", battle.unit(id).name},
                              {"side", setup.sides[battle.unit(id).side].name},
                              {"start", track_of(setup, id, battle[id].strength)},
                              {"mean", mean},
                              {"stands", odds.chances.units[id].stands}});
    shown["units"].back()["survivors"] = std::move(survivors);
    const battle::Destination objective = battle.unit(id).objective;
    if (!objective) continue;
    shown["units"].back().update({{"objective", formats::destination_name(objective, battle.field())},
                                  {"reaches", std::min(1.0, odds.chances.units[id].reaches)}});
  }
  shown["goals"] = Json::array();
  for (std::size_t index = 0; index < setup.goals.size(); ++index) {
    const battle::Goal& goal = setup.goals[index];
    shown["goals"].push_back(
        {{"text", fmt::format("{} to win by {}", setup.sides[goal.side].name, formats::describe_goal(goal, setup))},
         {"chance", std::min(1.0, odds.chances.goals.at(index))}});
  }
  return shown;
}

std::string show_battle_odds(const Json& odds, const Style& style) {
  TextRows chances;
  for (const std::string side : odds["sides"]) {
    chances.push_back(
        {side + " to win", chance_text(odds, odds["win"][side]), style(Ink::blue, bar(odds["win"][side], bar_width))});
  }
  chances.push_back({"Draw", percent(odds["draw"]), style(Ink::grey, bar(odds["draw"], bar_width))});
  TextRows aims;
  for (const Json& goal : odds["goals"]) aims.push_back({goal["text"], chance_text(odds, goal["chance"])});
  for (const Json& unit : odds["units"]) {
    if (unit.contains("reaches"))
      aims.push_back(
          {unit.value("name", "") + " to reach " + unit.value("objective", ""), chance_text(odds, unit["reaches"])});
  }
  const bool duel = odds["kind"] == "duel";
  TextRows units = {duel ? std::vector<std::string>{"Fighter", "Left standing"}
                         : std::vector<std::string>{"Unit", "Holds the field", "Has", "Keeps", "9 times in 10",
                                                    "Spread, none to all"}};
  for (const Json& unit : odds["units"]) {
    const auto survivors = survivors_of(unit);
    units.push_back({unit["name"], percent(unit["stands"])});
    if (duel || survivors.empty()) continue;
    units.back().insert(
        units.back().end(),
        {with_commas(unit["start"]), fmt::format("{:.1f}", unit["mean"].get<double>()),
         fmt::format("{} to {}", survivors_quantile(survivors, 0.05), survivors_quantile(survivors, 0.95)),
         sparkline(survivors, unit["start"])});
  }
  for (std::string& heading : units.front()) heading = style(Ink::faint, heading);
  return fmt::format("{}\n\n{}\n{}{}\nAbout {:.1f} rounds to go, under standing orders. {}\n",
                     style(Ink::bold, odds["title"].get<std::string>()), columns(chances, "  "),
                     aims.empty() ? "" : columns(aims, "  ") + "\n", columns(units, "  "), odds["rounds"].get<double>(),
                     method_text(odds));
}

std::string battle_odds_csv(const Json& odds) {
  TextRows rows = {{"measure", "name", "survivors", "value"}};
  for (const std::string side : odds["sides"]) rows.push_back({"win", side, "", odds["win"][side].dump()});
  for (const char* key : {"draw", "rounds", "error"}) rows.push_back({key, "", "", odds[key].dump()});
  rows.push_back({"method", "", "", odds["method"]});
  for (const Json& goal : odds["goals"]) rows.push_back({"goal", goal["text"], "", goal["chance"].dump()});
  for (const Json& unit : odds["units"]) {
    if (unit.contains("reaches")) rows.push_back({"reaches", unit["name"], "", unit["reaches"].dump()});
    for (const auto& [left, chance] : survivors_of(unit))
      rows.push_back({"survivors", unit["name"], std::to_string(left), Json(chance).dump()});
  }
  return formats::write_csv(rows);
}

std::string show_varied_odds(const Json& varied, const Style& style) {
  const Json& axes = varied["vary"];
  const std::string side = varied["side"];
  TextRows rows = {{axes[0]["name"]}};
  std::string heading = "The chance that each side wins";
  if (axes.size() == 1) {
    for (const std::string name : varied["sides"]) rows[0].push_back(name);
    rows[0].emplace_back("Draw");
  } else {
    heading = fmt::format("The chance of {} to win; across, {}", side, axes[1]["name"].get<std::string>());
    for (const Json& value : axes[1]["values"]) rows[0].push_back(varied_value(value));
  }
  std::size_t cell = 0;
  for (const Json& row : varied["rows"]) {
    if (axes.size() == 1 || cell++ % axes[1]["values"].size() == 0) rows.push_back({varied_value(row["values"][0])});
    if (axes.size() > 1) {
      const double win = row["win"][side];
      rows.back().push_back(style(win > 0.6 ? Ink::green : win < 0.4 ? Ink::red : Ink::yellow, percent(win)));
      continue;
    }
    for (const std::string name : varied["sides"]) rows.back().push_back(percent(row["win"][name]));
    rows.back().insert(rows.back().end(), {percent(row["draw"]), style(Ink::blue, bar(row["win"][side], bar_width))});
  }
  return fmt::format("{}\n\n{}\n{}\n", style(Ink::bold, heading), columns(rows, "  "), varied_method(varied));
}

std::string varied_odds_csv(const Json& varied) {
  TextRows rows(1);
  for (const Json& axis : varied["vary"]) rows[0].push_back(axis["name"]);
  for (const std::string side : varied["sides"]) rows[0].push_back(side);
  rows[0].insert(rows[0].end(), {"draw", "method", "error"});
  for (const Json& row : varied["rows"]) {
    std::vector<std::string>& cells = rows.emplace_back();
    for (const Json& value : row["values"]) cells.push_back(varied_value(value));
    for (const std::string side : varied["sides"]) cells.push_back(row["win"][side].dump());
    cells.insert(cells.end(), {row["draw"].dump(), row["method"], row["error"].dump()});
  }
  return formats::write_csv(rows, varied["vary"].size());
}

}  // namespace muster::app
