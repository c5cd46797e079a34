#include <fmt/format.h>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

// How many days a player means by "7", "week", "month", "season", "year" or a date.
int days_meant(const world::Calendar& calendar, int today, const Json& arguments) {
  const Json span = arguments.value("days", Json("1"));
  const std::string word = fold(trim(span.get<std::string>()));
  if (arguments.contains("until")) {
    if (arguments.contains("days")) throw InputError("give a number of days or --until, not both");
    const int days = calendar.parse(arguments["until"].get<std::string>(), today + 1) - today;
    if (days < 1) throw InputError("that date is not ahead", "To go back in time, undo.");
    return days;
  }
  if (const auto days = parse_integer(word))
    return static_cast<int>(std::clamp<std::int64_t>(*days, -1, longest_advance + 1));
  if (word == "day") return 1;
  if (word == "week") return calendar.weekdays().empty() ? 7 : static_cast<int>(calendar.weekdays().size());
  if (word != "month" && word != "season" && word != "year") {
    throw InputError(fmt::format("\"{}\" is not a number of days", word),
                     "Give a whole number, or week, month, season or year; or use --until DATE.");
  }
  const world::Date now = calendar.date(today);
  for (int days = 1; days < longest_advance; ++days) {
    const world::Date then = calendar.date(today + days);
    const bool turned = word == "season" ? then.season != now.season : then.year != now.year;
    if (turned || (word == "month" && then.month != now.month)) return days;
  }
  throw InputError("this calendar has only one season");
}

Json run_advance(Campaign& campaign, const Json& arguments) {
  const Party party = chosen_party(campaign, arguments);
  Advance order = chosen_way_of_living(arguments);
  order.party = party.id;
  order.days = days_meant(calendar_of(campaign), party.day, arguments);
  const Advanced advanced = order.days == 0 ? Advanced{} : advance(campaign, order);
  Json reply = advance_reply(campaign, party.id, advanced, order.days);
  if (advanced.days > 0) {
    const std::string eaten =
        advanced.eaten > 0 ? fmt::format(", and {} ate {}", party.name, amount_text(advanced.eaten, rations_store))
                           : "";
    reply["summary"] = fmt::format("{} passed{}.", counted(advanced.days, "day"), eaten);
    record_line(campaign, {.topic = "time", .text = reply["summary"], .party = party.id});
  }
  return reply;
}

}  // namespace

Advance chosen_way_of_living(const Json& arguments) {
  return {.events = !arguments.value("no_events", false), .push_on = arguments.value("push_on", false)};
}

Json advance_reply(const Campaign& campaign, std::string_view party_id, const Advanced& advanced, int days_asked) {
  Json reply = upkeep_reply(campaign, party_id);
  reply.update({{"day", reply["party"]["day"]},
                {"days", advanced.days},
                {"days_left", days_asked - advanced.days},
                {"stopped", !advanced.stops.empty()},
                {"stops", advanced.stops},
                {"can_push_on", advanced.short_of_supplies}});
  return reply;
}

std::string show_advance(const Json& data, const Style& style) {
  std::string text = show_lines(data, style);
  for (const Json& stop : data["stops"])
    text += wrapped(style(Ink::yellow, "Stopped. " + without_links(stop.get<std::string>())), style, "");
  if (data["can_push_on"]) {
    text += fmt::format("{} to go. Find what is lacking, or add --push-on and take the consequences.\n",
                        counted(data["days_left"], "day"));
  }
  return text + upkeep_line(data["party"], style);
}

std::vector<Command> time_commands() {
  return {
      campaign_action(
          "advance", "Let days pass, until a decision is needed",
          {{"days", Takes::text, "A number, or week; or month, season or year, to reach the next (default: 1)",
            Given::optional_position},
           {"until", Takes::text, "A date, a festival or a season to reach instead"},
           no_events_parameter,
           push_on_parameter,
           party_parameter},
          run_advance, show_advance),
  };
}

}  // namespace muster::app::company
