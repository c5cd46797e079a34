#include "campaign/map/marching.h"

#include <utility>

#include "base/text.h"
#include "campaign/frame/entries.h"
#include "campaign/map/encounters.h"
#include "campaign/map/exploring.h"
#include "campaign/map/forces.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/painting.h"
#include "campaign/map/seasons.h"

namespace muster::campaign {
namespace {

using world::Survey;

int marching_points(const world::Wilderness& rules, const Party& party, world::Weather weather, int foragers) {
  const world::Pace pace{party.heads.all_mounted(), party.heads.wounded > 0 || party.heads.civilians > 0};
  return std::max(1, world::points_in_a_day(rules, pace, weather) - (foragers > 0 ? rules.forage_points : 0));
}

std::vector<Hex> from_here(Hex here, std::vector<Hex> stops) {
  stops.insert(stops.begin(), here);
  return stops;
}

int side_towards(Hex from, Hex next) {
  const auto around = neighbours(from);
  return static_cast<int>(std::ranges::find(around, next) - around.begin());
}

// The chart as a marching party knows it, and its way ahead, which is sought again only when there is cause.
class Pathfinder {
 public:
  Pathfinder(const Campaign& campaign, const world::Wilderness& rules) : rules_(rules), chart_(load_chart(campaign)) {}

  const world::Ground& at(Hex hex) const { return chart_.at(hex); }
  int cost(Hex hex) const { return world::entry_cost(at(hex), rules_, Survey::as_known); }

  void learn(Hex hex, const world::Ground& ground) {
    const int expected = cost(hex);
    chart_.edit(hex) = ground;
    if (cost(hex) != expected) way_.clear();
  }

  // Nothing if there is no way.
  std::optional<Hex> next_step(Hex from, Hex to) {
    if (way_.size() > 1 && way_[1] == from) way_.erase(way_.begin());
    if (way_.empty() || way_.front() != from || way_.back() != to) {
      way_ = world::cheapest_route(chart_, rules_, Survey::as_known, {from, to}).value_or(world::Route{}).hexes;
    }
    return way_.size() > 1 ? std::optional(way_[1]) : std::nullopt;
  }

 private:
  const world::Wilderness& rules_;
  world::Chart chart_;
  std::vector<Hex> way_;
};

// One day of one party in the open, on the march or in camp.
class DayAfield {
 public:
  DayAfield(Campaign& campaign, const world::Wilderness& rules, Day& day, int foragers)
      : campaign_(campaign),
        rules_(rules),
        day_(day),
        dice_(campaign.dice()),
        party_(get_party(campaign, day.party)),
        token_(token_of(campaign, day.party)),
        foragers_(std::min(foragers, most_foragers(party_))),
        weather_(weather_on(campaign, rules, day, dice_)) {}

  void march(Pathfinder& guide) {
    day_.resting = false;
    const int allowance = marching_points(rules_, party_, weather_, foragers_);
    token_.points += allowance;
    while (!token_.stops.empty() && day_.stops.empty() && found_ == world::Discovery::nothing && step(guide)) continue;
    // What is left carries over, but short days cannot be saved up into a dash.
    token_.points = token_.stops.empty() ? 0 : std::min(token_.points, std::max(allowance, needed_));
    put_token(campaign_, party_.id, token_);
    tell(march_sentence());
    if (entered_ > 0) arrive();
    if (token_.stops.empty() && day_.stops.empty()) {
      day_.stops.push_back(fmt::format("{} arrived {}.", party_.name, where_phrase(campaign_, token_.hex)));
    }
    if (weather_ == world::Weather::severe && day_.events && !is_shelter(campaign_, token_.hex)) {
      suffer_storm(campaign_, rules_, day_, token_.hex);
    }
    pass_night();
  }

  void camp() {
    day_.resting = foragers_ == 0;
    token_.points = 0;
    put_token(campaign_, party_.id, token_);
    tell(fmt::format("{} camped {} in {} weather.", party_.name, where_phrase(campaign_, token_.hex),
                     name_of(weather_)));
    if (foragers_ > 0 && foraged_ > 0 && forage_left(campaign_, rules_, token_.hex, day_.number) == 0) {
      day_.stops.emplace_back("There is nothing more to forage here this season.");
    }
    pass_night();
  }

 private:
  // Tries the next hex, and says whether the day's march can go on.
  bool step(Pathfinder& guide) {
    if (token_.points == 0) return false;
    const std::optional<Hex> ahead = guide.next_step(token_.hex, token_.stops.front());
    if (!ahead) {
      day_.stops.push_back(
          fmt::format("There is no route to {}: water cuts it off.", hex_phrase(campaign_, token_.stops.front())));
      token_.stops.clear();
      return false;
    }
    Hex next = *ahead;
    if (goes_astray(guide, next)) {
      next = neighbours(token_.hex)[(side_towards(token_.hex, next) + (dice_.roll("", 2) == 1 ? 1 : 5)) % 6];
      day_.stops.push_back(party_.name + " lost the way.");
    }
    guide.learn(next, glimpse(campaign_, rules_, next, token_.hex, dice_));
    needed_ = guide.cost(next);
    if (needed_ == 0) return !lost_;
    if (needed_ > token_.points) return false;
    token_.points = lost_ ? 0 : token_.points - needed_;
    enter(guide, next);
    return true;
  }

