#include "world/factions/counsel.h"

#include <algorithm>

#include "world/factions/actions.h"
#include "world/factions/clash.h"

namespace muster::world::factions {
namespace {

// One faction's deliberation: every course that is open to it, each with a weight.
class Council {
 public:
  Council(Play& play, const Survey& survey, const Faction& faction, int treasure)
      : play_(play),
        rules_(play.rules),
        realm_(play.realm),
        survey_(survey),
        me_(faction),
        goal_(faction.goal),
        treasure_(treasure) {
    find_danger();
    consider_attack();
    consider_campaign();
    consider_relief();
    consider_settling();
    consider_recall();
    consider_repair();
    consider_creating();
    const bool saving = too_weak_ || goal_.measure == Measure::spend || goal_.measure == Measure::base;
    const Motive motive = goal_.measure == Measure::peace ? Motive::goal : saving ? Motive::save : Motive::wait;
    add({.motive = motive}, 1);
  }

  Proposal choose(const std::vector<Action>& refused) {
    std::vector<int> fresh = weights_;
    for (std::size_t i = 0; i < courses_.size(); ++i) {
      if (std::ranges::find(refused, courses_[i].action) != refused.end()) fresh[i] = 0;
    }
    const int chosen = draw_by_weight(fresh, play_.cup.generator());
    return courses_[chosen >= 0 ? chosen : draw_by_weight(weights_, play_.cup.generator())];
  }

 private:
  void add(Proposal proposal, int weight) {
    if (!objection(rules_, realm_, me_, proposal.action, treasure_).empty()) return;
    courses_.push_back(std::move(proposal));
    weights_.push_back(weight);
  }

  bool is_foe(int other) const { return other != me_.id && (other == goal_.target || me_.relation(other) <= hostile); }

  // The base that enemies most outmatch.
  void find_danger() {
    int worst = 0;
    for (const Base& base : me_.bases) {
      for (const Survey::Presence& there : survey_.at(base.place)) {
        const bool menaces = is_foe(there.faction) || realm_.factions[there.faction].goal.target == me_.id;
        const int lead = there.strength - survey_.strength(me_.id, base.place);
        if (!menaces || lead <= worst || realm_.places[base.place].contested) continue;
        worst = lead;
        menace_ = there.faction;
        menaced_ = base.place;
      }
    }
  }

  // Only a faction that is set on destroying another goes on battering its seat once it is beaten.
  bool spares(const Faction& foe, int place) const {
    if (goal_.target == foe.id && (goal_.measure == Measure::destroy || goal_.place == place)) return false;
    return place == foe.home() && 100 * foe.hp <= rules_.temper.mercy * most_hp(rules_, foe);
  }

  bool worth_attacking(const Asset& asset, const Faction& foe) const {
    const AssetKind& kind = rules_.asset(asset.kind);
    if (!kind.damage.dice || spares(foe, asset.place)) return false;
    const Asset* guard = defender_at(rules_, foe, asset.place);
    const int sides = rules_.turn.check_die;
    int wins = 0;
    for (int face = 1; face <= sides; ++face) {
      wins += std::clamp(face + me_.ratings[kind.attribute] - foe.ratings[kind.against] - 1, 0, sides);
    }
    const int counter = guard == nullptr ? 0 : rules_.asset(guard->kind).counter.most;
    const std::int64_t hope = std::int64_t{wins} * kind.damage.most * rules_.temper.boldness;
    return wins > 0 && hope >= std::int64_t{(sides * sides) - wins} * counter * 100;
  }

