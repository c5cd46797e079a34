#include "world/factions/playtest.h"

#include <algorithm>

#include "world/factions/founding.h"
#include "world/factions/turn.h"

namespace muster::world::factions {

void Playtest::add_history(const Rules& rules, const Trial& trial) {
  Realm realm;
  dice::Cup cup(dice::Generator(trial.seed, histories++));
  Play play{rules, realm, cup};
  generate_duchies(play, {}, trial.duchies, trial.baronies, [&](Hex near, Settling) {
    realm.places.push_back({.hex = near});
    return static_cast<int>(realm.places.size()) - 1;
  });
  const auto count = [&](Event::Type type) { return std::ranges::count(play.events, type, &Event::type); };
  const auto alive = [&] { return std::ranges::count_if(realm.factions, &Faction::alive); };

  years.resize(trial.years);
  int fighting_months = 0;
  int lull = 0;
  int longest_lull = 0;
  for (Year& year : years) {
    for (int month = 0; month < turns_a_year; ++month) {
      play.events.clear();
      for (Move& move : open_turn(play)) {
        take_turn(play, move.faction, move.proposal);
        ++acts[static_cast<int>(move.proposal.action.act)];
      }
      const int fought = count(Event::Type::clashed) > 0 ? 1 : 0;
      year.months_with_a_fight += fought;
      fighting_months += fought;
      year.holdings_taken += count(Event::Type::took);
      goals_met += count(Event::Type::goal_met);
      lull = fought == 0 && alive() > 1 ? lull + 1 : 0;
      longest_lull = std::max(longest_lull, lull);
    }
    year.alive += alive();
    year.three_alive += alive() >= 3 ? 1 : 0;
    year.all_alive += alive() == std::ssize(realm.factions) ? 1 : 0;
  }
  mostly_fighting += 2 * fighting_months > trial.years * turns_a_year ? 1 : 0;
  frozen += longest_lull >= turns_a_year ? 1 : 0;
}

}  // namespace muster::world::factions