  // Rolled at the day's first step into strange country.
  bool goes_astray(const Pathfinder& guide, Hex next) {
    const world::Ground& ground = guide.at(next);
    const bool on_road = ground.has(world::Line::road) && ground.sight != world::Sight::unknown;
    if (!day_.events || on_road || ground.sight == world::Sight::visited || std::exchange(way_tested_, true))
      return false;
    return lost_ = world::roll_lost(rules_, weather_, dice_);
  }

  void enter(Pathfinder& guide, Hex next) {
    sides_.push_back(side_towards(token_.hex, next));
    const bool first_visit = guide.at(next).sight != world::Sight::visited;
    token_.step_to(next, day_.number);
    ++entered_;
    if (first_visit) found_ = visit(campaign_, rules_, next, day_.events, dice_);
    const world::Chart seen = load_chart_near(campaign_, {&next, 1});
    for (const Hex hex : world::hexes_within(next, 1)) guide.learn(hex, seen.at(hex));
    const bool blocked = std::ranges::any_of(
        all_forces(campaign_), [&](const Force& force) { return force.token.hex_on(day_.number) == next; });
    if (blocked) token_.points = 0;
  }

  void arrive() {
    discover(campaign_, day_, token_.hex, found_);
    meet_forces(campaign_, day_, day_.number);
  }

  std::string march_sentence() const {
    const std::string where = hex_phrase(campaign_, token_.hex);
    if (entered_ == 0) {
      return fmt::format("{} {} in {} weather, and got no further than {}.", party_.name,
                         lost_ ? "lost the way" : "toiled on", name_of(weather_), where);
    }
    const bool straight = std::ranges::all_of(sides_, [&](int side) { return side == sides_.front(); });
    return fmt::format("{} marched {}{}{} in {} weather{} {}.", party_.name, counted(entered_ * rules_.miles, "mile"),
                       straight ? " " : "", straight ? world::bearing(sides_.front(), grid_is_pointed(campaign_)) : "",
                       name_of(weather_), lost_ ? ", lost the way, and came to" : ", to", where);
  }

  void tell(std::string text) {
    if (foragers_ > 0) {
      foraged_ = forage(campaign_, rules_, day_, token_.hex, foragers_, weather_);
      text += fmt::format(" {} found {}.", counted(foragers_, "forager"),
                          foraged_ == 0 ? "nothing" : counted(foraged_, "ration"));
    }
    const bool sheltered = is_shelter(campaign_, token_.hex);
    const bool quiet = !day_.events || sheltered || found_ != world::Discovery::nothing;
    disturbed_ = !quiet && world::roll_night_encounter(rules_, dice_);
    record_line(campaign_, {.topic = "march",
                            .text = std::move(text),
                            .dice = dice_.take_note(),
                            .party = party_.id,
                            .more = {{"hex", token_.hex}}});
  }

  void pass_night() {
    if (disturbed_ && !encounter_of(campaign_, party_.id)) roll_encounter(campaign_, day_, true);
  }

  Campaign& campaign_;
  const world::Wilderness& rules_;
  Day& day_;
  world::NotedDice dice_;
  Party party_;
  Token token_;
  int foragers_;
  world::Weather weather_;
  std::vector<int> sides_;
  world::Discovery found_ = world::Discovery::nothing;
  int entered_ = 0;
  int needed_ = 0;
  int foraged_ = 0;
  bool way_tested_ = false;
  bool lost_ = false;
  bool disturbed_ = false;
};

// The party leaves any strangers behind, unless it does not get through even one day.
Advanced advance_afield(Campaign& campaign, const Advance& order) {
  Advanced advanced;
  campaign.tentatively([&] {
    leave_encounter(campaign, order.party);
    advanced = advance(campaign, order);
    return advanced.days > 0;
  });
  return advanced;
}

}  // namespace

std::optional<MarchPlan> plan_march(const Campaign& campaign, const Party& party, const std::vector<Hex>& stops,
                                    int foragers) {
  const world::Wilderness rules = wilderness_of(campaign);
  const world::Chart chart = load_chart(campaign);
  const Token token = token_of(campaign, party.id);
  auto route = world::cheapest_route(chart, rules, Survey::as_known, from_here(token.hex, stops));
  if (!route) return std::nullopt;
  MarchPlan plan{std::move(*route)};
  const int allowance = marching_points(rules, party, world::Weather::fair, foragers);
  int points = token.points + allowance;
  const std::vector<Hex>& hexes = plan.route.hexes;
  for (std::size_t i = 1; i < hexes.size(); ++i) {
    const int cost = world::entry_cost(chart.at(hexes[i]), rules, Survey::as_known);
    for (; points < cost; points += allowance) plan.camps.push_back(hexes[i - 1]);
    points -= cost;
    if (chart.at(hexes[i]).sight == world::Sight::unknown) ++plan.unknown_hexes;
  }
  if (hexes.size() > 1) plan.camps.push_back(hexes.back());
  plan.rations = daily_rations(campaign, party) * static_cast<double>(plan.camps.size());
  return plan;
}

Advanced march(Campaign& campaign, Advance order) {
  const world::Wilderness rules = wilderness_of(campaign);
  Pathfinder guide(campaign, rules);
  order.doings = [&](Campaign& /*same*/, Day& day) {
    DayAfield(campaign, rules, day, token_of(campaign, day.party).foragers).march(guide);
  };
  return advance_afield(campaign, order);
}

Advanced camp(Campaign& campaign, Advance order, int foragers) {
  const world::Wilderness rules = wilderness_of(campaign);
  order.doings = [&](Campaign& /*same*/, Day& day) { DayAfield(campaign, rules, day, foragers).camp(); };
  return advance_afield(campaign, order);
}

}  // namespace muster::campaign
