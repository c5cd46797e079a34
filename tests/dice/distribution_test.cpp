#include "dice/distribution.h"

#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "app/dice/odds.h"
#include "base/error.h"
#include "dice/roll.h"

namespace muster::dice {
namespace {

Distribution exactly(std::string_view text) { return exact_distribution(parse(text)).value(); }

double chance_of(const Distribution& distribution, std::int64_t total) {
  const auto found = std::ranges::find(distribution.outcomes, total, &Outcome::total);
  return found == distribution.outcomes.end() ? 0 : found->chance;
}

TEST(Distribution, MatchesIndependentlyComputedOdds) {
  const std::tuple<const char*, double, int, double> cases[] = {
      {"4d6kh3", 12.244598765432, 13, 0.13271604938272},
      {"2d6kl1", 2.527777777778, 1, 0.30555555555556},
      {"2d20kh", 13.825, 20, 0.0975},
      {"d6-d6", 0.0, 0, 0.16666666666667},
      {"10d6>=5", 3.333333333333, 3, 0.26012294873749},
      {"10d6!", 42.0, 39, 0.04060449156456},
      {"4d6r1", 16.0, 16, 0.136},
      {"2d6ro<=2", 8.333333333333, 9, 0.19753086419753},
      {"d66", 38.5, 11, 0.02777777777778},
      {"d%", 50.5, 1, 0.01},
      {"4dF", 0.0, 0, 0.23456790123457},
      {"2d20khmin10", 14.5375, 10, 0.25},
      {"2D6*10", 70.0, 70, 0.16666666666667},
      {"100d20kh50", 772.108085808581, 775, 0.0123717130688},
      {"1000d6", 3500.0, 3500, 0.00738580420888},
  };
  for (const auto& [text, mean, total, chance] : cases) {
    const Distribution distribution = exactly(text);
    EXPECT_NEAR(distribution.mean(), mean, 1e-10) << text;
    EXPECT_NEAR(chance_of(distribution, total), chance, 1e-12) << text;
    EXPECT_LT(distribution.error, 1e-15) << text;
  }
}

TEST(Distribution, StaysRightForWideSums) {
  const Distribution pair = exactly("2d20000");
  EXPECT_EQ(pair.outcomes.size(), 39'999);
  EXPECT_NEAR(chance_of(pair, 2), 1 / 4e8, 1e-17);
  const Distribution many = exactly("1000d100");
  EXPECT_NEAR(many.mean(), 50'500, 1e-9);
  EXPECT_NEAR(many.deviation(), std::sqrt(1000 * 9999 / 12.0), 1e-7);
  EXPECT_LT(many.error, 1e-12);
}

// Rolls every sequence of faces down to a chance of `faintest`. Returns the chance of those not followed.
double roll_every_way(const Expression& expression, std::vector<std::int64_t>& faces, double chance, double faintest,
                      std::map<std::int64_t, double>& totals) {
  Cup cup(Generator(1), faces);
  const std::int64_t total = roll(expression, cup).total;
  if (cup.generator().draws() == 0) {
    totals[total] += chance;
    return 0;
  }
  if (chance < faintest) return chance;
  const Die& die = expression.pools[0].die;
  double unfollowed = 0;
  for (int index = 0; index < die.faces; ++index) {
    faces.push_back(die.face(index));
    unfollowed += roll_every_way(expression, faces, chance / die.faces, faintest, totals);
    faces.pop_back();
  }
  return unfollowed;
}

TEST(Distribution, EqualsEveryWayOfRolling) {
  for (const char* text :
       {"4d4dh1dl1", "3d4ro1kl2", "4dFkh2", "2d66kl1", "4d3kh3dl1>=2", "(d6-d6)/2", "d6*d6-d6*100", "-7/d4",
        "3d4min2max3dh1", "2d3!kh2", "2d3!dl1", "2d3!kl1>1", "d4!ro4kh1", "2dF!", "d4!r4"}) {
    std::vector<std::int64_t> faces;
    std::map<std::int64_t, double> totals;
    const double unfollowed = roll_every_way(parse(text), faces, 1, 3e-5, totals);
    ASSERT_LT(unfollowed, 0.01) << text;
    const Distribution distribution = exactly(text);
    for (const auto& [total, chance] : totals) {
      EXPECT_GE(chance_of(distribution, total), chance - 1e-13) << text << " " << total;
      EXPECT_LE(chance_of(distribution, total), chance + unfollowed + 1e-13) << text << " " << total;
    }
  }
}

std::string random_pool(Generator& generator) {
  const auto one_of = [&](std::vector<std::string> choices) { return choices[generator.below(choices.size())]; };
  const std::string die = one_of({"d3", "d4", "d6", "dF", "d66"});
  const Die faces = parse(die).pools[0].die;
  const auto face = [&] { return std::to_string(faces.face(generator.face(faces.faces) - 1)); };
  std::string text = std::to_string(generator.face(4)) + die;
  text += one_of({"", "", "min" + face(), "max" + face()});
  text += one_of({"", "!"});
  text += one_of({"", "r" + face(), "ro" + face(), "r<" + face(), "ro>=" + face()});
  text += one_of({"", "kh2", "kl2", "dh1", "dl1", "dh1dl1", "kh3dh1"});
  return text + one_of({"", "", ">=" + face(), "<" + face(), "=" + face()});
}

TEST(Distribution, AgreesWithRollingForAnyMixOfModifiers) {
  constexpr int rolls = 1500;
  Generator generator(7);
  int compared = 0;
  for (int trial = 0; trial < 120; ++trial) {
    std::string text = random_pool(generator);
    if (trial % 4 == 0) text = "(" + text + "-3d4)/2*dF";
    Expression expression;
    try {
      expression = parse(text);
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), ::testing::HasSubstr("never end"));
      continue;
    }
    const Distribution exact = exact_distribution(expression).value();
    const Distribution sampled = sampled_distribution(expression, rolls, trial);
    std::map<std::int64_t, double> gaps;
    for (const Outcome& outcome : exact.outcomes) gaps[outcome.total] = outcome.chance;
    for (const Outcome& outcome : sampled.outcomes) {
      EXPECT_TRUE(gaps.contains(outcome.total)) << text << " rolled " << outcome.total;
      gaps[outcome.total] -= outcome.chance;
    }
    double running = 0;
    for (const auto& [total, gap] : gaps) EXPECT_LT(std::abs(running += gap), 2.3 / std::sqrt(rolls)) << text;
    EXPECT_NEAR(running, 0, 1e-12) << text;
    EXPECT_NEAR(sampled.mean(), exact.mean(), 4.5 * exact.deviation() / std::sqrt(rolls) + 1e-12) << text;
    ++compared;
  }
  EXPECT_GT(compared, 100);
}

TEST(Distribution, GivesUpPastItsAllowanceAndRefusesDivisionByZero) {
  EXPECT_FALSE(exact_distribution(parse("100d20kh50"), 1e4));
  EXPECT_THROW(exactly("6/(d6-1)"), InputError);
}

TEST(DiceOdds, SaysHowItWasFound) {
  const Json exact = app::dice_odds({}, "d4-2");
  EXPECT_EQ(exact["method"], "exact");
  EXPECT_EQ(exact["error"], 0);
  EXPECT_THAT(app::dice_odds_csv(exact),
              ::testing::StartsWith("total,chance,at least,method\r\n-1,0.25,1,exact\r\n0,"));
  EXPECT_THAT(app::show_dice_odds(exact, {}), ::testing::ContainsRegex("1 +25.0% +50.0% +█"));
  EXPECT_LT(std::ranges::count(app::show_dice_odds(app::dice_odds({}, "100d6"), {}), '\n'), 58);
  EXPECT_EQ(app::dice_odds({}, "2d6", {.samples = 100})["samples"], 100);
  EXPECT_THROW(app::dice_odds({}, "d9999*d9999", {.exact = true}), InputError);
}

TEST(DiceOdds, GivesWhatItHasWhenStopped) {
  std::stop_source source;
  const app::Context context{.stop = source.get_token(), .progress = [&](double) { source.request_stop(); }};
  const Json odds = app::dice_odds(context, "1000d6", {.samples = 1'000'000});
  EXPECT_LT(odds["samples"], 2000);
  EXPECT_NEAR(odds["mean"], 3500, 10);
}

}  // namespace
}  // namespace muster::dice
