#include "app/dice/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "dice/distribution.h"
#include "formats/csv.h"

namespace muster::app {
namespace {

using dice::Outcome;

constexpr std::int64_t most_dice_samples = 100'000'000;

dice::Distribution distribution_for(const Context& context, const dice::Expression& expression,
                                    const DiceOddsRequest& request) {
  if (request.exact && request.samples) throw InputError("odds cannot be both exact and sampled", "Ask for one.");
  if (request.samples && (*request.samples < 1 || *request.samples > most_dice_samples)) {
    throw InputError(fmt::format("dice cannot be sampled {} times", with_commas(*request.samples)),
                     fmt::format("Give a number from 1 to {}.", with_commas(most_dice_samples)));
  }
  if (!request.samples) {
    auto exact = exact_distribution(expression, request.exact ? dice::patient_work : dice::quick_work, context.stop);
    if (exact) return std::move(*exact);
  }
  if (request.exact) {
    throw InputError(context.stop.stop_requested() ? "stopped before the exact odds were found"
                                                   : expression.text + " is too large to work out exactly",
                     "Leave out --exact to sample it.");
  }
  // 40,000 rolls give half a percentage point. Huge pools get fewer, to answer in about a second.
  const auto affordable = static_cast<std::int64_t>(std::min(40'000.0, 2e7 / (1 + expression.mean_throws)));
  return sampled_distribution(expression, request.samples.value_or(affordable), context.seed, context.stop,
                              context.progress);
}

// The lowest total that is reached or undercut with this chance.
std::int64_t quantile(const std::vector<Outcome>& outcomes, double share) {
  double below = 0;
  for (const Outcome& outcome : outcomes) {
    below += outcome.chance;
    if (below >= share - 1e-12) return outcome.total;
  }
  return outcomes.back().total;
}

std::vector<Outcome> outcomes_in(const Json& odds) {
  std::vector<Outcome> outcomes;
  for (const auto& item : odds["distribution"].items()) outcomes.push_back({std::stoll(item.key()), item.value()});
  std::ranges::sort(outcomes, {}, &Outcome::total);
  return outcomes;
}

struct ChartBar {
  std::int64_t low;
  std::int64_t high;
  double chance;
};

// One bar a total while they fit a screen. Past that, far tails share a bar each and the rest go in even bands.
std::vector<ChartBar> chart_bars(const std::vector<Outcome>& outcomes) {
  constexpr std::int64_t most_bars = 48;
  constexpr double tail = 0.0005;
  const bool all_fit = std::ssize(outcomes) <= most_bars;
  const std::int64_t low = all_fit ? outcomes.front().total : quantile(outcomes, tail);
  const std::int64_t high = all_fit ? outcomes.back().total : quantile(outcomes, 1 - tail);
  std::int64_t band = 1;
  for (int step = 0; !all_fit && (high - low) / band >= most_bars; ++step)
    band = step % 3 == 1 ? band / 2 * 5 : band * 2;
  std::vector<ChartBar> bars;
  std::int64_t last_band = 0;
  for (const Outcome& outcome : outcomes) {
    const std::int64_t in_band = outcome.total < low ? -1 : std::min(outcome.total - low, high - low + band) / band;
    if (bars.empty() || in_band != last_band) bars.push_back({outcome.total, outcome.total, 0});
    bars.back().high = outcome.total;
    bars.back().chance += outcome.chance;
    last_band = in_band;
  }
  return bars;
}

}  // namespace

Json dice_odds(const Context& context, std::string_view expression, const DiceOddsRequest& request) {
  const dice::Expression parsed = dice::parse(expression);
  const dice::Distribution found = distribution_for(context, parsed, request);
  Json odds = {{"expression", parsed.text},
               {"method", found.samples == 0 ? "exact" : "sampled"},
               {"mean", found.mean()},
               {"deviation", found.deviation()},
               {"median", quantile(found.outcomes, 0.5)},
               {"error", found.error},
               {"warnings", parsed.warnings}};
  Json& distribution = odds["distribution"];
  for (const Outcome& outcome : found.outcomes) distribution[std::to_string(outcome.total)] = outcome.chance;
  if (found.samples > 0) {
    odds["samples"] = found.samples;
    odds["seed"] = context.seed;
    odds["mean_error"] = 1.96 * found.deviation() / std::sqrt(static_cast<double>(found.samples));
  }
  return odds;
}

std::string show_dice_odds(const Json& odds, const Style& style) {
  const std::vector<ChartBar> bars = chart_bars(outcomes_in(odds));
  const double tallest = std::ranges::max(bars, {}, &ChartBar::chance).chance;
  std::vector<double> at_least(bars.size() + 1);
  for (std::size_t i = bars.size(); i-- > 0;) at_least[i] = at_least[i + 1] + bars[i].chance;
  at_least[0] = 1;
  std::vector<std::vector<std::string>> rows = {{"Total", "Chance", "At least", ""}};
  for (std::string& heading : rows[0]) heading = style(Ink::faint, heading);
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const auto& [low, high, chance] = bars[i];
    rows.push_back({low == high ? std::to_string(low) : fmt::format("{} to {}", low, high), percent(chance),
                    percent(i == 0 ? 1 : std::min(at_least[i], 1 - 1e-9)),
                    style(Ink::blue, bar(chance / tallest, std::clamp(style.width - 40, 10, 50)))});
  }
  const std::string method =
      odds["method"] == "exact"
          ? "Exact."
          : fmt::format("Sampled from {}, to ±{:.2f} percentage points 95% of the time. Seed {}.",
                        counted(odds["samples"], "roll"), 100 * odds["error"].get<double>(), odds["seed"].dump());
  return fmt::format("{}: mean {:.2f}, median {}, deviation {:.2f}\n\n{}\n{}\n",
                     style(Ink::bold, odds["expression"].get<std::string>()), odds["mean"].get<double>(),
                     odds["median"].dump(), odds["deviation"].get<double>(), columns(rows, "  "),
                     style(Ink::faint, method));
}

std::string dice_odds_csv(const Json& odds) {
  const std::vector<Outcome> outcomes = outcomes_in(odds);
  std::vector<std::vector<std::string>> rows(outcomes.size() + 1);
  rows[0] = {"total", "chance", "at least", "method"};
  double at_least = 0;
  for (std::size_t i = outcomes.size(); i > 0; --i) {
    const auto& [total, chance] = outcomes[i - 1];
    at_least = std::min(1.0, at_least + chance);
    rows[i] = {std::to_string(total), fmt::format("{:.15g}", chance), fmt::format("{:.15g}", at_least), odds["method"]};
  }
  return formats::write_csv(rows, 1);
}

}  // namespace muster::app
