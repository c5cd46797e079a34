#include "commander/temperament.h"

#include <algorithm>
#include <array>

#include "battle/ground.h"
#include "commander/prospects.h"
#include "dice/generator.h"

namespace muster::commander {
namespace {

using battle::Act;

enum class Leaning { bold, wary, sly, plain };

struct Temperament {
  int rounds_ahead;
  double fear_of_loss;  // against 1 for the enemy's
  double habit;         // liking for the standing order
  double whim;
  std::array<double, 4> liking;             // by Leaning
  std::array<const char*, 4> explanations;  // likewise
};

constexpr std::array<Temperament, 4> temperaments = {{
    {2,
     2.5,
     0.15,
     0.5,
     {0, 0.35, 0.1, 0.1},
     {"The risk is small enough, for once.", "Let them come to us; I will not spend lives on a guess.",
      "Only with the odds on our side.", "Better ground first, and then we shall see."}},
    {2,
     1.0,
     0.6,
     0.9,
     {0.1, 0, 0.1, 0},
     {"Straight at them, in good order.", "We stand here and keep our ranks.", "All together, as we drilled it.",
      "One step at a time, and keep the line."}},
    {1,
     0.1,
     0.1,
     0.8,
     {0.9, -0.5, 0.5, 0.1},
     {"At them, and count the cost tomorrow!", "Only until I see an opening.", "Everyone in, now!",
      "Faster! They will not wait for us."}},
    {3,
     1.0,
     0.05,
     0.4,
     {0, 0.05, 0.3, 0.1},
     {"That is their weak point.", "Let them think us afraid.", "Where they are not looking.",
      "This will look like nothing until it is too late."}},
}};

Leaning leaning_of(const battle::Battle& view, battle::Choice choice) {
  const battle::UnitId unit = view.decision().unit;
  switch (choice.act) {
    case Act::attack:
    case Act::advance:
    case Act::aggressive:
      return choice.target != battle::nobody && battle::takes_in_flank(view, unit, choice.target) ? Leaning::sly
                                                                                                  : Leaning::bold;
    case Act::harass:
    case Act::joint_attack: return Leaning::sly;
    case Act::hold:
    case Act::withdraw:
    case Act::fall_back:
    case Act::defensive: return Leaning::wary;
    default: return Leaning::plain;
  }
}

std::string explain(const battle::Battle& view, const Temperament& temperament, battle::Choice choice) {
  switch (choice.act) {
    case Act::break_formation: return "They may yet rally where they stand.";
    case Act::rout: return "There is nothing left to hold them.";
    case Act::take_loss: return "They can best bear it.";
    case Act::step_in: return "This rot must stop here.";
    case Act::stand_aside: return "I may be needed more elsewhere.";
    case Act::balanced: return "Give nothing away, and wait for a slip.";
    case Act::harass: return "Sting them, and be gone.";
    case Act::shoot: return "A clear shot is not to be wasted.";
    default: return temperament.explanations.at(static_cast<std::size_t>(leaning_of(view, choice)));
  }
}

}  // namespace

Order follow_temper(const battle::Battle& view, Temper temper, std::uint64_t seed) {
  constexpr std::size_t most_choices = 12;
  const Temperament& temperament = temperaments.at(static_cast<std::size_t>(temper));
  const Forces forces = forces_of(view, view.decision().side);
  std::vector<Prospect> prospects = candidates(view, most_choices);
  if (prospects.size() > 1) {
    std::erase_if(prospects, [](const Prospect& one) {
      return one.choice.act == Act::roll_stance || one.choice.act == Act::rout;
    });
  }
  // Each trial costs the square of the units, so a great battle is commanded on liking alone.
  const std::int64_t trials =
      std::min<std::int64_t>(32, 5'000 / (std::ssize(view.state.units) * std::ssize(view.state.units)));
  try_out(view, prospects, trials, temperament.rounds_ahead, seed);

  const auto trade = [&](const Prospect& one) {
    return one.mean(one.enemy_loss / forces.enemy - temperament.fear_of_loss * one.loss / forces.own - one.defeats);
  };
  const auto [worst, best] = std::ranges::minmax(prospects | std::views::transform(trade));
  constexpr double trifle = 0.05;
  dice::Generator whims(seed, UINT64_MAX);
  const battle::Choice standing = view.standing_order();
  std::vector<double> appeal;
  appeal.reserve(prospects.size());
  for (const Prospect& one : prospects) {
    appeal.push_back((trade(one) - worst) / std::max(trifle, best - worst) +
                     temperament.liking.at(static_cast<std::size_t>(leaning_of(view, one.choice))) +
                     (one.choice == standing ? temperament.habit : 0) + temperament.whim * whims.fraction());
  }
  const battle::Choice choice = prospects[std::ranges::max_element(appeal) - appeal.begin()].choice;
  return {choice, explain(view, temperament, choice)};
}

}  // namespace muster::commander
