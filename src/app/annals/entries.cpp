#include "campaign/annals/entries.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/annals/areas.h"
#include "app/annals/reader.h"
#include "base/text.h"
#include "campaign/company/days.h"

namespace muster::app::annals {
namespace {

using namespace campaign;

constexpr Parameter entry_parameter{"entry", Takes::text, "As `annals` lists it, such as 12.345; or last",
                                    Given::position};
constexpr Parameter date_parameter{"date", Takes::text, "An earlier date, such as \"12 Thaw\" or \"day 3\""};

// The day that --date names, or else today.
int chosen_day(const Campaign& campaign, const Json& arguments, int today) {
  if (!arguments.contains("date")) return today;
  const int latest = std::max(today, world_day(campaign));
  const world::Calendar calendar = calendar_of(campaign);
  const int day = calendar.parse(arguments.value("date", ""), latest, true);
  if (day > latest) {
    throw InputError(fmt::format("{} has not come yet", calendar.date(day).text),
                     fmt::format("The annals reach to {}.", calendar.date(latest).text));
  }
  return day;
}

Json entry_reply(const Campaign& campaign, const std::string& id) {
  return {{"entry", Reader(campaign).entry({id, campaign.get(entry_kind, id)})}};
}

Json summed_up(Json reply, std::string_view deed) {
  const Json& entry = reply["entry"];
  reply["summary"] = entry.contains("label")
                         ? fmt::format("{} {}, {}.", deed, entry.value("label", ""), entry.value("line", ""))
                         : fmt::format("{} an entry of {}.", deed, entry.value("date", ""));
  return reply;
}

std::string show_entry(const Json& data, const Style& style) {
  return (data["preview"] ? style(Ink::yellow, "A preview: nothing has changed.") + "\n" : "") +
         show_entries(Json::array({data["entry"]}), style);
}

Json write_note(Campaign& campaign, const Json& arguments) {
  const std::string text = given_prose(arguments).value_or("");
  if (text.empty()) throw InputError("a note needs some words", "For example: note \"We wintered at [[Valenii]].\"");
  const Party party = chosen_party(campaign, arguments);
  const int day = chosen_day(campaign, arguments, party.day);
  return entry_reply(campaign, record_line(campaign, {.topic = "note", .text = text, .party = party.id, .day = day}));
}

Json write_heading(Campaign& campaign, const Json& arguments, std::string_view level) {
  if (arguments.contains("before") && arguments.contains("date")) throw InputError("give --date or --before, not both");
  int day = chosen_day(campaign, arguments, get_party(campaign).day);
  std::string place = arguments.contains("date") ? place_at_dawn(day) : place_after_all(campaign, day);
  if (arguments.contains("before")) {
    const Record entry = find_entry(campaign, arguments.value("before", ""));
    day = entry.value["day"];
    place = place_before(entry);
  }
  const std::string id = begin_heading(campaign, level, place, day, given_words(arguments, "title"));
  set_prose(campaign, {id, campaign.get(entry_kind, id)}, arguments.value("epigraph", ""));
  return summed_up(entry_reply(campaign, id), "Began");
}

Json edit_entry(Campaign& campaign, const Json& arguments) {
  Record entry = find_entry(campaign, arguments.value("entry", ""));
  if (!given_prose(arguments) && !arguments.contains("date") && !arguments.contains("title")) {
    throw InputError("nothing is to be changed", "Give the text, --file, --date or --title.");
  }
  if (arguments.contains("title")) {
    if (!is_heading(entry.value)) throw InputError("only a Book or chapter has a title");
    entry.value["text"] = checked_name(arguments.value("title", ""), entry.value.value("topic", ""));
  }
  set_prose(campaign, entry, revised_prose(prose_of(entry.value), arguments));
  entry.value = campaign.get(entry_kind, entry.id);
  const int day = chosen_day(campaign, arguments, entry.value["day"]);
  return summed_up(entry_reply(campaign, move_entry(campaign, entry, day)), "Revised");
}

Json remove_entry(Campaign& campaign, const Json& arguments) {
  const Record entry = find_entry(campaign, arguments.value("entry", ""));
  if (entry.value["topic"] != "note" && !is_heading(entry.value)) {
    throw InputError("this line records what was done, and stays", "To take back what was done, undo it.");
  }
  Json reply = summed_up(entry_reply(campaign, entry.id), "Removed");
  rewrite_entry(campaign, entry.id, nullptr);
  return reply;
}

// The id at which a reading begins: an entry's, or one below all those of a date.
std::string first_id(const Campaign& campaign, const Reader& reader, const std::string& from) {
  if (from == "start") return order_key(-world::furthest_day);
  if (is_entry_name(campaign, from)) return find_entry(campaign, from).id;
  return place_at_dawn(reader.calendar().parse(from, world_day(campaign), true));
}

Json read_annals(const Campaign& campaign, const Json& arguments) {
  constexpr int most = 1000;
  Reader reader(campaign);
  const int limit = bounded(arguments, "limit", 20, 1, most);
  std::string split_at = arguments.value("at", "");
  if (arguments.contains("from")) split_at = first_id(campaign, reader, arguments.value("from", ""));
  const std::size_t earlier = split_at.empty() ? limit : bounded(arguments, "earlier", 0, 0, most);
  const std::size_t later = split_at.empty() ? 0 : limit;

  // One more is read each way, to learn whether there are more.
  std::vector<Record> before =
      campaign.scan(entry_kind, {.before = split_at, .descending = true, .limit = earlier + 1});
  std::vector<Record> after;
  if (later > 0) after = campaign.scan(entry_kind, {.after = before.empty() ? "" : before[0].id, .limit = later + 1});
  Json reply = {{"entries", Json::array()},
                {"more_before", before.size() > earlier},
                {"more_after", after.size() > later},
                {"first_asked", after.empty() ? "" : after[0].id}};
  before.resize(std::min(before.size(), earlier));
  after.resize(std::min(after.size(), later));
  std::ranges::reverse(before);
  for (const auto* records : {&before, &after}) {
    for (const Record& record : *records) reply["entries"].push_back(reader.entry_with_html(record));
  }
  return reply;
}

std::string show_annals(const Json& data, const Style& style) {
  if (data["entries"].empty()) return "Nothing is written from that day on.\n";
  const std::string next = "Read on: annals --from " + data["entries"].back().value("reference", "");
  return show_entries(data["entries"], style) + (data["more_after"] ? style(Ink::faint, next) + "\n" : "");
}

Json read_contents(const Campaign& campaign, const Json& /*arguments*/) {
  Reader reader(campaign);
  Json headings = Json::array();
  for (const auto& [id, ordinal] : heading_numbers(campaign)) {
    headings.push_back(reader.entry({id, campaign.get(entry_kind, id)}));
  }
  return {{"headings", headings}};
}

std::string show_contents(const Json& data, const Style& style) {
  if (data["headings"].empty()) return "There are no Books or chapters yet. Begin one: chapter TITLE\n";
  std::vector<std::vector<std::string>> rows;
  for (const Json& heading : data["headings"]) {
    const std::string title = fmt::format("{}: {}", heading.value("label", ""), heading.value("line", ""));
    rows.push_back({heading["topic"] == "book" ? style(Ink::bold, title) : "  " + title,
                    style(Ink::blue, heading.value("date", "")), style(Ink::faint, heading.value("reference", ""))});
  }
  return columns(rows);
}

}  // namespace

std::vector<Command> entry_commands() {
  const std::vector<Parameter> heading_parameters = {{"title", Takes::texts, "Its title", Given::position},
                                                     {"date", Takes::text, "Begin it on an earlier date"},
                                                     {"before", Takes::text, "Begin it just before this entry"},
                                                     {"epigraph", Takes::text, "Markdown to stand under the title"}};
  return {
      campaign_action("note", "Write an entry in the annals",
                      {{"text", Takes::texts, "Markdown, with [[links]] to pages", Given::optional_position},
                       prose_file_parameter,
                       date_parameter,
                       party_parameter},
                      write_note, show_entry),
      campaign_view("annals", "Read the annals",
                    {{"from", Takes::text, "A date, an entry, or start (default: show the latest)"},
                     {"limit", Takes::integer, "How many entries (default: 20)"},
                     {"at", Takes::text, "Instead of --from, an entry's id, which need no longer exist"},
                     {"earlier", Takes::integer, "Also show this many entries before the first"}},
                    read_annals, show_annals),
      campaign_action("annals edit", "Add your words to an entry, retitle it or move it to another date",
                      {entry_parameter,
                       {"text", Takes::texts, "Markdown to add", Given::optional_position},
                       prose_file_parameter,
                       {"replace", Takes::flag, "Replace your earlier words instead"},
                       was_parameter,
                       {"title", Takes::text, "A Book's or chapter's new title"},
                       date_parameter},
                      edit_entry, show_entry),
      campaign_action("annals remove", "Take out a note, or a Book's or chapter's heading", {entry_parameter},
                      remove_entry, [](const Json& data, const Style&) { return data.value("summary", "") + "\n"; }),
      campaign_view("annals contents", "List the Books and chapters", {}, read_contents, show_contents),
      campaign_action(
          "book", "Begin a new Book of the annals", heading_parameters,
          [](Campaign& campaign, const Json& arguments) { return write_heading(campaign, arguments, "book"); },
          show_entry),
      campaign_action(
          "chapter", "Begin a new chapter", heading_parameters,
          [](Campaign& campaign, const Json& arguments) { return write_heading(campaign, arguments, "chapter"); },
          show_entry),
  };
}

}  // namespace muster::app::annals
