#include "world/factions/turn.h"

#include <algorithm>

#include "world/factions/actions.h"
#include "world/factions/counsel.h"
#include "world/factions/goals.h"

namespace muster::world::factions {
namespace {

// What it cannot pay for it loses, the cheapest first.
void pay_upkeep(Play& play, Faction& faction) {
  const Rules& rules = play.rules;
  while (upkeep(rules, faction) > faction.treasure) {
    const auto keenness = [&](const Asset& asset) {
      const AssetKind& kind = rules.asset(asset.kind);
      return std::pair(excess_assets(rules, faction, kind.attribute) <= 0, kind.cost);
    };
    const auto lost = std::ranges::min_element(faction.assets, {}, keenness);
    play.events.push_back(
        {.type = Event::Type::disbanded, .faction = faction.id, .place = lost->place, .kinds = {lost->kind}});
    faction.assets.erase(lost);
  }
  faction.treasure -= upkeep(rules, faction);
}

// A quarrel that neither side's goal keeps alive may cool by a step.
void let_grudges_fade(Play& play, const Faction& faction) {
  for (const auto& [other, relation] : std::map(faction.relations)) {
    const bool pursued = faction.goal.target == other || play.realm.factions[other].goal.target == faction.id;
    const int at_ease = play.realm.kin(faction.id, other) ? 1 : 0;
    if (other < faction.id || relation >= at_ease || pursued || !play.chance(play.rules.temper.forgiveness)) continue;
    play.realm.set_relation(faction.id, other, relation + 1);
    play.events.push_back({.type = Event::Type::eased, .faction = faction.id, .other = other, .amount = relation + 1});
  }
}

}  // namespace

std::vector<Move> open_turn(Play& play) {
  std::vector<Move> moves;
  const Survey survey(play.rules, play.realm);
  for (Faction& faction : play.realm.factions) {
    if (!faction.alive()) continue;
    if (faction.goal.name.empty()) choose_goal(play, faction);
    const int initiative = play.cup.generator().face(play.rules.turn.order_die);
    moves.push_back({faction.id, initiative, propose(play, survey, faction, purse(play.rules, faction))});
  }
  // Ties fall by lot.
  for (std::size_t left = moves.size(); left > 1; --left)
    std::swap(moves[left - 1], moves[play.cup.generator().below(left)]);
  std::stable_sort(moves.begin(), moves.end(),
                   [](const Move& a, const Move& b) { return a.initiative > b.initiative; });
  return moves;
}

bool take_turn(Play& play, int faction, Proposal& proposal) {
  Faction& actor = play.realm.factions[faction];
  if (!actor.alive()) return true;
  actor.treasure = std::min(largest_figure, actor.treasure + income(actor));
  pay_upkeep(play, actor);
  bring_up_to_date(play.rules, play.realm, actor, proposal.action);
  const bool as_planned = objection(play.rules, play.realm, actor, proposal.action, actor.treasure).empty();
  if (!as_planned) proposal = propose(play, Survey(play.rules, play.realm), actor, actor.treasure);
  carry_out(play, actor, proposal.action);
  if (actor.alive()) {
    check_goal(play, actor, proposal.action.act == Act::attack);
    let_grudges_fade(play, actor);
  }
  return as_planned;
}

}  // namespace muster::world::factions
