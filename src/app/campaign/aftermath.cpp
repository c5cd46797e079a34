// From a battle back to the roster.
#include "campaign/company/aftermath.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/battle/service.h"
#include "app/campaign/areas.h"
#include "app/campaign/engagement.h"
#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::app::company {
namespace {

using namespace campaign;

constexpr std::array<std::pair<const char*, int Losses::*>, 4> fates = {
    {{"dead", &Losses::dead}, {"wounded", &Losses::wounded}, {"captured", &Losses::captured}, {"fled", &Losses::fled}}};

Engagement chosen_engagement(const Campaign& campaign, const Json& arguments) {
  if (arguments.contains("battle")) {
    if (auto engagement = find_engagement(campaign, battle_key(arguments["battle"]))) return *engagement;
    throw InputError(fmt::format("battle {} is not one that the roster is engaged in", battle_key(arguments["battle"])),
                     "`engage` starts one.");
  }
  const std::vector<Engagement> open = open_engagements(campaign);
  if (open.size() == 1) return open.front();
  throw open.empty()
      ? InputError("no battle is waiting to be settled", "`engage` starts one.")
      : InputError("several battles are waiting to be settled", "Give its number, which `status` shows.");
}

Engagement unsettled_engagement(const Campaign& campaign, const Json& arguments) {
  Engagement engagement = chosen_engagement(campaign, arguments);
  if (!engagement.result.is_null())
    throw InputError(fmt::format("{} is in the books already", engagement.title), "To change it, undo.");
  return engagement;
}

Json finished_view(const Context& context, const Campaign& campaign, const Engagement& engagement) {
  Json view;
  with_battle_book(within(context, campaign), false, [&](store::BattleBook& book) {
    view = battle_view(book, engagement.battle, std::numeric_limits<std::int64_t>::max());
  });
  if (view["finished"] == true) return view;
  throw InputError(fmt::format("{} is not over", engagement.title),
                   fmt::format("Go on with: play --battle {}", battle_key(engagement.battle)));
}

// "Pikes: 2 dead, 3 wounded" or "Pikes: dead=2 wounded=3".
Json typed_row(std::string_view typed) {
  const std::size_t colon = typed.rfind(':');
  std::string figures = fold(typed.substr(colon + 1));
  std::ranges::replace_if(figures, [](char letter) { return letter == ',' || letter == '='; }, ' ');
  std::vector<std::string> words = split_words(figures);
  std::erase(words, "and");
  const auto malformed = [&] {
    return InputError(fmt::format("\"{}\" is not a unit's losses", typed),
                      "Write it like: --set \"Pikes: 2 dead, 3 wounded\"");
  };
  if (colon == std::string_view::npos || words.empty() || words.size() % 2 != 0) throw malformed();
  Json row = {{"unit", trim(typed.substr(0, colon))}};
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (parse_integer(words[i])) std::swap(words[i], words[i + 1]);
    const auto number = parse_integer(words[i + 1]);
    if (!number || std::ranges::none_of(fates, [&](const auto& fate) { return fate.first == words[i]; }))
      throw malformed();
    row[words[i]] = *number;
  }
  return row;
}

void amend_losses(Aftermath& aftermath, const Json& amended) {
  if (!amended.contains("unit") || !amended["unit"].is_string()) throw InputError("each row needs its unit's name");
  std::vector<std::string> names;
  for (Losses& row : aftermath.rows) {
    names.push_back(row.unit);
    if (fold(row.unit) != fold(amended.value("unit", ""))) continue;
    for (const auto& [fate, figure] : fates) row.*figure = bounded(amended, fate, row.*figure, 0, largest_unit);
    return;
  }
  throw unknown_word("unit", amended.value("unit", ""), names);
}