  void consider_attack() {
    Proposal best{.action = {.act = Act::attack}};
    int weight = 0;
    for (const Asset& asset : me_.assets) {
      if (realm_.places[asset.place].contested) continue;
      int target = nobody;
      for (const Survey::Presence& there : survey_.at(asset.place)) {
        if (!is_foe(there.faction) || !worth_attacking(asset, realm_.factions[there.faction])) continue;
        if (target == nobody || there.faction == goal_.target) target = there.faction;
      }
      if (target == nobody) continue;
      const bool serves = goal_.measure == Measure::damage ||
                          (target == goal_.target && (goal_.measure == Measure::destroy || goal_.place == asset.place));
      const bool at_home = me_.base_at(asset.place) != nullptr;
      if (goal_.measure == Measure::peace && asset.place != menaced_) continue;
      enlist(best.action, asset.place, target, asset.number);
      const int urge = serves ? 3 * rules_.temper.goal : at_home ? rules_.temper.danger : rules_.temper.whim;
      if (urge <= weight) continue;
      weight = urge;
      best.motive = serves ? Motive::goal : at_home ? Motive::defend : Motive::feud;
      best.about = target;
      best.at = asset.place;
    }
    engaged_ = best.motive == Motive::goal;
    add(std::move(best), weight);
  }

  // The base that the goal leads to: the least guarded and nearest of its target's.
  int objective() const {
    if (goal_.measure == Measure::seize) return goal_.place;
    if (goal_.target == nobody) return nowhere;
    const Faction& foe = realm_.factions[goal_.target];
    const auto trouble = [&](int place) {
      const int resolve = me_.has_asset_at(place) ? 0 : 10;
      return resolve + survey_.strength(foe.id, place) +
             distance(realm_.places[me_.home()].hex, realm_.places[place].hex);
    };
    int best = foe.bases.empty() ? foe.home() : nowhere;
    for (const Base& base : foe.bases) {
      if (!spares(foe, base.place) && (best == nowhere || trouble(base.place) < trouble(best))) best = base.place;
    }
    return best;
  }

  // A move toward a place by the assets that `goes` picks.
  template <class Goes>
  Action move_toward(int place, Goes goes) const {
    Action action{.act = Act::move};
    for (const Asset& asset : me_.assets) {
      const int step = goes(asset) ? survey_.step_toward(asset.place, place) : nowhere;
      if (step != nowhere) enlist(action, step, nobody, asset.number);
    }
    return action;
  }

  void consider_campaign() {
    const int place = goal_.warlike() ? objective() : nowhere;
    if (place == nowhere) return;
    const Asset* home_guard = me_.assets.size() > 2 ? defender_at(rules_, me_, me_.home()) : nullptr;
    const auto goes = [&](const Asset& asset) {
      return &asset != home_guard && asset.place != menaced_ && rules_.asset(asset.kind).damage.dice;
    };
    std::int64_t host = 0;
    for (const Asset& asset : me_.assets) host += goes(asset) ? strength_of(rules_, asset) : 0;
    too_weak_ = host * rules_.temper.boldness <= std::int64_t{survey_.strength(goal_.target, place)} * 100;
    add({move_toward(place, goes), Motive::approach, goal_.target, place},
        too_weak_ || engaged_ ? rules_.temper.whim : 2 * rules_.temper.goal);
    too_weak_ = too_weak_ || (!engaged_ && me_.has_asset_at(place));
  }

  void consider_relief() {
    if (menaced_ == nowhere) return;
    const auto goes = [&](const Asset& asset) { return asset.place != me_.home(); };
    add({move_toward(menaced_, goes), Motive::defend, menace_, menaced_}, rules_.temper.danger);
  }

  void consider_settling() {
    const bool wanted = goal_.measure == Measure::base || me_.bases.empty();
    const int hp = std::min(treasure_, rules_.temper.base_hp);
    for (const Asset& asset : me_.assets) {
      if (!survey_.is_free(asset.place)) continue;
      const bool serves =
          goal_.measure == Measure::base || goal_.measure == Measure::spend || goal_.place == asset.place;
      if (2 * hp < rules_.temper.base_hp && !me_.bases.empty()) return;
      return add({{.act = Act::expand, .place = asset.place, .hp = hp},
                  serves ? Motive::goal : Motive::grow,
                  nobody,
                  asset.place},
                 wanted || serves ? 3 * rules_.temper.goal : rules_.temper.whim);
    }
    const int place = wanted ? survey_.free_place_near(me_.home()) : nowhere;
    if (place == nowhere) return;
    too_weak_ = me_.assets.empty();
    const auto goes = [&](const Asset& asset) { return &asset == &me_.assets.back(); };
    add({move_toward(place, goes), goal_.measure == Measure::base ? Motive::approach : Motive::grow, nobody, place},
        2 * rules_.temper.goal);
  }

