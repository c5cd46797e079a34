// From the roster to a battle.
#include "app/campaign/engagement.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/battle/odds_report.h"
#include "app/battle/service.h"
#include "app/campaign/areas.h"
#include "app/campaign/order_of_battle.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/aftermath.h"
#include "campaign/frame/entries.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "store/campaign/campaign_file.h"

namespace muster::app {
namespace {

using namespace campaign;

Reply run_engage(const Context& context, const Json& arguments) {
  const Json request = battle_plan(
      arguments, arguments.contains("field")
                     ? formats::read_toml(arguments["field"].value("text", ""), arguments["field"]["name"]).root
                     : Json::object());
  return {act(context, "engage", arguments, [&](Campaign& campaign) { return engage(context, campaign, request); })};
}

}  // namespace

std::vector<Parameter> battle_plan_parameters(std::vector<Parameter> first) {
  first.insert(first.end(),
               {{"kind", Takes::text, "skirmish, mass or duel (default: skirmish)"},
                {"unit", Takes::texts, "Who of ours fight, such as Bows or \"10 Pikes\" (default: all fit soldiers)"},
                {"ally", Takes::texts, "A unit that fights beside us, such as \"20 Ferrymen, trained, spear\""},
                {"title", Takes::text, "What the annals will call it"},
                {"distance", Takes::integer, "How far apart a skirmish starts"},
                {"rough", Takes::flag, "The ground is broken"},
                {"open", Takes::flag, "It is not"},
                {"surprised", Takes::flag, "We are caught unready"},
                {"ambush", Takes::flag, "They are"}});
  first.insert(first.end(), postures.begin(), postures.end());
  first.insert(first.end(), {{"auto_dice", Takes::flag, "Roll without asking for your own dice"},
                             {"allies", Takes::json, "The allies as a list of a scenario's units"},
                             {"ground", Takes::json, "Any other keys of a scenario"},
                             {"ours", Takes::json, "Keys for each unit on our side, such as zone"},
                             {"commanders", Takes::json, "Who commands each side"}});
  return action_parameters(std::move(first));
}

Json battle_plan(const Json& arguments, Json ground) {
  for (const char* table : {"ground", "ours", "commanders"}) {
    if (arguments.contains(table) && !arguments[table].is_object())
      throw InputError(fmt::format("{} must be a JSON object", table));
  }
  if (arguments.value("rough", false) && arguments.value("open", false))
    throw InputError("give --rough or --open, not both");
  ground.update(arguments.value("ground", Json::object()));
  if (arguments.contains("distance")) ground["distance"] = arguments["distance"];
  if (arguments.value("rough", false) || arguments.value("open", false))
    ground["rough"] = arguments.value("rough", false);
  Json request = arguments;
  request["ground"] = std::move(ground);
  if (arguments.value("surprised", false)) request["ours"]["surprised"] = true;
  return request;
}

std::string show_engage(const Json& data, const Style& style) {
  std::string text = show_lines(data, style);
  if (data["hungry"]) text += "  " + style(Ink::yellow, "Morale is low: our units count as hungry.") + "\n";
  text += "\n" + show_battle_odds(data["odds"], style);
  if (data["preview"]) return text;
  return text + fmt::format("\nFight it with `play --battle {}`, then see the `aftermath`.\n", data["battle"].dump());
}

Context within(Context context, const Campaign& campaign) {
  context.batch = &dynamic_cast<store::CampaignFile&>(campaign.saved());
  return context;
}

Json engage(const Context& context, Campaign& campaign, const Json& request) {
  const Party party = chosen_party(campaign, request);
  check_unengaged(campaign, party.id);
  OrderOfBattle order = drawn_up(campaign, party, request);
  Json& scenario = order.scenario;
  Engagement& engagement = order.engagement;
  if (request.contains("title")) scenario["title"] = checked_name(request.value("title", ""), "battle");
  const battle::Setup setup = formats::read_scenario(scenario);
  if (!scenario.contains("title") && !party.place.empty())
    scenario["title"] = fmt::format(
        "The {} at {}", setup.kind == battle::Kind::mass ? "battle" : formats::kind_name(setup.kind), party.place);
  engagement.title = scenario.value("title", setup.title);
  engagement.others[""] = company::chosen_arms(campaign, Json::object());
  std::vector<std::string> allies;
  std::vector<std::string> foes;
  for (const battle::Unit& unit : setup.units) {
    if (std::ranges::count(engagement.ours, unit.name, &Combatant::name) > 0) continue;
    const bool friendly = unit.camp == setup.sides.front().camp;
    if (!friendly) engagement.others[unit.name] = company::arms_of(unit, setup.rules);
    (friendly ? allies : foes)
        .push_back(unit.count > 1 ? fmt::format("{} ({})", unit.name, with_commas(unit.count)) : unit.name);
  }

  engagement.seed = static_cast<std::uint32_t>(campaign.dice().next());
  const BattleOptions options{.seed = static_cast<std::uint32_t>(campaign.dice().next()),
                              .asks_for_dice = !request.value("auto_dice", false),
                              .commanders = request.value("commanders", Json())};
  with_battle_book(within(context, campaign), true,
                   [&](store::BattleBook& book) { engagement.battle = start_battle(book, scenario, options); });
  put_engagement(campaign, engagement);

  std::vector<std::string> ours;
  for (const Combatant& combatant : engagement.ours) {
    const Unit unit = find_unit(campaign, combatant.unit);
    ours.push_back(unit.named || combatant.name == unit.name ? some_of(unit, combatant.count) : combatant.name);
  }
  record_line(campaign, {.topic = "battle",
                         .text = fmt::format("{}: {} stood{} against {}.", engagement.title, listed(ours),
                                             allies.empty() ? "" : " with " + listed(allies), listed(foes)),
                         .party = party.id});
  // Nobody sees the replies of a batch.
  const Json odds = context.batch == nullptr ? quick_odds(scenario, options.seed) : Json();
  return {{"battle", engagement.battle},
          {"title", engagement.title},
          {"side", engagement.side},
          {"hungry", setup.units.front().hungry},
          {"odds", odds},
          {"scenario", scenario}};
}

std::vector<Command> company::engagement_commands() {
  return {{"engage", "Start a battle from the roster, and show its odds",
           battle_plan_parameters(
               {{"enemy", Takes::texts, "Each enemy unit, such as \"20 veteran cavalry, light armor\"",
                 Given::optional_position},
                {"against", Takes::text, "The enemy side's name"},
                {"field", Takes::file, "A scenario file with the ground and the enemy, to which our units are added"},
                {"enemies", Takes::json, "The enemy as a list of a scenario's units"},
                party_parameter}),
           run_engage, show_engage}};
}

}  // namespace muster::app
