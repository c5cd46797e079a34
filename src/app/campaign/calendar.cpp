#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "app/campaign/areas.h"
#include "base/embedded.h"
#include "base/text.h"
#include "campaign/company/agreements.h"
#include "campaign/company/days.h"
#include "campaign/frame/entries.h"
#include "formats/document.h"

namespace muster::app::company {
namespace {

using namespace campaign;

std::vector<std::string> calendar_presets() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files("data/calendars/"))
    names.push_back(std::filesystem::path(file.name).stem());
  return names;
}

// What is to happen on each day from `first` to `last`.
std::map<int, std::vector<std::string>> appointments(const Campaign& campaign, int first, int last) {
  std::map<int, std::vector<std::string>> marks;
  for (int day = next_pay_day(campaign, std::max(0, first - 1)); day <= last; day = next_pay_day(campaign, day))
    marks[day].emplace_back("Pay day");
  for (const Contract& contract : all_contracts(campaign)) {
    if (contract.outcome.empty() && contract.deadline >= 0)
      marks[contract.deadline].push_back("Deadline: " + contract.patron);
  }
  for (const Deal& deal : all_deals(campaign)) {
    for (auto due = deal.due_after(deal.last_due); due && *due <= last; due = deal.due_after(*due)) {
      if (*due >= first && deal.terms_on(*due).every > 1)
        marks[*due].push_back(fmt::format("{}: {}", deal.with, deal.name));
    }
  }
  for (const Party& party : all_parties(campaign)) {
    if (party.id != main_party) marks[party.day].push_back(party.name + " is on this day");
  }
  return marks;
}

Json calendar_view(const Campaign& campaign, const Json& arguments) {
  const world::Calendar calendar = calendar_of(campaign);
  const int today = get_party(campaign).day;
  const int shown = calendar.parse(arguments.value("date", "today"), today);
  const world::Date date = calendar.date(shown);
  const int first = shown - date.day + 1;
  const int last = first + calendar.months()[date.month].length(date.year) - 1;
  auto marks = appointments(campaign, first, last);
  Json days = Json::array();
  for (int day = first; day <= last; ++day) {
    days.emplace_back(calendar.date(day)).update({{"number", day}, {"today", day == today}, {"marks", marks[day]}});
  }
  return {{"month", date.month_name},
          {"year", date.year},
          {"season", date.season},
          {"weekdays", calendar.weekdays()},
          {"days", days},
          {"previous", first - 1},
          {"next", last + 1},
          {"today", today},
          {"definition", calendar_definition(campaign)},
          {"presets", calendar_presets()}};
}

std::string weekday_heading(const std::string& name) {
  std::size_t end = 0;
  for (int letters = 0; end < name.size(); ++end) {
    if ((static_cast<unsigned char>(name[end]) & 0xc0U) != 0x80 && ++letters > 3) break;
  }
  return std::string(std::max(0, 4 - display_width(name.substr(0, end))), ' ') + name.substr(0, end) + " ";
}

std::string show_calendar(const Json& data, const Style& style) {
  const std::vector<std::string> weekdays = data["weekdays"];
  const auto place = std::ranges::find(weekdays, data["days"][0].value("weekday", ""));
  const bool in_week = place != weekdays.end();
  const std::size_t width = in_week ? weekdays.size() : 10;
  std::size_t column = in_week ? place - weekdays.begin() : 0;
  std::string text = fmt::format("{}, year {} · {}\n", style(Ink::bold, data.value("month", "")), data.value("year", 0),
                                 data.value("season", ""));
  if (in_week) {
    for (const std::string& weekday : weekdays) text += style(Ink::faint, weekday_heading(weekday));
    text += "\n" + std::string(column * 5, ' ');
  }
  std::vector<std::vector<std::string>> notes;
  for (const Json& day : data["days"]) {
    std::vector<std::string> marks = day["marks"];
    if (!day.value("festival", "").empty()) marks.insert(marks.begin(), day["festival"]);
    const std::string number = day["day"].dump();
    text += day["today"] ? style(Ink::blue, fmt::format("{:>5}", "[" + number + "]"))
                         : style(marks.empty() ? Ink::plain : Ink::yellow,
                                 fmt::format("{:>4}{}", number, marks.empty() ? ' ' : '*'));
    if (++column % width == 0) text += "\n";
    if (!marks.empty()) notes.push_back({number, join(marks, "; ")});
  }
  return text + (column % width == 0 ? "" : "\n") + (notes.empty() ? "" : "\n" + columns(notes, "  "));
}

Json chosen_definition(const Campaign& campaign, const Json& arguments) {
  if (arguments.contains("definition")) return formats::document_of(arguments["definition"]).root;
  if (arguments.contains("file"))
    return formats::read_toml(arguments["file"].value("text", ""), arguments["file"]["name"]).root;
  if (!arguments.contains("preset")) {
    if (arguments.contains("today")) return calendar_definition(campaign);
    throw InputError("give a calendar file, --preset or --today", "`calendar export` writes a file to start from.");
  }
  const std::string name = fold(arguments.value("preset", ""));
  const auto text = embedded_file(fmt::format("data/calendars/{}.toml", name));
  if (!text) throw unknown_word("calendar", name, calendar_presets());
  return formats::read_toml(*text, name).root;
}

world::Calendar checked_calendar(const Json& definition, const Json& arguments) {
  try {
    return world::Calendar(definition);
  } catch (const InputError& error) {
    throw error.at({arguments.contains("file") ? arguments["file"].value("name", "") : ""});
  }
}

Json set_calendar(Campaign& campaign, const Json& arguments) {
  Json definition = chosen_definition(campaign, arguments);
  const world::Calendar calendar = checked_calendar(definition, arguments);
  const int today = get_party(campaign).day;
  if (arguments.contains("today")) {
    const world::Date start = calendar.date(calendar.parse(arguments.value("today", ""), today) - today);
    definition["start"] = {
        {"year", start.year}, {"month", start.month + 1}, {"day", start.day}, {"weekday", start.weekday}};
  }
  campaign.put("world", "calendar", definition);
  const world::Date date = date_of(campaign, today);
  record_line(campaign, {"time", fmt::format("By our new reckoning it is {}.", date.text)});
  return {{"date", date}};
}

Reply export_calendar(const Context& context, const Json& /*arguments*/) {
  const Json reply =
      look(context, [](const Campaign& campaign) { return Json{{"definition", calendar_definition(campaign)}}; });
  return {reply, {{"calendar.toml", "application/toml", formats::write_toml(reply["definition"])}}};
}

}  // namespace

std::vector<Command> calendar_commands() {
  return {
      campaign_view("calendar", "Show a month, with its festivals, pay days and deadlines",
                    {{"date", Takes::text, "A date in the month to show (default: today)", Given::optional_position}},
                    calendar_view, show_calendar),
      campaign_action("calendar set", "Keep time in your own calendar",
                      {{"file", Takes::file, "A calendar in TOML", Given::optional_position},
                       {"preset", Takes::text, "Or one of ours: default, gregorian, festivals or lunisolar"},
                       {"definition", Takes::json, "Or the same keys as JSON"},
                       {"today", Takes::text, "The date that today is to be, such as \"1 Frost 1204\""}},
                      set_calendar),
      {"calendar export",
       "Write the calendar as TOML, to edit",
       {{"file", Takes::output, "Where to write it (default: the screen)", Given::optional_position}},
       export_calendar},
  };
}

}  // namespace muster::app::company