  void consider_recall() {
    if (goal_.warlike() || goal_.measure == Measure::base || me_.bases.empty()) return;
    const auto goes = [&](const Asset& asset) { return me_.base_at(asset.place) == nullptr; };
    add({move_toward(me_.home(), goes), Motive::recall, nobody, me_.home()},
        goal_.measure == Measure::peace ? rules_.temper.goal : rules_.temper.whim);
  }

  void consider_repair() {
    const int lacking = harm(rules_, realm_, me_);
    const bool battered = 2 * lacking > might(me_);
    if (goal_.measure == Measure::peace || goal_.measure == Measure::spend) {
      return add({{.act = Act::repair}, Motive::goal}, battered ? 2 * rules_.temper.goal : rules_.temper.goal / 2);
    }
    add({{.act = Act::repair}, Motive::mend}, battered ? rules_.temper.danger : rules_.temper.whim);
  }

  // Dearer assets are likelier. It takes on upkeep only when it is rich, and no more than half its income.
  void consider_creating() {
    if (me_.bases.empty()) return;
    const bool can_keep_more = 2 * (upkeep(rules_, me_) + rules_.turn.upkeep) <= income(me_);
    std::array<bool, 3> has_room{};
    for (const Attribute attribute : attributes) has_room[attribute] = excess_assets(rules_, me_, attribute) < 0;
    std::vector<int> weights;
    weights.reserve(rules_.assets.size());
    for (const auto& [key, kind] : rules_.assets) {
      const bool open = kind.needs <= me_.ratings[kind.attribute] && kind.cost <= treasure_ &&
                        (has_room[kind.attribute] || (can_keep_more && treasure_ >= 2 * kind.cost));
      weights.push_back(open ? (1 + (kind.cost * kind.cost)) * (kind.troops.empty() ? 1 : 2) : 0);
    }
    const int chosen = draw_by_weight(weights, play_.cup.generator());
    if (chosen < 0) return;
    Action action{.act = Act::create, .place = me_.home(), .kind = std::next(rules_.assets.begin(), chosen)->first};
    if (menaced_ != nowhere) {
      action.place = menaced_;
      return add({action, Motive::defend, menace_, menaced_}, rules_.temper.danger);
    }
    if (goal_.measure == Measure::spend || goal_.measure == Measure::peace)
      return add({action, Motive::goal}, 2 * rules_.temper.goal);
    add({action, goal_.warlike() || too_weak_ ? Motive::muster : Motive::grow, goal_.target},
        too_weak_ ? 2 * rules_.temper.goal : 2 * rules_.temper.whim);
  }

  Play& play_;
  const Rules& rules_;
  const Realm& realm_;
  const Survey& survey_;
  const Faction& me_;
  const Goal& goal_;
  int treasure_;
  int menace_ = nobody;
  int menaced_ = nowhere;
  bool engaged_ = false;   // it can strike for its goal where it stands
  bool too_weak_ = false;  // for its goal, as yet
  std::vector<Proposal> courses_;
  std::vector<int> weights_;
};

}  // namespace

Proposal propose(Play& play, const Survey& survey, const Faction& faction, int treasure,
                 const std::vector<Action>& refused) {
  if (faction.home() == nowhere) return {};
  return Council(play, survey, faction, treasure).choose(refused);
}

}  // namespace muster::world::factions
