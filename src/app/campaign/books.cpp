// The ledger and the charts.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/company/chart.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"

namespace muster::app::company {
namespace {

using namespace campaign;

Json ledger_view(const Campaign& campaign, const Json& arguments) {
  constexpr int most = 10'000;
  const auto limit = static_cast<std::size_t>(bounded(arguments, "limit", 30, 1, most));
  LedgerQuery query{.before = arguments.value("before", std::int64_t{0}), .limit = limit + 1};
  if (arguments.contains("party")) query.party = chosen_party(campaign, arguments).id;
  if (arguments.contains("store")) {
    query.store = store_named(campaign, arguments["store"].get<std::string>());
    const std::vector<std::string> names = store_names(campaign);
    if (std::ranges::count(names, query.store) == 0) throw unknown_word("store", query.store, names);
  }
  std::vector<Json> lines = ledger_lines(campaign, query);
  const bool more = lines.size() > limit;
  if (more) lines.pop_back();
  const world::Calendar calendar = calendar_of(campaign);
  for (Json& line : lines) {
    line["date"] = calendar.date(line["day"]).text;
    line["party_name"] = party_name(campaign, line.value("party", ""));
  }
  return {{"lines", lines}, {"next", more ? lines.back()["number"] : Json()}};
}

std::string show_ledger(const Json& data, const Style& style) {
  if (data["lines"].empty()) return "The ledger has nothing yet.\n";
  const bool divided = std::ranges::any_of(data["lines"], [](const Json& line) { return line["party"] != main_party; });
  std::vector<std::vector<std::string>> rows;
  for (const Json& line : data["lines"]) {
    const double change = line["change"];
    const int days = line.value("last_day", 0) - line.value("day", 0) + 1;
    rows.push_back(
        {style(Ink::blue, line.value("date", "")), line.value("store", ""),
         style(change > 0 ? Ink::green : Ink::red, (change > 0 ? "+" : "") + amount_text(change)),
         amount_text(line["balance"]),
         line.value("reason", "") + (days > 1 ? style(Ink::faint, fmt::format(" (over {} days)", days)) : "")});
    if (divided) rows.back().insert(rows.back().begin() + 1, line.value("party_name", ""));
  }
  rows.push_back({"Date", "Store", "Change", "Left", "Why"});
  if (divided) rows.back().insert(rows.back().begin() + 1, "Party");
  std::ranges::reverse(rows);
  return (data["next"].is_null() ? ""
                                 : style(Ink::faint, "For earlier lines: --before " + data["next"].dump()) + "\n") +
         columns(rows);
}

Json chart_view(const Campaign& campaign, const Json& arguments) {
  constexpr int most_points = 2000;
  const world::Calendar calendar = calendar_of(campaign);
  const Party party = chosen_party(campaign, arguments);
  ChartQuery query{.party = arguments.contains("party") ? party.id : "",
                   .points = bounded(arguments, "points", 60, 2, most_points)};
  const int last = query.party.empty() ? world_day(campaign) : party.day;
  query.to = std::clamp(calendar.parse(arguments.value("to", "today"), last, true), 0, last);
  query.from = std::clamp(calendar.parse(arguments.value("from", "0"), query.to, true), 0, query.to);
  Json reply = chart(campaign, query);
  for (const Json& day : reply["days"]) reply["dates"].push_back(calendar.date(day).text);
  return reply;
}

std::string show_chart(const Json& data, const Style& style) {
  constexpr std::array<std::string_view, 9> heights = {"_", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  std::vector<std::vector<std::string>> rows;
  for (const auto& [key, label] :
       {std::pair{"rations", "Rations"}, {"coin", "Coin"}, {"soldiers", "Soldiers"}, {"morale", "Morale"}}) {
    const std::vector<double> values = data[key];
    const double most = std::ranges::max(values);
    std::string line;
    for (const double value : values)
      line += heights.at(most > 0 ? static_cast<std::size_t>(std::ceil(value / most * 8)) : 0);
    rows.push_back(
        {label, style(Ink::blue, line), amount_text(values.back()), style(Ink::faint, "peak " + amount_text(most))});
  }
  return fmt::format("{} to {}\n", data["dates"].front().get<std::string>(), data["dates"].back().get<std::string>()) +
         columns(rows);
}

}  // namespace

std::vector<Command> books_commands() {
  return {
      campaign_view("ledger", "Explain every change in the stores",
                    {{"store", Takes::text, "Only this store", Given::optional_position},
                     {"party", Takes::text, "Only this party"},
                     {"limit", Takes::integer, "How many lines (default: 30)"},
                     {"before", Takes::integer, "Only lines numbered below this"}},
                    ledger_view, show_ledger),
      campaign_view("chart", "Chart food, coin, strength and morale",
                    {{"from", Takes::text, "The first date (default: the founding)"},
                     {"to", Takes::text, "The last date"},
                     {"party", Takes::text, "Only this party"},
                     {"points", Takes::integer, "How many days to sample (default: 60)"}},
                    chart_view, show_chart),
  };
}

}  // namespace muster::app::company
