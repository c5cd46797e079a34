// The factions' turn: see the proposals, and accept, reroll or replace them.
#include "app/factions/areas.h"
#include "base/text.h"
#include "campaign/annals/links.h"
#include "campaign/company/days.h"
#include "world/factions/actions.h"

namespace muster::app::realms {
namespace {

constexpr int most_turns_at_once = 120;

Json slot_report(const Campaign& campaign, const Affairs& affairs, const Slot& slot, bool reveal) {
  const Faction& faction = affairs.realm.factions[slot.faction];
  const bool hidden = !reveal && (slot.done ? is_unheard(campaign, slot.tidings) : affairs.rules.news.hidden);
  Json report = {{"faction", faction.name},   {"colour", faction.colour}, {"initiative", slot.initiative},
                 {"accepted", slot.accepted}, {"done", slot.done},        {"hidden", hidden},
                 {"told", Json::array()}};
  if (hidden) return report;
  report.update(
      {{"act", act_names[static_cast<int>(slot.proposal.action.act)]},
       {"overtaken", slot.overtaken},
       {"plan", slot.done ? slot.plan : plan_words(affairs.rules, affairs.realm, faction, slot.proposal.action)},
       {"reason", slot.done ? slot.reason : reason_words(affairs.rules, affairs.realm, faction, slot.proposal)}});
  for (const Told& told : slot.tidings.told)
    report["told"].push_back({{"text", told.text}, {"blows", told.blows}, {"news", told.news}});
  return report;
}

Json turn_report(const Campaign& campaign, const Affairs& affairs, const Turn& turn, bool reveal = false) {
  Json report = {{"number", turn.number},
                 {"date", campaign::date_of(campaign, turn.day).text},
                 {"open", !std::ranges::all_of(turn.slots, &Slot::done)},
                 {"check_die", affairs.rules.turn.check_die},
                 {"order_die", affairs.rules.turn.order_die},
                 {"slots", Json::array()}};
  for (const Slot& slot : turn.slots) report["slots"].push_back(slot_report(campaign, affairs, slot, reveal));
  return {{"turn", std::move(report)}, {"offers", offers_report(campaign, affairs, reveal)}};
}

Json turn_view(const Campaign& campaign, const Json& arguments) {
  const int last = schedule_of(campaign).value_or(Schedule()).turn;
  if (last == 0) return {{"turn", nullptr}};
  const Turn turn = find_turn(campaign, bounded(arguments, "number", last, 1, last)).value();
  return turn_report(campaign, Affairs(campaign), turn, arguments.value("reveal", false));
}

std::string show_slot(const Json& slot, const Style& style) {
  std::string text =
      fmt::format("{} {}", style(Ink::faint, slot["initiative"].dump()), style(Ink::bold, text_of(slot, "faction")));
  if (slot["hidden"]) {
    return text +
           style(Ink::faint, slot["done"] ? ": no word has come yet." : ": its plan is secret; --reveal shows it.") +
           "\n";
  }
  const char* state = slot["done"] ? "" : slot["accepted"] ? " (accepted)" : " proposes";
  text += fmt::format(
      "{}: {}\n  {}\n", state, spoken(slot, "plan"),
      style(Ink::faint, (slot["overtaken"] ? "Events overtook its first plan. " : "") + spoken(slot, "reason")));
  for (const Json& told : slot["told"]) {
    text += "  " + style(told["news"] ? Ink::green : Ink::plain, spoken(told, "text")) + "\n";
    for (const Json& blow : told["blows"])
      text += fmt::format("    {}  {}\n", text_of(blow, "text"), style(Ink::faint, text_of(blow, "dice")));
  }
  return text;
}

std::string show_turn(const Json& data, const Style& style) {
  const Json& turn = data["turn"];
  if (turn.is_null())
    return "The factions have not taken a turn yet. Advance to the next month, or begin one now: factions begin\n";
  if (data.value("turns", 1) > 1) {
    return show_lines(data, style) + text_of(data, "summary") + "\n" + show_offer_list(data["offers"], style);
  }
  std::string text = data.value("preview", false) ? style(Ink::yellow, "A preview: nothing has changed.") + "\n" : "";
  text +=
      style(Ink::blue, fmt::format("The factions' turn {}, {}", turn["number"].dump(), text_of(turn, "date"))) + "\n";
  for (const Json& slot : turn["slots"]) text += show_slot(slot, style);
  if (turn["open"])
    text +=
        "\nNext: factions accept [FACTION], factions reroll [FACTION], factions replace FACTION ACTION, or factions "
        "run\n";
  return text + show_offer_list(data["offers"], style);
}

// The player has had a hand in the plan of `judged`, and so sees it even if plans are secret.
Json concluded(Campaign& campaign, Affairs& affairs, const Turn& turn, const std::string& summary,
               const Slot* judged = nullptr) {
  put_turn(campaign, turn);
  affairs.save(campaign);
  Json reply = turn_report(campaign, affairs, turn);
  if (judged != nullptr)
    reply["turn"]["slots"][judged - turn.slots.data()] = slot_report(campaign, affairs, *judged, true);
  reply["summary"] = summary;
  return reply;
}

// With no faction named, the next to act.
Slot& slot_meant(Affairs& affairs, Turn& turn, const Json& arguments) {
  if (!arguments.contains("faction")) return *std::ranges::find(turn.slots, false, &Slot::done);
  const Faction& faction = affairs.faction_named(text_of(arguments, "faction"));
  const auto slot = std::ranges::find(turn.slots, faction.id, &Slot::faction);
  if (slot == turn.slots.end()) throw InputError(faction.name + " has no part in this turn");
  if (slot->done) throw InputError(faction.name + " has acted already", "To take that back: undo");
  return *slot;
}

Json begin_now(Campaign& campaign, const Json& /*arguments*/) {
  Affairs affairs(campaign);
  const Turn turn = begin_turn(campaign, affairs);
  return concluded(campaign, affairs, turn, fmt::format("Began the factions' turn {}.", turn.number));
}

Json accept_proposal(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Turn turn = open_turn_of(campaign);
  Slot& slot = slot_meant(affairs, turn, arguments);
  slot.accepted = true;
  slot.hires = arguments.value("offer", false);
  if (slot.hires && slot.proposal.action.act != Act::attack) throw InputError("only an attack can become an offer");
  if (arguments.contains("dice") && &slot != &slot_meant(affairs, turn, Json::object())) {
    throw InputError("your own dice can be given only for the faction that is next to act");
  }
  play_turn(campaign, affairs, turn,
            {.offers = !arguments.contains("dice"), .faces = dice::parse_faces(text_of(arguments, "dice"))});
  return concluded(campaign, affairs, turn,
                   fmt::format("Accepted the plan of {}.", affairs.realm.factions[slot.faction].name));
}

Json reroll_proposal(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Turn turn = open_turn_of(campaign);
  Slot& slot = slot_meant(affairs, turn, arguments);
  const Action before = slot.proposal.action;
  reroll(campaign, affairs, slot);
  const std::string& name = affairs.realm.factions[slot.faction].name;
  Json reply = concluded(campaign, affairs, turn, fmt::format("Rerolled the plan of {}.", name), &slot);
  if (slot.proposal.action == before) reply["warnings"] = {name + " can think of nothing else to do."};
  return reply;
}

// The assets that are named, or else all that can take part.
void form_bands(Action& action, const Affairs& affairs, const Faction& faction, int place, int target,
                const Json& arguments) {
  std::vector<int> named;
  for (const Json& asset : arguments.value("asset", Json::array()))
    named.push_back(asset_meant(affairs.rules, faction, asset));
  for (const Asset& asset : faction.assets) {
    if (named.empty() || std::ranges::count(named, asset.number) > 0)
      enlist(action, place == nowhere ? asset.place : place, target, asset.number);
  }
  if (named.empty()) bring_up_to_date(affairs.rules, affairs.realm, faction, action);
}

Action action_given(const Campaign& campaign, Affairs& affairs, const Faction& faction, const Json& arguments) {
  Action action{.act = static_cast<Act>(word_among("action", act_names, text_of(arguments, "action")))};
  const auto needed = [&](const char* key) {
    if (!arguments.contains(key))
      throw InputError(fmt::format("to {}, give --{}", act_names[static_cast<int>(action.act)], key));
    return text_of(arguments, key);
  };
  const bool placed = arguments.contains("at") || action.act == Act::move || action.act == Act::expand;
  const int place = placed ? affairs.place_named(campaign, needed("at")) : nowhere;
  if (action.act == Act::attack) {
    const Faction& target = affairs.living_faction(needed("target"));
    if (target.id == faction.id) throw InputError(faction.name + " cannot attack itself");
    form_bands(action, affairs, faction, place, target.id, arguments);
  } else if (action.act == Act::move) {
    form_bands(action, affairs, faction, place, nobody, arguments);
  } else if (action.act == Act::create) {
    action.kind = affairs.rules.asset_key(needed("kind"));
    action.place = placed ? place : faction.home();
    if (action.place == nowhere) throw InputError(faction.name + " has no base to raise it at");
  } else if (action.act == Act::expand) {
    action.place = place;
    action.hp = figure_given(arguments, "hp", std::min(affairs.rules.temper.base_hp, purse(affairs.rules, faction)));
  }
  return action;
}

Json replace_proposal(Campaign& campaign, const Json& arguments) {
  Affairs affairs(campaign);
  Turn turn = open_turn_of(campaign);
  Slot& slot = slot_meant(affairs, turn, arguments);
  const Faction& faction = affairs.realm.factions[slot.faction];
  slot.proposal = {action_given(campaign, affairs, faction, arguments), Motive::ruling};
  slot.accepted = slot.hires = false;
  const std::string cause =
      objection(affairs.rules, affairs.realm, faction, slot.proposal.action, purse(affairs.rules, faction));
  if (!cause.empty())
    throw InputError(fmt::format("{} cannot do that: {}", faction.name, cause), "A ruling can change that first.");
  return concluded(
      campaign, affairs, turn,
      fmt::format("{}: {}", faction.name,
                  campaign::without_links(plan_words(affairs.rules, affairs.realm, faction, slot.proposal.action))),
      &slot);
}

Json run_turns(Campaign& campaign, const Json& arguments) {
  const int turns = bounded(arguments, "turns", 1, 1, most_turns_at_once);
  Affairs affairs(campaign);
  Turn turn;
  int played = 0;
  do {
    if (played > 0) put_turn(campaign, turn);
    turn = schedule_of(campaign).value_or(Schedule()).open ? open_turn_of(campaign) : begin_turn(campaign, affairs);
    play_turn(campaign, affairs, turn, {.all = true, .offers = ++played == turns});
  } while (played < turns && std::ranges::any_of(affairs.realm.factions, &Faction::alive));
  Json reply = concluded(campaign, affairs, turn,
                         fmt::format("The factions took {}.", played == 1 ? "their turn" : counted(played, "turn")));
  reply["turns"] = played;
  return reply;
}

Json hear_news(Campaign& campaign, const Json& arguments) {
  const std::vector<campaign::Record> rumours = campaign.scan(rumour_kind);
  if (rumours.empty())
    throw InputError("no rumour is on the road", "To hide outcomes: rules set factions.news.hidden true");
  Affairs affairs(campaign);
  bool heard = false;
  for (const campaign::Record& rumour : rumours) {
    heard = hear_rumour(campaign, affairs, rumour) || heard;
    if (heard && !arguments.value("all", false)) break;
  }
  affairs.save(campaign);
  return heard ? Json::object()
               : Json{{"summary", "Nothing worth the telling has happened."},
                      {"warnings", {"Nothing worth the telling has happened."}}};
}

}  // namespace

std::vector<Command> turn_commands() {
  const Parameter next{"faction", Takes::text, "The faction (default: the next to act)", Given::optional_position};
  return {
      campaign_view("factions turn", "Show the turn's proposals, or what came of them",
                    {{"number", Takes::integer, "An earlier turn", Given::optional_position}, reveal_parameter},
                    turn_view, show_turn),
      campaign_action("factions begin", "Open an extra turn now, without waiting for the month", {}, begin_now,
                      show_turn),
      campaign_action("factions accept", "Accept a proposal; it is played when those before it have been",
                      {next,
                       {"offer", Takes::flag, "Make its attack a contract offer"},
                       {"dice", Takes::text, "Your own faces: attacker's d10, defender's d10, then damage"}},
                      accept_proposal, show_turn),
      campaign_action("factions reroll", "Have a faction propose something else", {next}, reroll_proposal, show_turn),
      campaign_action(
          "factions replace", "Choose a faction's action yourself",
          {faction_parameter,
           {"action", Takes::text, "attack, move, repair, create, expand or rest", Given::position},
           {"target", Takes::text, "The faction to attack"},
           {"at", Takes::text, "The place to attack at, move to, create at or expand to"},
           {"asset", Takes::texts, "An asset that attacks or moves, by number or kind (default: all that can)"},
           {"kind", Takes::text, "The kind of asset to create"},
           {"hp", Takes::integer, "The hit points of the new base"}},
          replace_proposal, show_turn),
      campaign_action("factions run", "Let the open turn run, or else a whole extra one",
                      {{"turns", Takes::integer, "How many turns; no days pass for the company"}}, run_turns,
                      show_turn),
      campaign_action("factions hear", "Ask for news, and hear the next rumour now",
                      {{"all", Takes::flag, "Hear every one"}}, hear_news),
  };
}

}  // namespace muster::app::realms
