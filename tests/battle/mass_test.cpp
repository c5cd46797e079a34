#include <gmock/gmock.h>

#include "battle/mass/strength.h"
#include "formats/battle/ruleset.h"
#include "support/battles.h"

namespace muster::battle {
namespace {

using ::testing::HasSubstr;
using testing::Playing;
using testing::setup_of;

std::string mass_battle(const std::string& units, const std::string& more = "") {
  return "kind = 'mass'\nfirst = 'A'\nunit = [" + units + "]\n" + more;
}

const std::string even_pair = "{name='A', sp=10, quality=3, leadership=2}, {name='B', sp=10, quality=3, leadership=2}";

int points_of(const std::string& keys, const std::string& more = "") {
  return setup_of(mass_battle("{name='A', " + keys + "}, {name='B', sp=1}", more)).units[0].strength;
}

TEST(MassStrength, IsTroopsLeadershipAndQuality) {
  EXPECT_EQ(points_of("count=10000, leadership='legendary', quality='elite, fanatic'"), 14);
  EXPECT_EQ(points_of("count=5000, quality='poor hungry'"), 3);
  EXPECT_EQ(points_of("count=20, leadership='Competent', quality='regular', traits=['well-armed']"), 6);
  EXPECT_EQ(points_of("sp=9, leadership=2, quality=2"), 9);
}

TEST(MassStrength, AddsFractionsAndRoundsDownToAtLeastOne) {
  EXPECT_EQ(points_of("size=0.3"), 1);
  EXPECT_EQ(points_of("size=2.9"), 2);
  EXPECT_EQ(points_of("size=[0.5, 0.5, 0.7, 0.3]"), 2);
}

TEST(MassStrength, ComesFromTheRoster) {
  EXPECT_EQ(points_of("count=30, type='cavalry', armor='medium', training='trained', captain='Aske'"), 3 + 2 + 4);
  EXPECT_EQ(points_of("count=30, training='drilled', hungry=true"), 3 + 1 + 0);
}

TEST(MassStrength, ScaleFollowsTheLargestUnit) {
  const ScaleRules& rules = formats::default_ruleset().scales;
  const auto per_point = [&](int count) { return mass::fitting_scale(rules, count).creatures_per_point; };
  EXPECT_EQ(per_point(129), 10);
  EXPECT_EQ(per_point(130), 20);
  EXPECT_EQ(per_point(259), 20);
  EXPECT_EQ(per_point(260), 50);
  EXPECT_EQ(per_point(4999), 500);
  EXPECT_EQ(per_point(5000), 2500);
  EXPECT_EQ(per_point(0), 2500);
  EXPECT_EQ(points_of("count=900", "scale = 300"), 3);
}

TEST(MassTable, HoldsTheArticlesLookUpsAndRunsOnPastItsEnd) {
  const CombatTable& table = formats::default_ruleset().mass.table;
  for (const auto [strength, die, loss] : std::vector<std::array<int, 3>>{{2, 4, 1},
                                                                          {5, 4, 1},
                                                                          {6, 3, 1},
                                                                          {10, 2, 1},
                                                                          {5, 6, 2},
                                                                          {6, 6, 2},
                                                                          {11, 5, 2},
                                                                          {21, 1, 3},
                                                                          {42, 6, 8},
                                                                          {45, 4, 9}}) {
    EXPECT_EQ(table.loss(strength, die - 1), loss) << strength << " SP, die " << die;
  }
}

TEST(MassBands, ChangeAtThreeQuartersAndAThird) {
  const Ruleset& rules = formats::default_ruleset();
  EXPECT_EQ(rules.band(10, 12), Band::green);
  EXPECT_EQ(rules.band(9, 12), Band::yellow);
  EXPECT_EQ(rules.band(5, 12), Band::yellow);
  EXPECT_EQ(rules.band(4, 12), Band::red);
}

TEST(MassExchange, DefenderFiresBackAtReducedStrengthAndIgnoresCover) {
  Playing table(mass_battle("{name='A', sp=10, cover=2}, {name='B', sp=10, cover=1}"));
  EXPECT_EQ(table.modifiers(), "cover -1");
  table.dice({"6"});
  EXPECT_EQ(table.heading(), "Defensive fire: B, at SP 8");
  EXPECT_EQ(table.modifiers(), "");
  table.dice({"1"});
  EXPECT_EQ(table.heading(), "Morale: B, for losses");
  EXPECT_EQ(table.dice({"1"}).heading(), "Morale: A, for losses");
}

TEST(MassExchange, TinyUnitsAddOneAndWarbandsRoutAtOne) {
  Playing table(mass_battle("{name='A', count=4, quality=3}, {name='B', count=20}"));
  EXPECT_EQ(table.modifiers(), "tiny +1");
  table.dice({"2", "1"});
  EXPECT_EQ(table.unit("B")["state"], "routed");
  EXPECT_EQ(table.view()["winner"], "A");
}

TEST(MassExchange, NothingTestsOrRoutsWithoutMorale) {
  Playing table(mass_battle("{name='A', count=4, quality=3}, {name='B', count=20}", "[rules]\nmorale=false"));
  EXPECT_EQ(table.dice({"2", "1"}).heading(), "Attack: B on A, at SP 1");
}

TEST(MassExchange, StackAddsItsStrengthAndSharesTheReturnFire) {
  Playing table(mass_battle("{name='A', sp=6}, {name='Aid', side='A', sp=5}, {name='B', sp=14}"));
  table.type({"attack B with Aid"});
  EXPECT_EQ(table.heading(), "Attack: A and Aid on B, at SP 11");
  table.type({"1", "2"});
  EXPECT_EQ(table.prompt()["question"], "share");
  table.type({"2", "2"});
  EXPECT_EQ(table.unit("A")["strength"], 6);
  EXPECT_EQ(table.unit("Aid")["strength"], 3);
}

TEST(MassExchange, NoFireComesBackFromBeyondRange) {
  Playing table(
      mass_battle("{name='A', sp=8, range=1, zone='X'}, {name='B', sp=8, zone='Y'}", "zone=[{name='X'},{name='Y'}]"));
  EXPECT_EQ(table.dice({"1"}).heading(), "Morale: B, for losses");
}

TEST(MassMorale, FailureShakesThenARallyEitherSteadiesOrRouts) {
  Playing table(mass_battle(even_pair));
  table.dice({"1", "1", "2"}).type({"break"}).dice({"3"});
  EXPECT_EQ(table.unit("B")["state"], "shaken");
  EXPECT_EQ(table.heading(), "Rally: B");
  EXPECT_EQ(table.dice({"3"}).unit("B")["state"], "steady");
  table.type({"set B state shaken"}).dice({"1"});
  EXPECT_THAT(table.log(), HasSubstr("B could not fire back"));
  EXPECT_EQ(table.dice({"6"}).unit("B")["state"], "shaken");
  EXPECT_EQ(table.dice({"2"}).unit("B")["state"], "routed");
}

TEST(MassMorale, SwitchesChangeWhatPasses) {
  const auto chance_to_pass = [](const std::string& rules) {
    Playing table(mass_battle(even_pair, "[rules]\n" + rules));
    return table.type({"test B"}).prompt()["odds"].back()["chance"].get<double>() * 6;
  };
  EXPECT_DOUBLE_EQ(chance_to_pass(""), 4);
  EXPECT_DOUBLE_EQ(chance_to_pass("morale_tie_passes=false"), 3);
  EXPECT_DOUBLE_EQ(chance_to_pass("morale_target=20\nsix_always_passes=true"), 1);
  EXPECT_DOUBLE_EQ(chance_to_pass("morale_target=17\nmorale_base='strength'"), 2);
}

TEST(MassMorale, PointsOutAUnitThatCanNeverPass) {
  EXPECT_THAT(Playing(mass_battle("{name='A', size=5}, {name='B', sp=9}")).log(), HasSubstr("A can never pass"));
}

TEST(MassMorale, FallingBackCostsAnActionAndARecoverablePoint) {
  Playing table(
      mass_battle("{name='A', sp=9}, {name='B', size=9, zone='Y'}", "zone=[{name='X'},{name='Y'},{name='Z'}]"));
  table.type({"test B", "1"});
  EXPECT_THROW(table.type({"fall back X"}), InputError);
  table.type({"fall back Z", "hold"});
  EXPECT_EQ(table.unit("B")["zone"], "Z");
  EXPECT_EQ(table.unit("B")["recoverable"], 1);
  EXPECT_THAT(table.log(), HasSubstr("B spent the action regrouping"));
}

TEST(MassMorale, TerrorBreakPointsAndBandsBringTestsAndPenalties) {
  Playing terror(mass_battle("{name='A', sp=9}, {name='B', sp=9, terrifying=true}"));
  EXPECT_EQ(terror.heading(), "Morale: A, for a terrifying foe");
  EXPECT_EQ(terror.dice({"6"}).heading(), "Attack: A on B, at SP 9");

  Playing worn(
      mass_battle("{name='A', sp=9}, {name='B', sp=4, break_point='100%'}",
                  "[rules]\nmorale_trigger=3\nband_morale_penalty={yellow=2}\nband_combat_penalty={yellow=1}"));
  EXPECT_EQ(worn.dice({"1"}).modifiers(), "worn down -1");
  EXPECT_EQ(worn.dice({"1"}).heading(), "Morale: B, for break point");
  EXPECT_EQ(worn.modifiers(), "strength +3, worn down -2");
}

TEST(MassMorale, BufferMakesTheFirstLossesRecoverable) {
  Playing table(mass_battle("{name='A', sp=10}, {name='B', count=80, leadership=2}", "[rules]\nbuffer=true"));
  table.dice({"6"});
  EXPECT_EQ(table.unit("B")["recoverable"], 2);
  EXPECT_EQ(table.unit("B")["casualties"], 8);
  EXPECT_EQ(table.type({"recover B 2"}).unit("B")["strength"], 9);
}

const std::string line_of_three =
    "{name='A', sp=9, zone='W'}, {name='B1', side='B', size=3, quality=3, zone='X'},"
    "{name='B2', side='B', size=3, quality=3, zone='Y'}, {name='B3', side='B', size=3, quality=2, zone='Z'}";
const std::string four_zones = "zone=[{name='W'},{name='X'},{name='Y'},{name='Z'}]\n";

TEST(MassPanic, ChainsThroughNeighboursOnceEach) {
  Playing table(mass_battle(line_of_three, four_zones));
  table.type({"test B1", "1", "break"});
  EXPECT_EQ(table.heading(), "Morale: B2, for panic");
  EXPECT_EQ(table.modifiers(), "quality +3, panic -1");
  EXPECT_EQ(table.type({"1", "break"}).heading(), "Morale: B3, for panic");
  table.type({"1", "break"});
  EXPECT_EQ(table.prompt()["text"], "Orders for A?");
}

TEST(MassPanic, AFriendDestroyedOrALeaderLostBringsATest) {
  Playing table(mass_battle(line_of_three, four_zones));
  EXPECT_EQ(table.type({"set B3 strength 0"}).heading(), "Morale: B2, for a friend destroyed");
  EXPECT_EQ(table.type({"6", "slay B1"}).heading(), "Morale: B1, for leader lost");
}

TEST(MassCommand, CommanderRerollsAndStepsIntoAPanic) {
  Playing table(mass_battle(line_of_three, four_zones + "commander=[{name='Orsk', side='B', leadership=2, zone='Y'}]"));
  EXPECT_EQ(table.type({"test B2", "1"}).heading(), "Morale: B2, for a ruling");
  table.type({"1", "break", "go", "4"});
  EXPECT_THAT(table.log(), HasSubstr("Orsk spared B3"));
  EXPECT_EQ(table.heading(), "Morale: B1, for panic");
  table.type({"6", "test B1", "1", "1", "break"});
  EXPECT_EQ(table.prompt()["text"], "Morale: B2, for panic") << "he steps in only once a round";
}

TEST(MassCommand, OutOfRangeAndRivalsCostOne) {
  Playing table(mass_battle(line_of_three,
                            four_zones + "commander=[{name='Orsk', side='B', leadership=2, zone='Z', range=1},"
                                         "{name='Vey', side='B', leadership=2, zone='Z', range=0, rival='Orsk'}]"));
  EXPECT_EQ(table.type({"test B1"}).modifiers(), "quality +3, out of command -1");
  EXPECT_EQ(table.type({"6", "test B2"}).modifiers(), "quality +3");
  EXPECT_EQ(table.type({"6", "test B3"}).modifiers(), "quality +2, rival commanders -1");
  EXPECT_EQ(table.type({"1"}).prompt()["question"], "failure");
}

TEST(MassCommand, OtherBenefitsSpareTheFirstTestAndFear) {
  const std::string led = "commander=[{name='Orsk', side='A', leadership=1}]\n[rules]\ncommand_benefits=";
  Playing steady(mass_battle("{name='A', sp=9}, {name='B', sp=9, terrifying=true}", led + "['steady']"));
  EXPECT_EQ(steady.heading(), "Attack: A on B, at SP 9");
  Playing excused(mass_battle(even_pair, led + "['ignore first']"));
  EXPECT_EQ(excused.dice({"1", "1", "6"}).heading(), "Attack: B on A, at SP 9");
  EXPECT_EQ(excused.dice({"1", "1"}).heading(), "Morale: A, for losses");
}

TEST(MassCommand, InspireAddsAPointToOneLookUpLTimes) {
  Playing table(mass_battle("{name='A', sp=9, leadership=1}, {name='B', sp=9}"));
  EXPECT_EQ(table.type({"inspire A"}).heading(), "Attack: A on B, at SP 10, inspired");
  table.dice({"1"});
  EXPECT_THROW(table.type({"inspire A"}), InputError);
}

const std::string hero = "hero=[{name='Orla', side='A', resources={favour=2}}]\n";

TEST(MassHeroes, InfiltrationUndoesAGeneral) {
  Playing table(mass_battle(
      line_of_three, four_zones + hero + "commander=[{name='Orsk', side='B', leadership=2, zone='X', range=1}]"));
  table.type({"infiltrate Orsk 40", "40"});
  EXPECT_EQ(table.view()["commanders"][0]["leadership"], 0);
  EXPECT_EQ(table.unit("B2")["strength"], 4);
  EXPECT_EQ(table.unit("B3")["strength"], 5);
  EXPECT_EQ(table.heading(), "Morale: B1, for leader lost");
}

TEST(MassHeroes, BannerPowerAndDeedEachSpendAResource) {
  Playing table(mass_battle(even_pair, hero));
  EXPECT_EQ(table.type({"banner A", "test A"}).modifiers(), "quality +4, leadership +2");
  EXPECT_EQ(table.type({"6", "power"}).heading(), "Morale: B, for a hero's power");
  EXPECT_THROW(table.type({"6", "deed B"}), InputError);
  EXPECT_EQ(table.type({"set Orla favour 2", "deed B", "5", "1"}).unit("B")["strength"], 9);
  EXPECT_EQ(table.type({"deed B", "6", "2"}).prompt()["question"], "failure");
}

TEST(MassThresholds, EachOnePassedCostsAPoint) {
  Playing table(mass_battle(even_pair, "rules={thresholds=[10, 6], threshold_morale_penalty=2}"));
  EXPECT_EQ(table.modifiers(), "");
  EXPECT_EQ(table.type({"set A strength 5"}).modifiers(), "worn down -2");
  EXPECT_EQ(table.dice({"6"}).modifiers(), "worn down -1");
  EXPECT_EQ(table.dice({"1"}).modifiers(), "quality +3, leadership +2, worn down -2");
}

TEST(MassStacks, AttackTogetherUnbidden) {
  Playing table(mass_battle("{name='A', sp=4, stacks=true}, {name='A2', side='A', sp=3}, {name='B', sp=9}"));
  EXPECT_EQ(table.heading(), "Attack: A and A2 on B, at SP 7");
}

TEST(MassMerging, AddsTroopsButNotLeadersOrQuality) {
  const auto merged = [](const std::string& keys) {
    Playing table(mass_battle("{name='A', " + keys + "}, {name='More', side='A', " + keys + "}, {name='B', sp=9}"));
    EXPECT_EQ(table.type({"merge More into A"}).unit("More")["merged"], true);
    return table.unit("A")["strength"];
  };
  EXPECT_EQ(merged("count=15, leadership=1, quality=2"), 3 + 1 + 2);
  EXPECT_EQ(merged("size=0.5"), 1);
  EXPECT_EQ(merged("size=1.5"), 3);
  EXPECT_EQ(merged("sp=6, leadership=1, quality=2"), 9);
}

TEST(MassHeroes, RaiseNoMoreThanFell) {
  Playing table(mass_battle(even_pair + ", {name='Levy', side='A', sp=2}",
                            "hero=[{name='Orla', side='A', resources={favour=3}}]"));
  EXPECT_THROW(Playing(mass_battle(even_pair)).type({"raise A"}), InputError);
  EXPECT_EQ(table.type({"set A strength 7", "sting A", "raise A"}).unit("A")["strength"], 7);
  EXPECT_EQ(table.type({"raise A 9"}).unit("A")["strength"], 9) << "a sting is no death";
  EXPECT_EQ(table.type({"set Levy state destroyed", "raise Levy"}).unit("Levy")["state"], "steady");
  EXPECT_EQ(table.view()["heroes"][0]["resources"]["favour"], 0);
}

TEST(MassOrders, ShowTheOddsOfAnAttack) {
  const Json attack = Playing(mass_battle(even_pair)).type({"+1"}).prompt()["choices"][0];
  EXPECT_EQ(attack["odds"].back()["label"], "3 SP");
  EXPECT_NEAR(attack["odds"].back()["chance"], 2.0 / 6, 1e-12);
}

}  // namespace
}  // namespace muster::battle
