// Simulated histories, to see how a set of faction rules plays.
#include "world/factions/playtest.h"

#include <numeric>

#include "app/factions/areas.h"
#include "base/text.h"
#include "formats/campaign/default_rules.h"

namespace muster::app::realms {
namespace {

Rules rules_to_try(const Context& context) {
  if (!context.campaign) {
    campaign::SavedRecords none;
    return rules_of(Campaign(none, formats::default_campaign_rules));
  }
  std::optional<Rules> rules;
  look(context, [&](const Campaign& campaign) {
    rules.emplace(rules_of(campaign));
    return Json();
  });
  return *rules;
}

Reply run_playtest(const Context& context, const Json& arguments) {
  const int histories = bounded(arguments, "histories", 1000, 1, 100'000);
  const Trial trial{bounded(arguments, "duchies", 2, 1, 50), bounded(arguments, "baronies", 2, 0, 6),
                    bounded(arguments, "years", 10, 1, 100), context.seed};
  const Rules rules = rules_to_try(context);
  Playtest test;
  do {
    test.add_history(rules, trial);
    if (context.progress) context.progress(static_cast<double>(test.histories) / histories);
  } while (test.histories < histories && !context.stop.stop_requested());

  const auto each = [&](std::int64_t sum) { return static_cast<double>(sum) / test.histories; };
  Json data = {{"histories", test.histories},
               {"factions", trial.duchies * (1 + trial.baronies)},
               {"mostly_fighting", each(test.mostly_fighting)},
               {"frozen", each(test.frozen)},
               {"goals_met", each(test.goals_met)}};
  std::int64_t fighting = 0;
  for (const Playtest::Year& year : test.years) {
    fighting += year.months_with_a_fight;
    data["years"].push_back({{"months_with_a_fight", each(year.months_with_a_fight) / turns_a_year},
                             {"holdings_taken", each(year.holdings_taken)},
                             {"alive", each(year.alive)},
                             {"three_alive", each(year.three_alive)},
                             {"all_alive", each(year.all_alive)}});
  }
  data["months_with_a_fight"] = each(fighting) / (turns_a_year * trial.years);
  const auto acts = static_cast<double>(std::accumulate(test.acts.begin(), test.acts.end(), std::int64_t{0}));
  for (std::size_t act = 0; act < act_names.size(); ++act)
    data["actions"][std::string(act_names[act])] = static_cast<double>(test.acts[act]) / acts;
  return {data};
}

std::string show_playtest(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows = {
      {"Year", "Months with a fight", "Holdings taken", "Alive", "Three or more", "All"}};
  for (const Json& year : data["years"]) {
    rows.push_back({std::to_string(rows.size()), percent(year["months_with_a_fight"]),
                    fmt::format("{:.1f}", year.value("holdings_taken", 0.0)),
                    fmt::format("{:.1f}", year.value("alive", 0.0)), percent(year["three_alive"]),
                    percent(year["all_alive"])});
  }
  std::vector<std::string> actions;
  for (const auto& action : data["actions"].items()) actions.push_back(action.key() + " " + percent(action.value()));
  return fmt::format(
      "{}\n{}\nA fight in {} of all months, and in most months in {} of histories.\n"
      "A whole year without a fight, while two factions lived, in {} of histories.\nActions: {}.\n",
      style(Ink::bold, fmt::format("{} of {}", counted(data["histories"], "history", "histories"),
                                   counted(data["factions"], "faction"))),
      columns(rows), percent(data["months_with_a_fight"]), percent(data["mostly_fighting"]), percent(data["frozen"]),
      join(actions, ", "));
}

}  // namespace

std::vector<Command> playtest_commands() {
  return {{.name = "factions playtest",
           .summary = "Simulate histories, under a campaign's house rules if one is given",
           .parameters = {{"histories", Takes::integer, "How many (default: 1,000)"},
                          {"years", Takes::integer, "How long each is (default: 10)"},
                          {"duchies", Takes::integer, "How many (default: 2)"},
                          {"baronies", Takes::integer, "How many in each duchy (default: 2)"},
                          seed_parameter},
           .run = run_playtest,
           .show = show_playtest,
           .stops_itself = true}};
}

}  // namespace muster::app::realms