Aftermath amended_aftermath(const Campaign& campaign, const Engagement& engagement, const Json& view,
                            const Json& arguments) {
  Aftermath aftermath = roll_aftermath(campaign, engagement, view);
  for (const Json& row : arguments.value("rows", Json::array())) amend_losses(aftermath, row);
  for (const Json& typed : arguments.value("set", Json::array()))
    amend_losses(aftermath, typed_row(typed.get<std::string>()));
  for (const Losses& row : aftermath.rows) {
    const int lost = row.dead + row.wounded + row.captured + row.fled;
    if (row.count == 0 || lost <= row.count) continue;
    throw InputError(
        fmt::format("{} had {} in the battle, and cannot lose {}", row.unit, with_commas(row.count), with_commas(lost)),
        fmt::format("That is {} dead, {} wounded, {} captured and {} fled. Lower one.", row.dead, row.wounded,
                    row.captured, row.fled));
  }
  aftermath.outcome = fold(arguments.value("outcome", aftermath.outcome));
  const std::vector<std::string> outcomes = {"victory", "defeat", "draw"};
  if (std::ranges::count(outcomes, aftermath.outcome) == 0) throw unknown_word("outcome", aftermath.outcome, outcomes);
  return aftermath;
}

Reply view_aftermath(const Context& context, const Json& arguments) {
  return {look(context, [&](const Campaign& campaign) {
    const Engagement engagement = chosen_engagement(campaign, arguments);
    Json reply = engagement.result;
    if (reply.is_null())
      reply = amended_aftermath(campaign, engagement, finished_view(context, campaign, engagement), arguments);
    reply.update(
        {{"battle", engagement.battle}, {"title", engagement.title}, {"applied", !engagement.result.is_null()}});
    return reply;
  })};
}

std::string show_aftermath(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{"", "Fought", "Dead", "Wounded", "Captured", "Fled"}};
  for (const bool enemy : {false, true}) {
    for (const Json& row : data["rows"]) {
      if (row["enemy"] != enemy) continue;
      rows.push_back({style(enemy ? Ink::red : Ink::blue, row.value("unit", "")),
                      row["count"] > 0 ? with_commas(row["count"]) : ""});
      for (const auto& fate : fates) rows.back().push_back(row[fate.first] > 0 ? with_commas(row[fate.first]) : "");
      rows.back().push_back(style(Ink::faint, row.value("dice", "")));
    }
  }
  const char* next =
      data["applied"] ? "This is in the books.\n"
                      : "Enter it with `aftermath apply`; to overrule a line, add --set \"UNIT: 2 dead, 3 wounded\".\n";
  return fmt::format("{}: a {}{}\n", style(Ink::bold, data.value("title", "")), data.value("outcome", ""),
                     data["medic"] ? ", with a medic at work" : "") +
         columns(rows, "  ") + next;
}

Reply settle(const Context& context, const Json& arguments) {
  return {act(context, "aftermath apply", arguments, [&](Campaign& campaign) {
    const Engagement engagement = unsettled_engagement(campaign, arguments);
    const Json view = finished_view(context, campaign, engagement);
    const Aftermath aftermath = amended_aftermath(campaign, engagement, view, arguments);
    apply_aftermath(campaign, engagement, aftermath, view);
    Json reply = upkeep_reply(campaign, engagement.party);
    reply.update(Json(aftermath));
    return reply;
  })};
}

Json call_off(Campaign& campaign, const Json& arguments) {
  const Engagement engagement = unsettled_engagement(campaign, arguments);
  drop_engagement(campaign, engagement);
  record_line(campaign, {.topic = "battle",
                         .text = engagement.title + " was called off, and nobody is the worse.",
                         .party = engagement.party});
  return {};
}

}  // namespace

std::vector<Command> aftermath_commands() {
  const Parameter battle{"battle", Takes::json, "The battle's number, if several are unsettled",
                         Given::optional_position};
  const std::vector<Parameter> amendments = {
      battle,
      {"set", Takes::texts, "Overrule a line, such as \"Pikes: 2 dead, 3 wounded\"; repeat it for more"},
      {"rows", Takes::json, "The same as a list of {unit, dead, wounded, captured, fled}"},
      {"outcome", Takes::text, "victory, defeat or draw, if not as it was fought"}};
  return {
      {"aftermath", "Sort a battle's losses into dead, wounded, captured and fled", amendments, view_aftermath,
       show_aftermath},
      {"aftermath apply", "Enter those losses in the books, once", action_parameters(amendments), settle,
       show_with_upkeep},
      campaign_action("aftermath drop", "Call a battle off, with no losses", {battle}, call_off),
  };
}

}  // namespace muster::app::company
