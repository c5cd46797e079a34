#include <fmt/format.h>

#include <algorithm>

#include "app/battle/narration.h"
#include "app/battle/odds_commands.h"
#include "app/battle/odds_report.h"
#include "app/battle/playing.h"
#include "app/battle/service.h"
#include "app/battle/throwing.h"
#include "commander/advice.h"
#include "formats/battle/ruleset.h"

// Odds in the course of a saved battle.
namespace muster::app {
namespace {

constexpr Parameter advised_battle{"battle", Takes::integer, "A saved battle's number", Given::position};

Reply give_advice(const Context& context, const Json& arguments) {
  std::optional<Game> game;
  with_battle_book(context, false,
                   [&](store::BattleBook& book) { game.emplace(load_battle(book, arguments["battle"])); });
  Json choices = Json::array();
  if (game->step() != battle::Step::decision || at_round_opening(*game))
    return {{{"method", "exact"}, {"choices", choices}}};

  // The same position always gets the same advice, from dice that are not the battle's.
  const commander::Advice advice = commander::advise(battle_in_hand(*game), ~game->seed);
  const double best = std::ranges::max(advice.prospects, {}, &commander::ExactProspect::win).win;
  const battle::Choices legal = game->battle().choices();
  for (std::size_t index = 0; index < legal.size(); ++index) {
    const auto prospect = std::ranges::find(advice.prospects, legal[index], &commander::ExactProspect::choice);
    if (prospect == advice.prospects.end()) continue;
    choices.push_back({{"index", index},
                       {"label", choice_label(*game, legal[index])},
                       {"win", prospect->win},
                       {"loss", std::max(0.0, prospect->loss)},
                       {"enemy_loss", std::max(0.0, prospect->enemy_loss)},
                       {"best", prospect->win == best}});
  }
  return {{{"method", advice.method == odds::Method::exact ? "exact" : "sampled"},
           {"best_play", advice.best_play},
           {"choices", choices}}};
}

std::string show_advice(const Json& advice, const Style& style) {
  if (advice["choices"].empty()) return "No order is being asked for yet. Go on until one is.\n";
  std::vector<std::vector<std::string>> rows = {{"", "", "To win", "We lose", "They lose"}};
  for (const Json& choice : advice["choices"]) {
    rows.push_back({std::to_string(choice["index"].get<int>() + 1), choice["label"], percent(choice["win"]),
                    fmt::format("{:.1f}", choice["loss"].get<double>()),
                    fmt::format("{:.1f}", choice["enemy_loss"].get<double>()),
                    choice["best"] == true ? style(Ink::green, "best") : ""});
  }
  return columns(rows, "  ") +
         style(Ink::faint, fmt::format("  {}, with {} from then on. A unit driven off counts as lost.",
                                       advice["method"] == "exact" ? "Exact" : "Sampled",
                                       advice["best_play"] == true ? "best play" : "standing orders")) +
         "\n";
}

struct ChartPoint {
  std::int64_t step = 0;
  Json odds;
  std::optional<Game> unreckoned;
};

// Every step of a short battle; of a long one, steps evenly spaced, and always the last.
std::vector<ChartPoint> chart_points(const store::BattleBook& book, const store::BattleRecord& record) {
  constexpr std::int64_t most_points = 48;
  std::int64_t stride = 1;
  while (record.step / stride > most_points) stride *= 2;
  std::vector<ChartPoint> points;
  for (std::int64_t step = 0; step < record.step + stride; step += stride) {
    ChartPoint& point = points.emplace_back(ChartPoint{.step = std::min(step, record.step)});
    point.odds = book.odds(record.id, point.step);
    if (point.odds.is_null()) point.unreckoned.emplace(load_battle(book, record.id, point.step));
  }
  return points;
}

Reply draw_chart(const Context& context, const Json& arguments) {
  store::BattleRecord record;
  std::vector<ChartPoint> points;
  Json chart = {{"points", Json::array()}};
  with_battle_book(context, false, [&](store::BattleBook& book) {
    record = book.record(arguments["battle"]);
    points = chart_points(book, record);
    chart["sides"] = formats::names_of(load_battle(book, record.id).setup().sides);
  });
  for (ChartPoint& point : points) {
    if (const auto& game = point.unreckoned) {
      const odds::Odds odds =
          odds::best_odds(battle_in_hand(*game), odds::Effort::glance, ~game->seed, 0, {context.stop});
      if (context.stop.stop_requested()) break;
      point.odds = chances_json(game->setup(), odds);
      point.odds.update({{"step", point.step}, {"round", game->round}});
    }
    chart["points"].push_back(point.odds);
  }
  const auto is_new = [](const ChartPoint& point) { return point.unreckoned && !point.odds.is_null(); };
  if (std::ranges::none_of(points, is_new)) return {chart};
  with_battle_book(context, true, [&](store::BattleBook& book) {
    for (const ChartPoint& point : points | std::views::filter(is_new)) book.keep_odds(record, point.step, point.odds);
  });
  return {chart};
}

}  // namespace

Command advice_command() {
  return {.name = "battle advice",
          .summary = "Weigh each choice that a saved battle is waiting on",
          .parameters = {advised_battle},
          .run = give_advice,
          .show = show_advice};
}

Command chart_command() {
  return {.name = "battle chart",
          .summary = "The chance to win, over a saved battle",
          .parameters = {advised_battle},
          .run = draw_chart,
          .fronts = Fronts::page};
}

}  // namespace muster::app
