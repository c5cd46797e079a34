// A battle's own rules as short tables, for the printed roster.
#include <fmt/format.h>

#include "app/battle/service.h"
#include "app/library/library.h"
#include "base/text.h"
#include "battle/setup.h"

namespace muster::app::library {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

Json titled(std::string_view title, const Rows& rows) { return {{"title", title}, {"rows", rows}}; }

Json mass_tables(const battle::Setup& setup) {
  const battle::MassRules& rules = setup.rules.mass;
  Rows rows = {
      {"Attack", "Roll on the table, less the defender's cover. The loss applies at once."},
      {"Fire back", "The defender, unless shaken, rolls at its reduced SP."},
  };
  if (!setup.rules.morale) return Json::array({titled("An exchange", rows)});
  if (setup.scale.name == battle::Scale::Name::warband) {
    rows.emplace_back("Warband", fmt::format("Routs if a loss leaves it {} SP or fewer.", rules.warband_routs_at));
  }
  rows.emplace_back("Morale", fmt::format("After losing {} SP or more: {} + L + d6 must {} {}.", rules.morale_trigger,
                                          rules.morale_from_strength ? "SP" : "Q",
                                          rules.morale_tie_passes ? "reach" : "beat", rules.morale_target));
  rows.emplace_back("Failure", "Fall back, break formation (shaken) or rout. A shaken unit can only try to rally.");
  rows.emplace_back("Panic",
                    fmt::format("When a unit breaks or routs, friends near it test at −{}.", rules.panic_penalty));
  return Json::array({titled("An exchange", rows)});
}

Json skirmish_tables(const battle::Ruleset& all) {
  const battle::SkirmishRules& rules = all.skirmish;
  const Rows attacks = {
      {fmt::format("Melee {}+", rules.melee_hits_on),
       fmt::format("+{} better trained, +{} longer reach, +{} charging, +{} flank, −{} fortified target",
                   rules.training_bonus, rules.reach_bonus, rules.charge_bonus, all.flank_bonus,
                   rules.fortified_penalty)},
      {fmt::format("Shooting {}+", rules.ranged_hits_on),
       fmt::format("+{} at training {} or more, −{} cover, −{} beyond range {} (up to {})", rules.marksman_bonus,
                   rules.marksman_training, rules.cover_penalty, rules.extreme_range_penalty, rules.normal_range,
                   rules.extreme_range)},
      {"Pike line", fmt::format("{} dice each, +{} against foot, +{} against mounted; the foe tests at once",
                                rules.pike_line_dice, rules.pike_bonus_against_foot, rules.pike_bonus_against_mounted)},
      {"Morale", all.morale
                     ? fmt::format("Once, at {}% of its fighters: a d6 above its training fails", rules.test_at_percent)
                     : "Not tested"},
  };
  Rows saves;
  for (const battle::Armor& armor : all.armors) saves.emplace_back(armor.name, fmt::format("{}+", armor.save));
  Rows troops;
  for (const battle::TroopType& type : all.types) {
    troops.emplace_back(type.name, fmt::format("moves {}, {} each, {} on a charge", type.moves,
                                               counted(type.hits, "hit"), counted(type.charge_dice, "die", "dice")));
  }
  return {titled("A d6 for each fighter", attacks), titled("A d6 to save each hit", saves), titled("Troops", troops)};
}

Json duel_tables(const battle::Ruleset& all) {
  const battle::DuelRules& rules = all.duel;
  const Rows exchange = {
      {"Stance, d6", "1–2 defensive, 3–4 balanced, 5–6 aggressive"},
      {fmt::format("Each rolls d{}", rules.die),
       fmt::format("+{0} aggressive, −{0} defensive, +{1} a level of training above the other, +{2} longer reach",
                   rules.stance_bonus, rules.training_bonus, rules.reach_bonus)},
      {"Gap 0", "Both make an injury check"},
      {fmt::format("Gap 1–{}", rules.decisive_gap - 1), "The loser makes one"},
      {fmt::format("Gap {}+", rules.decisive_gap), "The loser gains an injury and is down"},
  };
  Rows injury = {{"Each injury held", fmt::format("+{}", rules.injury_penalty)},
                 {"Each fighter", fmt::format("+{0} if aggressive, −{0} if defensive", rules.stance_injury)}};
  for (const battle::Armor& armor : all.armors) {
    if (armor.duel_protection != 0)
      injury.emplace_back(armor.name + " armor", fmt::format("{:+}", -armor.duel_protection));
  }
  injury.emplace_back("Result", fmt::format("An injury; down on {}+", rules.down_on));
  injury.emplace_back("Afterwards",
                      fmt::format("d20, +{} an injury: dead on {}+", rules.injury_penalty, rules.dead_on));
  return {titled("An exchange", exchange), titled("Injury check, d20", injury)};
}

Reply reference(const Context& context, const Json& arguments) {
  Reply reply;
  with_battle_book(context, false, [&](store::BattleBook& book) {
    const Game game = load_battle(book, arguments["battle"]);
    const battle::Setup& setup = game.setup();
    reply.data["tables"] = setup.kind == battle::Kind::mass   ? mass_tables(setup)
                           : setup.kind == battle::Kind::duel ? duel_tables(setup.rules)
                                                              : skirmish_tables(setup.rules);
  });
  return reply;
}

}  // namespace

Command reference_command() {
  return {"battle reference", "The tables that a battle needs on paper", {battle_parameter}, reference};
}

}  // namespace muster::app::library
