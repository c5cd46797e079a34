// The factions' fortunes, turn by turn.
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/company/days.h"

namespace muster::app::realms {
namespace {

constexpr std::array<std::string_view, 4> fortune_names{"might", "holdings", "hp", "treasure"};

Json fortunes_view(const Campaign& campaign, const Json& arguments) {
  const std::string measure(fortune_names[word_among("measure", fortune_names, arguments.value("measure", "might"))]);
  const auto turns = static_cast<std::size_t>(bounded(arguments, "turns", 240, 1, 10'000));
  std::vector<campaign::Record> records = campaign.scan(fortunes_kind, {.descending = true, .limit = turns + 1});
  std::ranges::reverse(records);
  const world::Calendar calendar = campaign::calendar_of(campaign);
  Json data = {{"measure", measure}, {"turns", Json::array()}, {"dates", Json::array()}, {"factions", Json::array()}};
  for (const campaign::Record& record : records) {
    data["turns"].push_back(record.value["turn"]);
    data["dates"].push_back(calendar.date(record.value["day"]).text);
  }
  const Affairs affairs(campaign);
  for (const Faction& faction : affairs.realm.factions) {
    if (faction.removed) continue;
    const auto heard = arguments.value("reveal", false) ? std::nullopt : affairs.last_heard_of(faction.id);
    Json values = Json::array();
    for (const campaign::Record& record : records) {
      const Json& figures = record.value[measure];
      const bool known = faction.id < std::ssize(figures) && (!heard || record.value["turn"] <= *heard);
      values.push_back(known ? figures[faction.id] : Json());
    }
    data["factions"].push_back({{"name", faction.name}, {"colour", faction.colour}, {"values", std::move(values)}});
  }
  return data;
}

std::string show_fortunes(const Json& data, const Style& style) {
  constexpr std::array<const char*, 9> heights{"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const Json& turns = data["turns"];
  if (turns.empty()) return "The factions have not taken a turn yet.\n";
  std::int64_t highest = 1;
  for (const Json& faction : data["factions"]) {
    for (const Json& value : faction["values"])
      highest = std::max(highest, value.is_null() ? 0 : value.get<std::int64_t>());
  }
  const std::size_t marks = std::min<std::size_t>(turns.size(), std::max(10, style.width - 45));
  std::vector<std::vector<std::string>> rows;
  for (const Json& faction : data["factions"]) {
    std::string line;
    std::string last;
    for (std::size_t mark = 0; mark < marks; ++mark) {
      const Json& value = faction["values"][marks == 1 ? 0 : mark * (turns.size() - 1) / (marks - 1)];
      line += value.is_null() ? " " : heights[((8 * value.get<std::int64_t>()) + highest - 1) / highest];
      if (!value.is_null()) last = value.dump();
    }
    rows.push_back({faction["name"], style(Ink::blue, line), last});
  }
  return fmt::format("{}, from turn {} to turn {}\n{}", style(Ink::bold, "Fortunes in " + text_of(data, "measure")),
                     turns.front().dump(), turns.back().dump(), columns(rows));
}

}  // namespace

std::vector<Command> fortunes_commands() {
  return {campaign_view(
      "factions fortunes", "Chart the factions' fortunes over time",
      {{"measure", Takes::text, "might (the default), holdings, hp or treasure", Given::optional_position},
       {"turns", Takes::integer, "How many of the latest turns (default: 240)"},
       reveal_parameter},
      fortunes_view, show_fortunes)};
}

}  // namespace muster::app::realms
