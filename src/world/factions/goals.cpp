#include "world/factions/goals.h"

#include <algorithm>

#include "world/factions/survey.h"

namespace muster::world::factions {
namespace {

// How much the faction would like to make war on another. Old enemies, neighbours and the overmighty come first.
int enmity(const Play& play, const Faction& faction, const Faction& other) {
  if (other.id == faction.id || other.bases.empty()) return 0;
  const Realm& realm = play.realm;
  const int miles = miles_between(play.rules, realm.places[faction.home()].hex, realm.places[other.home()].hex);
  const int moves = miles / play.rules.turn.move_miles;
  if (moves > 2) return 0;
  const int relation = faction.relation(other.id);
  const bool bound = relation > 1 || (relation > hostile && realm.kin(faction.id, other.id));
  const int dislike = bound ? play.rules.temper.treachery : 100 * (2 - relation);
  return dislike * (1 + other.holdings()) / ((1 + moves) * (1 + moves) * (1 + moves));
}

int choose_rival(Play& play, const Faction& faction) {
  std::vector<int> weights;
  weights.reserve(play.realm.factions.size());
  for (const Faction& other : play.realm.factions) weights.push_back(enmity(play, faction, other));
  return draw_by_weight(weights, play.cup.generator());
}

// The rival's holding that lies nearest, but never its seat.
int coveted_place(const Realm& realm, const Faction& faction, const Faction& rival) {
  const auto far = [&](int place) { return distance(realm.places[faction.home()].hex, realm.places[place].hex); };
  int best = nowhere;
  for (const Base& base : rival.bases) {
    if (base.holds && base.place != rival.home() && (best == nowhere || far(base.place) < far(best))) best = base.place;
  }
  return best;
}

// The cheapest, and among those the first.
void spend_experience(Play& play, Faction& faction) {
  while (true) {
    const Attribute lowest = std::ranges::min(attributes, {}, [&](Attribute one) { return faction.ratings[one]; });
    const int next = faction.ratings[lowest] + 1;
    if (next > highest_rating || faction.experience < play.rules.worth(next)) return;
    faction.experience -= play.rules.worth(next);
    set_rating(play.rules, faction, lowest, next);
    play.events.push_back({.type = Event::Type::rose, .faction = faction.id, .amount = next, .attribute = lowest});
  }
}

}  // namespace

Goal goal_of_kind(const Realm& realm, const Faction& faction, const GoalKind& kind, int target, int place) {
  const int needed =
      kind.amount + (kind.per_rating * faction.rating_sum()) + (kind.per_wealth * faction.ratings[wealth]);
  Goal goal{.name = kind.name, .measure = kind.measure, .needed = std::max(1, needed), .experience = kind.experience};
  if (goal.warlike()) goal.target = target;
  if (goal.measure == Measure::seize) goal.place = place;
  if (goal.measure == Measure::destroy) goal.experience += realm.factions[target].rating_sum() / 3;
  return goal;
}

void choose_goal(Play& play, Faction& faction) {
  faction.goal = {};
  if (faction.home() == nowhere) return;
  const Realm& realm = play.realm;
  const int rival = choose_rival(play, faction);
  const int coveted = rival == nobody ? nowhere : coveted_place(realm, faction, realm.factions[rival]);
  const bool hurt = 2 * faction.hp < most_hp(play.rules, faction);
  const auto is_open = [&](Measure measure) {
    switch (measure) {
      case Measure::damage: return rival != nobody && !hurt;
      case Measure::seize: return coveted != nowhere && !hurt;
      case Measure::destroy:
        return rival != nobody && !hurt && faction.relation(rival) == at_war &&
               might(faction) > might(realm.factions[rival]);
      case Measure::base: return Survey(play.rules, realm).free_place_near(faction.home()) != nowhere;
      default: return true;
    }
  };
  std::vector<int> weights;
  weights.reserve(play.rules.goals.size());
  for (const auto& [key, kind] : play.rules.goals) weights.push_back(is_open(kind.measure) ? kind.weight : 0);
  const int chosen = draw_by_weight(weights, play.cup.generator());
  if (chosen < 0) return;
  faction.goal = goal_of_kind(realm, faction, std::next(play.rules.goals.begin(), chosen)->second, rival, coveted);
  play.events.push_back({.type = Event::Type::goal_chosen, .faction = faction.id, .goal = faction.goal});
}

void meet_goal(Play& play, Faction& faction) {
  play.events.push_back({.type = Event::Type::goal_met, .faction = faction.id, .goal = faction.goal});
  faction.experience = std::min(largest_figure, faction.experience + faction.goal.experience);
  spend_experience(play, faction);
  choose_goal(play, faction);
}

void check_goal(Play& play, Faction& faction, bool attacked) {
  Goal& goal = faction.goal;
  if (goal.name.empty()) return choose_goal(play, faction);
  ++goal.months;
  if (goal.measure == Measure::peace) goal.progress = attacked ? 0 : goal.progress + 1;
  if (goal.measure == Measure::seize) {
    goal.target = play.realm.holder(goal.place);
    if (goal.target == faction.id) {
      goal.target = nobody;
      goal.progress = goal.needed;
    }
  }
  if (goal.progress >= goal.needed) return meet_goal(play, faction);
  const bool target_gone = goal.target != nobody && !play.realm.factions[goal.target].alive();
  if (!target_gone && (goal.sworn || goal.months < play.rules.temper.patience)) return;
  play.events.push_back({.type = Event::Type::goal_dropped, .faction = faction.id, .goal = goal});
  choose_goal(play, faction);
}

}  // namespace muster::world::factions
